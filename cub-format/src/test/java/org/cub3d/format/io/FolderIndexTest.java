package org.cub3d.format.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderIndexTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "wall.bmp, wall.xpm",
        "wall.jpg, wall.xpm",
        "awll.png, wall.png",
        "ball.png, wall.png",
        "wal1.png, wall.png",
        "xwall.png, wall.png",
        "roof.png, roof.bmp",
        "mapss, maps",
        "wal.png, wall.png",
        "bull.png, ",
        "door.xpm, ",
        "WALL.png, wall.png"
    })
    void aSimilarNameIsFound(String wanted, String expected) throws IOException {
        for (String name :
                List.of("wall.png", "wall.xpm", "wall.xpm42", "roof.bmp", "roof.xpm42", "maps", "door.txt")) {
            Files.createFile(folder.resolve(name));
        }
        assertThat(new FolderIndex(folder).findSimilar(wanted)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"99, 98, true", "100, 99, false", "99, 100, false"})
    void namesOfAHundredCharactersAreNotCompared(int actual, int wanted, boolean isFound) throws IOException {
        Files.createFile(folder.resolve("n".repeat(actual)));

        assertThat(new FolderIndex(folder).findSimilar("n".repeat(wanted)) != null)
                .isEqualTo(isFound);
    }

    @Test
    void aBatchListsAFolderOnceButANewReadSeesANewFile() throws IOException {
        Lookups batch = new Lookups();
        assertThat(batch.next().findSimilar(folder, "wall.xpm")).isNull();
        Files.createFile(folder.resolve("Wall.xpm"));

        assertThat(batch.next().findSimilar(folder, "wall.xpm")).isNull();
        assertThat(new Lookups().findSimilar(folder, "wall.xpm")).isEqualTo("Wall.xpm");
    }
}
