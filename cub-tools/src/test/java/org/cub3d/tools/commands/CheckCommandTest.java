package org.cub3d.tools.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cub3d.fixtures.ColoredRoom;
import org.cub3d.fixtures.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    private static final String LEAKY = "../maps/broken/leaky.cub";

    @TempDir
    Path folder;

    @Test
    void theShippedMapsAreValidAndTheBrokenOnesAreNot() {
        Run run = Run.of("check", "../maps");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .doesNotContain("warning", "\033")
                .contains(
                        "../maps/cellar.cub: valid (strictest dialect: pedantic)\n../maps/courtyard.cub: valid (strictest dialect: bonus)\n")
                .endsWith(" valid, 3 invalid\n");
    }

    @Test
    void jsonHasOneLinePerFileInTheOrderGivenAndKeepsEachName() {
        Run run = Run.of("check", "--format", "json", "../maps//maze.cub", LEAKY, "gone.cub");

        assertThat(run.out()
                        .replace('"', '\'')
                        .replaceAll(",'endLine':\\w+,'endColumn':\\w+|,'fix':(null|\\{.*?'title':'[^']*'})", "")
                        .lines())
                .containsExactly(
                        "{'file':'../maps//maze.cub','valid':true,'diagnostics':[],'omitted':0,'strictestDialect':'pedantic'}",
                        "{'file':'" + LEAKY + "','valid':false,'diagnostics':[{'rule':'open-map','severity':'error',"
                                + "'line':11,'column':5,'message':'this floor cell is open to the south',"
                                + "'help':'put a wall (1) at line 12, column 5'}],'omitted':0,'strictestDialect':null}",
                        "{'file':'gone.cub','valid':false,'diagnostics':[{'rule':'file-unreadable','severity':'error',"
                                + "'line':null,'column':null,'message':'cannot read the file: there is no such file',"
                                + "'help':'give the path of a .cub file that you have permission to read'}],'omitted':0,'strictestDialect':null}");
        assertThat(Run.of("check", "--format=json", "../maps/broken/typos.cub").out())
                .contains("\"related\":{\"line\":4,\"column\":1}");
    }

    @Test
    void dialectsAndOverridesDecideTheExitCode() throws IOException {
        Path moved = Files.copy(Path.of("../maps/maze.cub"), folder.resolve("maze.cub"));

        assertThat(Run.of("check", LEAKY, "--dialect", "lenient").exit()).isZero();
        assertThat(Run.of("check", LEAKY, "--dialect", "lenient", "--deny", "open-map")
                        .exit())
                .isEqualTo(1);
        assertThat(Run.of("check", LEAKY, "--allow", "not-xpm,open-map").out())
                .doesNotContain("open-map")
                .endsWith("1 file checked: 1 valid, 0 invalid\n");
        assertThat(Run.of("check", LEAKY, "--warn", "open-map").out()).contains("warning[open-map]");
        assertThat(Run.of("check", moved).exit()).isEqualTo(1);
        assertThat(Run.of("check", moved, "--text-only").exit()).isZero();
    }

    @Test
    void aFolderWithNoMapsIsAnError() {
        assertThat(Run.of("check", folder))
                .isEqualTo(new Run(1, "", "Error\nThere are no .cub files in " + folder + "\n"));
        assertThat(Run.of("check", "--format=json", folder).out()).contains("file-unreadable");
    }

    @Test
    void macMetadataFilesAreSkipped() throws IOException {
        ColoredRoom.write(folder, ColoredRoom.ROWS);
        Files.write(folder.resolve("._room.cub"), new byte[] {0, 5, 22, 7});

        assertThat(Run.of("check", folder).out()).endsWith("1 file checked: 1 valid, 0 invalid\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatIsNotUtf8IsChecked() throws IOException, InterruptedException {
        ColoredRoom.write(folder, ColoredRoom.ROWS);
        new ProcessBuilder("sh", "-c", "mv room.cub \"$(printf 'caf\\351.cub')\"")
                .directory(folder.toFile())
                .start()
                .waitFor();

        assertThat(Run.of("check", folder).out()).endsWith("1 file checked: 1 valid, 0 invalid\n");
    }

    @Test
    void standardInputFindsItsTexturesFromTheStdinName() throws IOException {
        InputStream real = System.in;
        try (InputStream buffer = Files.newInputStream(Path.of(LEAKY))) {
            System.setIn(buffer);

            assertThat(Run.of("check", "-", "--stdin-name", "../maps/broken/new.cub", "--format=github")
                            .out())
                    .hasLineCount(1)
                    .startsWith("::error file=../maps/broken/new.cub,line=11,");
        } finally {
            System.setIn(real);
        }
    }

    @Test
    void sarifIsOneLogForAllFiles() {
        assertThat(Run.of("check", "--format=sarif", "../maps/broken").out())
                .hasLineCount(1)
                .contains("\"version\":\"2.1.0\"", "leaky.cub", "typos.cub");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aLoopOfLinksIsSkippedAndControlCharactersInNamesAreEscaped() throws IOException {
        Files.createSymbolicLink(folder.resolve("loop"), folder);
        Files.writeString(folder.resolve("\033[2J\u009B\177.CUB"), "");

        assertThat(Run.of("check", folder).out())
                .contains("<U+001B>[2J", "file-name", "1 file checked")
                .doesNotContain("\033", "\u009B");
        assertThat(Run.of("check", "--format", "json", folder).out()).contains("\\u001B[2J\\u009B\\u007F");
    }
}
