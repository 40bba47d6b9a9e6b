package org.cub3d.swing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.cub3d.fixtures.ColoredRoom;
import org.cub3d.fixtures.Jvm;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the command line in a separate process, for what depends on the JVM: its options, streams and classes. */
class MainTest {
    @TempDir
    Path folder;

    private String run(int expectedExit, String jvmOption, String... args) throws IOException, InterruptedException {
        ColoredRoom.write(folder, ColoredRoom.ROWS);
        ProcessBuilder builder = Jvm.in(folder, jvmOption, Main.class.getName());
        builder.command().addAll(List.of(args));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(expectedExit);
        return output;
    }

    @Test
    void playingWithoutADisplaySuggestsRender() throws IOException, InterruptedException {
        assertThat(run(1, "-Djava.awt.headless=true", "room.cub"))
                .startsWith("Error")
                .contains("no display", "cub3D render room.cub")
                .doesNotContain("\tat ");
    }

    @Test
    void runningOutOfMemoryIsExplained() throws IOException, InterruptedException {
        assertThat(run(1, "-Xmx32m", "render", "room.cub", "-o", "a.png", "--size", "9000x9000"))
                .startsWith("Error")
                .contains("Out of memory")
                .doesNotContain("\tat ");
    }

    @Test
    void checkLoadsNeitherAwtNorLogback() throws IOException, InterruptedException {
        assertThat(run(0, "-verbose:class", "check", "room.cub"))
                .contains("1 valid")
                .doesNotContain("java.awt", "ch.qos.logback");
    }

    @Test
    void verboseLogsHowLongEachReadTook() throws IOException, InterruptedException {
        assertThat(run(0, "-ea", "check", "--verbose", "room.cub"))
                .containsPattern("^[\\d:.]{12} DEBUG Read room.cub in \\d+ ms\\Rroom.cub: valid");
    }

    @Test
    void withVerboseErrorIsStillTheFirstLineAndFileNamesAreEscaped() throws IOException, InterruptedException {
        assertThat(run(1, "-ea", "--verbose", "\033[2J.cub"))
                .startsWith("Error")
                .contains("\tat ", "<U+001B>[2J")
                .doesNotContain("\033");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aWriteThatFailsLeavesTheOldFile() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("old.png"), "old");
        ProcessBuilder builder = Jvm.in(
                folder,
                "-XX:-UsePerfData",
                Main.class.getName(),
                "render",
                Path.of("../maps/demo.cub").toAbsolutePath().toString(),
                "-o",
                "old.png");
        // A small limit on the size of files makes the write fail halfway.
        builder.command().addAll(0, List.of("sh", "-c", "ulimit -f 8; exec \"$@\"", "sh"));

        assertThat(new String(builder.start().getInputStream().readAllBytes(), UTF_8))
                .startsWith("Error\nCannot write old.png");
        assertThat(folder.resolve("old.png")).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("old.png");
    }

    @ParameterizedTest
    @EnabledOnOs(OS.LINUX)
    @CsvSource({"'| true', 'exit 141'", "'>/dev/full', 'Error'"})
    void aClosedPipeEndsTheReportQuietlyButAFullDiskIsAnError(String redirection, String firstLine)
            throws IOException, InterruptedException {
        ProcessBuilder builder = Jvm.in(folder, Main.class.getName(), "check");
        builder.command().addAll(Collections.nCopies(1000, "gone.cub")); // More output than a pipe holds.
        builder.command().addAll(0, List.of("sh", "-c", "(\"$@\"; echo exit $? >&2) " + redirection, "sh"));

        String errors = new String(builder.start().getInputStream().readAllBytes(), UTF_8);

        assertThat(errors.lines().findFirst().orElse("")).isEqualTo(firstLine);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPatchAppliesToAFileWhoseNameIsNotUtf8() throws IOException, InterruptedException {
        ColoredRoom.write(folder, ColoredRoom.ROWS);
        ProcessBuilder builder = Jvm.in(folder, Main.class.getName(), "fix", "--diff", ".");
        String script = "name=$(printf 'caf\\351+ 1.cub'); sed 's/^NO/no/' room.cub >\"$name\";"
                + " \"$@\" 2>/dev/null | git apply && cmp room.cub \"$name\"; status=$?; rm \"$name\"; exit $status";
        builder.command().addAll(0, List.of("sh", "-c", script, "sh"));
        Process process = builder.start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(process.waitFor()).isZero();
    }
}
