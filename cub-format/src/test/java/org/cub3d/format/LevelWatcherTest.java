package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A level is read again when any path that its last read looked at changes, and only then. */
class LevelWatcherTest {
    private static final String GREEN_XPM = Samples.RED_XPM.replace("FF0000", "00FF00");

    @TempDir
    Path folder;

    private Path level(String name, String next) throws IOException {
        Samples.write(folder.resolve(name).resolveSibling("wall.xpm"), Samples.RED_XPM);
        String exit = "CELL X exit " + (next.isEmpty() ? "" : "next=" + next) + " 1,2,3\n";
        return Samples.write(folder.resolve(name), exit + Samples.withMap("1111/1EX1/1111"));
    }

    /** A change is read only when two polls in a row find the same files. */
    private static Optional<Result> reload(LevelWatcher watcher) {
        assertThat(watcher.poll()).isEmpty();
        return watcher.poll();
    }

    private static int wallColor(Optional<Result> level) {
        return level.orElseThrow().textures().get(Surface.NORTH).texel(0, 0);
    }

    @Test
    void anErrorClearsWhenALevelFurtherOnIsRepaired() throws IOException {
        level("b.cub", "c.cub");
        Samples.write(folder.resolve("c.cub"), "broken");
        LevelWatcher watcher = LevelWatcher.of(Cub.read(level("a.cub", "b.cub")));

        level("c.cub", "");

        assertThat(reload(watcher).map(Result::isValid)).hasValue(true);
    }

    @Test
    void aTextureThatAppearsNearerToTheMapIsSeen() throws IOException {
        Path file = level("maps/a.cub", "");
        Files.move(folder.resolve("maps/wall.xpm"), folder.resolve("wall.xpm"));
        LevelWatcher watcher = LevelWatcher.of(Cub.read(file));

        Samples.write(folder.resolve("maps/wall.xpm"), GREEN_XPM);

        assertThat(wallColor(reload(watcher))).isEqualTo(0xFF00FF00);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wall.xpm", "Wall.xpm"})
    void aMissingTextureThatAppearsIsSeenButAnUnrelatedFileIsNot(String name) throws IOException {
        Path file = level("a.cub", "");
        Files.delete(folder.resolve("wall.xpm"));
        LevelWatcher watcher =
                LevelWatcher.of(Cub.reader().dialect(Dialect.LENIENT).read(file));

        Samples.write(folder.resolve("notes.txt"), "");
        assertThat(reload(watcher)).isEmpty();
        Samples.write(folder.resolve(name), GREEN_XPM);

        assertThat(wallColor(reload(watcher))).isEqualTo(0xFF00FF00);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void pointingALinkAtAnotherFolderChangesTheTexturesToo() throws IOException {
        level("one/a.cub", "");
        level("two/a.cub", "");
        Samples.write(folder.resolve("two/wall.xpm"), GREEN_XPM);
        Path link = Files.createSymbolicLink(folder.resolve("cur"), Path.of("one"));
        LevelWatcher watcher = LevelWatcher.of(Cub.read(link.resolve("a.cub")));

        Files.delete(link);
        Files.createSymbolicLink(link, Path.of("two"));

        assertThat(wallColor(reload(watcher))).isEqualTo(0xFF00FF00);
    }

    @Test
    void aSaveOfTheSameSizeIsSeenByItsTime() throws IOException {
        LevelWatcher watcher = LevelWatcher.of(Cub.read(level("a.cub", "")));

        Files.setLastModifiedTime(Samples.write(folder.resolve("wall.xpm"), GREEN_XPM), FileTime.fromMillis(0));

        assertThat(wallColor(reload(watcher))).isEqualTo(0xFF00FF00);
    }
}
