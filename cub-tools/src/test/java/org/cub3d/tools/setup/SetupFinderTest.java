package org.cub3d.tools.setup;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.cub3d.tools.TestSuite;
import org.cub3d.tools.process.FakeRuns;
import org.cub3d.tools.suite.ImageFiles;
import org.cub3d.tools.suite.PlainFile;
import org.cub3d.tools.suite.Setup;
import org.cub3d.tools.suite.StandardCases;
import org.cub3d.tools.suite.SuiteCase;
import org.cub3d.tools.suite.SuiteFolder;
import org.cub3d.tools.suite.SuiteWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shell scripts stand for programs that need something. Each gets the map as $1, and exits with 0 to accept it. */
@DisabledOnOs(OS.WINDOWS)
class SetupFinderTest {
    @TempDir
    Path project;

    @TempDir
    Path scratch;

    private SetupFinder finderFor(String script) throws IOException {
        Path program =
                Files.writeString(project.resolve("cub3D"), "#!/bin/sh\nnorth=$(sed -n 's/^NO //p' \"$1\")\n" + script);
        assertThat(program.toFile().setExecutable(true)).isTrue();
        return new SetupFinder(List.of(program.toString()), null, scratch.resolve("trial"));
    }

    private void writeOwnMap(String name, String extraLines, String row) throws IOException {
        Files.write(
                project.resolve("big.xpm"),
                ImageFiles.encode(TestSuite.ImageType.XPM, Collections.nCopies(200, "o".repeat(200)), Map.of('o', 0)));
        Files.writeString(
                Files.createDirectories(project.resolve("maps")).resolve(name),
                extraLines + PlainFile.PLAIN.replaceAll("textures/\\w+", "big").replace("100N001", row));
    }

    @Test
    void aProgramThatNeedsNothingGetsNoNote() throws IOException, InterruptedException {
        FoundSetup found = finderFor("true").find(null, null);

        assertThat(found.setup()).isEqualTo(Setup.of(null, TestSuite.ImageType.XPM));
        assertThat(found.notes()).isEmpty();
        assertThat(scratch).isEmptyDirectory();
    }

    @Test
    void itsFolderAndItsFormatAreFound() throws IOException, InterruptedException {
        Files.createFile(project.resolve("gun"));

        assertThat(finderFor("[ -f gun ] && grep -q '^!XPM42' $north")
                        .find(null, null)
                        .notes())
                .containsExactly("The program needs to run in " + project + ", and xpm42 textures.");
    }

    @Test
    void itsOwnMapGivesItsTextureSizeAndItsHeaderLines() throws IOException, InterruptedException {
        writeOwnMap("a.cub", "DO ./big.xpm\n", "100N001");

        FoundSetup found =
                finderFor("grep -q '^DO ' $1 && grep -q '^\"200 200' $north").find(null, null);

        assertThat(found.setup())
                .isEqualTo(Setup.of(project, TestSuite.ImageType.XPM).with(200, List.of("DO ./big.xpm")));
    }

    @Test
    void itsOwnMapGivesItsLineEndings() throws IOException, InterruptedException {
        Files.writeString(project.resolve("a.cub"), PlainFile.PLAIN.strip().replace("\n", "\r\n"));

        assertThat(finderFor("grep -q '\r' $1 && [ $(tail -c 1 $1) = 1 ]")
                        .find(null, null)
                        .notes())
                .singleElement()
                .asString()
                .endsWith("Windows line endings and no line break after the last row.");
    }

    @Test
    void anOptionIsObeyedAndNotSuggested() throws IOException, InterruptedException {
        FoundSetup found = finderFor("grep -q XPM $north").find(project, TestSuite.ImageType.PNG);

        assertThat(found.setup()).isEqualTo(Setup.of(project, TestSuite.ImageType.PNG));
        assertThat(found.advice()).contains("Leave out --textures").doesNotContain("--cwd");
    }

    @Test
    void theBonusAllowsOnlyWhatIsInAMapThatTheProgramAccepts() throws IOException, InterruptedException {
        writeOwnMap("door.cub", "", "10DN001");
        writeOwnMap("junk.cub", "", "102N001");
        SetupFinder finder = finderFor("! grep -q 2N $1");

        Setup setup = finder.allowBonus(finder.find(project, null), project).setup();

        assertThat(SuiteWriter.write(SuiteFolder.create(scratch, setup), StandardCases.all(), null))
                .filteredOn(each -> each.name().endsWith("of-the-bonus"))
                .map(SuiteCase::file)
                .containsExactlyInAnyOrder("invalid/sprite-of-the-bonus.cub", "disputed/door-of-the-bonus.cub");
    }

    @ParameterizedTest
    @CsvSource({
        "run --cwd ., '', before the program's name",
        "run, ### unhandled dwarf2 abbrev form code 0x25 valgrind: debuginfo reader, -gdwarf-4",
        "run, ASan runtime does not come first, only one of the two"
    })
    void aHintFollowsFromTheOutput(String command, String output, String hint) {
        assertThat(FakeRuns.USUAL_SETUP.hints(command, List.of(output)))
                .contains(hint)
                .doesNotContain("--leaks");
    }
}
