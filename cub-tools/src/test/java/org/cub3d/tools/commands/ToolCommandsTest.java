package org.cub3d.tools.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.cub3d.fixtures.ColoredRoom;
import org.cub3d.fixtures.Run;
import org.cub3d.format.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the fix, explain, overview and test commands. The library calls behind them have tests of their own. */
class ToolCommandsTest {
    @TempDir
    Path folder;

    /** Writes a map with two errors: a colour without commas, which has a safe fix, and a gap, which needs a guess. */
    private Path mapWithTwoErrors() throws IOException {
        Path map = ColoredRoom.write(folder, "1111\n1N01\n11 1\n");
        return Files.writeString(map, Files.readString(map).replace("F 1,2,3", "F 1 2 3"));
    }

    @Test
    void fixAppliesWhatIsSafeAndGuessesOnlyWhenAsked() throws IOException {
        Path map = mapWithTwoErrors();
        Run safe = Run.of("fix", map);
        assertThat(safe.exit()).isOne();
        assertThat(safe.out())
                .contains("room.cub: fixed", "open-map", "1 invalid; 1 fixed", "--unsafe")
                .doesNotContain("color-format");
        assertThat(Files.readString(map)).startsWith("F 1,2,3\n").endsWith("11 1\n");

        assertThat(Run.of("fix", "--unsafe", folder).exit()).isZero();
        assertThat(Files.readString(map)).endsWith("1N01\n1111\n");
        assertThat(Run.of("fix", map).out()).endsWith("1 valid, 0 invalid; 0 fixed\n");
    }

    @Test
    void fixWithDiffPrintsOnlyThePatchOnStdoutAndChangesNoFile() throws IOException {
        Path map = mapWithTwoErrors();
        String before = Files.readString(map);
        Run run = Run.of("fix", "--diff", "--unsafe", map, map);

        assertThat(run.out())
                .startsWith("--- a/")
                .containsOnlyOnce("-F 1 2 3\n+F 1,2,3\n")
                .endsWith("+1111\n");
        assertThat(run.err()).contains("would be fixed");
        assertThat(Files.readString(map)).isEqualTo(before);
    }

    @Test
    void explainListsTheRulesOrExplainsOne() {
        assertThat(Run.of("explain").out()).hasLineCount(Rule.values().length);
        assertThat(Run.of("explain", "open-map")).isEqualTo(new Run(0, Rule.OPEN_MAP.explain(), ""));
    }

    @Test
    void anOverviewNeedsRowsButNotAValidMap() throws IOException {
        Path picture = folder.resolve("above.png");
        assertThat(Run.of("overview", folder.resolve("gone.cub"), "-o", picture).err())
                .startsWith("Error\n")
                .contains("no map to draw");
        assertThat(Run.of("overview", mapWithTwoErrors(), "-o", picture, "--pose=0.5,0.5,0")
                        .err())
                .startsWith("Error\nThe pose");
        assertThat(picture).doesNotExist();

        assertThat(Run.of("overview", mapWithTwoErrors(), "-o", picture, "--pose=1.5,1.5,90")
                        .exit())
                .isZero();
        assertThat(ImageIO.read(picture.toFile()).getWidth()).isGreaterThan(100);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void argumentsAfterTheProgramArePassedToIt() {
        Run run = Run.of(
                "test",
                "--only",
                "empty-file",
                "--format=json",
                "sh",
                "-c",
                "[ $0 = --help ] && grep -q NO $1 || echo Error",
                "--help");

        assertThat(run.exit()).isZero();
        assertThat(run.out()).startsWith("{\"passed\":5,\"failed\":0,");
        assertThat(Run.of("test", "./absent"))
                .matches(absent ->
                        absent.exit() == 1 && absent.err().startsWith("Error\nCannot test: cannot run ./absent"));
    }

    @Test
    void ourOwnCheckAgreesWithTheExportedSuite() throws IOException {
        assertThat(Run.of("test", "--export", folder, "--generate", "50").exit())
                .isZero();

        assertThat(Run.of("check", "--dialect=mandatory", folder.resolve("valid"))
                        .exit())
                .isZero();
        assertThat(Run.of("check", "--dialect=mandatory", folder.resolve("invalid"))
                        .out())
                .contains("checked: 0 valid");
    }

    @Test
    void fixShowsWhatItGuessed() throws IOException {
        Path map = mapWithTwoErrors();
        Run.of("fix", map);
        String leaky = Files.readString(map);
        Files.writeString(map, "F 9,9,\033\n".repeat(2) + leaky.replace("F 1,2,3\n", ""));

        assertThat(Run.of("fix", "--unsafe", map).out().lines())
                .startsWith(map + ": fixed, with guesses for color-format, open-map", "  -F 9,9,<U+001B>")
                .contains("  +F 9,9,0", "  -11 1", "  +1111");

        Files.writeString(map, leaky + "xy".repeat(150) + " is a note\n" + "a note too\n".repeat(30));
        assertThat(Run.of("fix", "--unsafe", map).out())
                .contains("unknown-identifier (31)", "xy...\n", "  and 24 more lines\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--diff", "--format=text"})
    void fixJudgesEachLevelAfterAllTheFixes(String option) throws IOException {
        String room = Files.readString(ColoredRoom.write(folder, "CELL X exit 1,2,3\n1111\n1EX1\n1111\n"));
        Files.writeString(folder.resolve("1.cub"), room.replace("exit", "exit next=2.cub"));
        Files.writeString(folder.resolve("2.cub"), room.replaceFirst("(?m)^F .*", "F 1 2 3"));

        Run run = Run.of("fix", option, folder);

        assertThat(run.out() + run.err()).contains("3 valid, 0 invalid; 1 ");
        assertThat(run.exit()).isZero();
    }

    @Test
    void aPatchForAFileOutsideTheWorkingDirectoryComesWithAWarning() throws IOException {
        Path file = ColoredRoom.write(folder, ColoredRoom.ROWS);
        Files.writeString(file, Files.readString(file).replace("NO ", "no "));

        assertThat(Run.of("fix", "--diff", file).err()).startsWith("warning: git apply will refuse this patch");
    }
}
