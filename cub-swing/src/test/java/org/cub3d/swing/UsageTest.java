package org.cub3d.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.cub3d.fixtures.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the help, and the messages and exit codes for incorrect arguments. */
class UsageTest {
    private static Run run(Object... args) {
        return Run.under(new PlayCommand(), args);
    }

    @Test
    void withNoArgumentItPrintsErrorAndACommandThatStartsTheCampaign() {
        Run run = run();
        String[] command = run.err()
                .lines()
                .filter(line -> line.endsWith(".cub"))
                .findFirst()
                .orElseThrow()
                .replaceAll(".*run: ", "")
                .split(" ", -1);

        assertThat(run.err()).startsWith("Error\n");
        assertThat(Path.of(command[0])).isExecutable();
        assertThat(Path.of(command[1])).isRegularFile().endsWith(Path.of("campaign/1-gatehouse.cub"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                          | Name a map
            a.cub b.cub                                 | not a.cub and b.cub
            a.cub --size 0x5                            | such as 1280x720
            a.cub --size 20000x5                        | from 1 to 16384
            a.cub --fov 180                             | from 1 to 179
            a.cub --fov NaN                             | finite
            a.cub --keys jump=j                         | forward, back
            a.cub --keys use=wheel                      | page-up
            a.cub --keys use                            | as in use=i
            a.cub --keys use=j,swing=j                  | both use and swing
            a.cub --size 9x9 --pitch 5                  | 4 pixels
            chekc a.cub                                 | Did you mean 'check'
            fxi a.cub                                   | not a map or a command
            heck                                        | Did you mean 'check'
            explian                                     | Did you mean 'explain'
            explain open_map                            | open-map
            fix -                                       | needs a file
            test                                        | Name a program
            playtest                                    | Name a program
            playtest --only sound true                  | window, spawn
            playtest --timeout 0 true                   | over 0
            test --jobs 0 true                          | from 1 to 256
            test --timeout NaN true                     | over 0
            overview a.cub -o a.png --rays 0            | from 1 to 1000
            a.cub --threads 0                           | from 1 to 64
            a.cub --dialect strict                      | pedantic, mandatory, bonus, lenient
            a.cub --sise 4x3                            | --size
            check                                       | PATH
            check a.cub --allow open_map                | open-map
            check a.cub --allow missing-map             | has no recovery
            check a.cub --allow not-xpm --deny not-xpm  | two severities
            check a.cub --format xml                    | 'xml'
            --dialect lenient check a.cub               | Put 'check' first
            render a.cub                                | --output
            render a.cub -o a.cub                       | must end in .png
            render a.cub -o a.png --pose 1,2            | three numbers
            render a.cub -o a.png --pose 1,2,Infinity   | three numbers
            """)
    void badUsageIsExplainedAndExitsWith2(String line, String explanation) {
        Run run = run(line.isEmpty() ? new Object[0] : line.split(" ", -1));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err())
                .startsWith("Error\n")
                .contains(explanation, "Usage: cub3D")
                .doesNotContain("\tat ", "Exception");
        assertThat(run.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "check ", "render ", "fix ", "overview "})
    void everyCommandHasHelpAndAVersion(String command) {
        assertThat(run((Object[]) (command + "--help").split(" ", -1)))
                .matches(run -> run.exit() == 0
                        && run.out().contains("--dialect")
                        && run.out().contains("--verbose"));
        assertThat(run((Object[]) (command + "--version").split(" ", -1)))
                .matches(run -> run.exit() == 0 && run.out().startsWith("cub3D "));
    }

    @Test
    void aBadMapIsRefusedWithAHintIfLenientWouldPlayIt() {
        Run leaky = run("../maps/broken/leaky.cub");
        Run missing = run("@gone.cub");

        assertThat(leaky.exit()).isEqualTo(1);
        assertThat(leaky.err())
                .startsWith("Error\n../maps/broken/leaky.cub:11:5: error[open-map]")
                .contains("--dialect lenient");
        assertThat(missing.exit()).isEqualTo(1);
        assertThat(missing.err())
                .startsWith("Error\n@gone.cub:1:1: error[file-unreadable]")
                .doesNotContain("lenient");
    }

    @ParameterizedTest
    @ValueSource(strings = {"test.cub", "maps/check", "../maps"})
    void aMissingMapIsNotMistakenForACommand(String name) {
        Run run = run(name);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).startsWith("Error\n" + name + ":").doesNotContain("not a map or a command");
    }

    @Test
    void helpIsACommandToo() {
        assertThat(run("help", "test")).isEqualTo(run("test", "--help"));
        assertThat(run("help").out()).contains("check", "fix", "explain", "overview", "render", "test", "playtest");
    }
}
