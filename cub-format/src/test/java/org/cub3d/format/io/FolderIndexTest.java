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

    /** All the names in a large folder are indexed, but only the likely names in a small one. */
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
        "door.xpm, "
    })
    void theSameSimilarNameIsFoundInSmallAndLargeFolders(String wanted, String expected) throws IOException {
        for (String name :
                List.of("wall.png", "wall.xpm", "wall.xpm42", "roof.bmp", "roof.xpm42", "maps", "door.txt")) {
            Files.createFile(folder.resolve(name));
        }
        assertThat(FolderIndex.of(folder, wanted).findSimilar(wanted)).isEqualTo(expected);
        makeLarge(folder);
        assertThat(FolderIndex.of(folder, wanted).findSimilar(wanted)).isEqualTo(expected);
    }

    @Test
    void aNewFileInASmallFolderIsSeenAtOnce() throws IOException {
        assertThat(FolderIndex.of(folder, "wall.xpm").findIgnoringCase("wall.xpm"))
                .isNull();
        Files.createFile(folder.resolve("Wall.xpm"));
        assertThat(FolderIndex.of(folder, "wall.xpm").findIgnoringCase("wall.xpm"))
                .isEqualTo("Wall.xpm");
    }

    @Test
    void aLargeFolderIsListedOnceForManyMaps() throws IOException {
        makeLarge(folder);

        assertThat(FolderIndex.of(folder, "wall.xpm")).isSameAs(FolderIndex.of(folder, "door.xpm"));
    }

    /** Adds 201 files, which is one more than a small folder can have. */
    private static void makeLarge(Path folder) throws IOException {
        for (int i = 0; i <= 200; i++) {
            Files.createFile(folder.resolve(i + ".cub"));
        }
    }

    @Test
    void theCacheHoldsAtMostSixteenFolders() throws IOException {
        makeLarge(folder);
        FolderIndex first = FolderIndex.of(folder, "wall.xpm");

        // Each spelling of the path counts as another folder.
        for (int i = 1; i <= 16; i++) {
            FolderIndex.of(folder.resolve("./".repeat(i)), "wall.xpm");
        }

        assertThat(FolderIndex.of(folder, "wall.xpm")).isNotSameAs(first);
    }

    @Test
    void theCacheHoldsMoreThanOneFolder() throws IOException {
        makeLarge(folder);

        // The folders of other tests may fill the cache, and so clear it, during one try but not during both.
        assertThat(List.of(staysCachedAfterAnotherFolder(1), staysCachedAfterAnotherFolder(3)))
                .contains(true);
    }

    private boolean staysCachedAfterAnotherFolder(int dots) {
        Path spelling = folder.resolve("./".repeat(dots));
        FolderIndex first = FolderIndex.of(spelling, "wall.xpm");
        FolderIndex.of(spelling.resolve("."), "wall.xpm");
        return first == FolderIndex.of(spelling, "wall.xpm");
    }

    @ParameterizedTest
    @CsvSource({"99, 98, true", "100, 99, false", "99, 100, false"})
    void namesOfAHundredCharactersAreNotCompared(int actual, int wanted, boolean isFound) throws IOException {
        Files.createFile(folder.resolve("n".repeat(actual)));

        assertThat(FolderIndex.of(folder, "n".repeat(wanted)).findSimilar("n".repeat(wanted)) != null)
                .isEqualTo(isFound);
    }

    @Test
    void aFolderOfTwoHundredFilesIsStillSmall() throws IOException {
        makeLarge(folder);
        Files.delete(folder.resolve("0.cub"));

        assertThat(FolderIndex.of(folder, "wall.xpm")).isNotSameAs(FolderIndex.of(folder, "wall.xpm"));
    }
}
