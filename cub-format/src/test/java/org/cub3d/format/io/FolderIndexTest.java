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

    /** A large folder is indexed whole, and a small one only in part. */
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
        "wal.png, ",
        "bull.png, ",
        "door.xpm, "
    })
    void theNearestNameIsTheSameInAFolderOfAnySize(String sought, String expected) throws IOException {
        for (String name :
                List.of("wall.png", "wall.xpm", "wall.xpm42", "roof.bmp", "roof.xpm42", "maps", "door.txt")) {
            Files.createFile(folder.resolve(name));
        }
        assertThat(FolderIndex.of(folder, sought).nearest(sought)).isEqualTo(expected);
        fill(folder);
        assertThat(FolderIndex.of(folder, sought).nearest(sought)).isEqualTo(expected);
    }

    @Test
    void aNewFileInASmallFolderIsSeenAtOnce() throws IOException {
        assertThat(FolderIndex.of(folder, "wall.xpm").same("wall.xpm")).isNull();
        Files.createFile(folder.resolve("Wall.xpm"));
        assertThat(FolderIndex.of(folder, "wall.xpm").same("wall.xpm")).isEqualTo("Wall.xpm");
    }

    @Test
    void aLargeFolderIsListedOnceForManyMaps() throws IOException {
        fill(folder);

        assertThat(FolderIndex.of(folder, "wall.xpm")).isSameAs(FolderIndex.of(folder, "door.xpm"));
    }

    private static void fill(Path folder) throws IOException {
        for (int i = 0; i <= 200; i++) {
            Files.createFile(folder.resolve(i + ".cub"));
        }
    }

    @Test
    void onlySoManyLargeFoldersAreRemembered() throws IOException {
        fill(folder);
        FolderIndex first = FolderIndex.of(folder, "wall.xpm");

        for (int i = 1; i <= 16; i++) {
            FolderIndex.of(folder.resolve("./".repeat(i)), "wall.xpm");
        }

        assertThat(FolderIndex.of(folder, "wall.xpm")).isNotSameAs(first);
    }

    @Test
    void severalLargeFoldersAreRememberedAtOnce() throws IOException {
        fill(folder);

        // The folders of other tests may fill the memory during one try, but not during two.
        assertThat(List.of(isKeptOverAnother(1), isKeptOverAnother(3))).contains(true);
    }

    private boolean isKeptOverAnother(int dots) {
        Path spelling = folder.resolve("./".repeat(dots));
        FolderIndex first = FolderIndex.of(spelling, "wall.xpm");
        FolderIndex.of(spelling.resolve("."), "wall.xpm");
        return first == FolderIndex.of(spelling, "wall.xpm");
    }

    @ParameterizedTest
    @CsvSource({"99, 98, true", "100, 99, false", "99, 100, false"})
    void namesOfAHundredCharactersAreNotCompared(int actual, int sought, boolean isFound) throws IOException {
        Files.createFile(folder.resolve("n".repeat(actual)));

        assertThat(FolderIndex.of(folder, "n".repeat(sought)).nearest("n".repeat(sought)) != null)
                .isEqualTo(isFound);
    }

    @Test
    void aFolderOfTwoHundredFilesIsStillSmall() throws IOException {
        fill(folder);
        Files.delete(folder.resolve("0.cub"));

        assertThat(FolderIndex.of(folder, "wall.xpm")).isNotSameAs(FolderIndex.of(folder, "wall.xpm"));
    }
}
