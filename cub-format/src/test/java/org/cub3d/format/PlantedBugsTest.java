package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A parser in C, which passes as it is, and is caught with each of its bugs turned on. */
@Tag("heavy")
@DisabledOnOs(OS.WINDOWS)
class PlantedBugsTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() throws InterruptedException {
        try {
            Process compiler = new ProcessBuilder(
                            "cc", "-O0", "-o", folder.resolve("planted").toString(), "src/test/resources/planted.c")
                    .inheritIO()
                    .start();
            assertThat(compiler.waitFor()).isZero();
        } catch (IOException e) {
            assertThat(System.getenv("CI")).as("CI must have a C compiler").isNull();
            assumeTrue(false, "there is no C compiler");
        }
    }

    private static TestReport test(String bug, TestSuite suite) throws IOException, InterruptedException {
        return Testers.tidied(ParserTester.of(List.of(folder.resolve("planted").toString(), bug))
                .timeout(Duration.ofSeconds(60))
                .run(suite));
    }

    @Test
    void withNoBugItPasses() throws IOException, InterruptedException {
        assertThat(test("none", TestSuite.standard().generate(500, 3)).text())
                .matches("(\\d+) cases: \\1 passed, 0 failed\n");
    }

    @ParameterizedTest
    @CsvSource({
        "no-error-line, empty-file, 1",
        "abort-after-error, no-player, 1",
        "texture-only-opened, texture-is-a-folder, 2",
        "empty-fields-skipped, floor-doubled-comma, 1",
        "number-wraps, floor-wraps-32-bits, 1",
        "256-allowed, ceiling-blue-256, 1",
        "junk-after-colour, floor-four-channels, 1",
        "one-space-only, many-spaces-before-path, 2",
        "duplicates-allowed, no-twice, 1",
        "fixed-order, header-in-reverse-order, 1",
        "black-is-unset, both-colours-black, 1",
        "row-above-unchecked, floor-in-north-side, 2",
        "last-row-unchecked, floor-in-south-side, 1",
        "short-rows-are-wall, row-below-too-short, 1",
        "any-character, letter-in-room, 2",
        "player-unchecked, player-in-west-side, 1",
        "many-players, two-players-alike, 1",
        "recursive-flood-fill, deep-enough-to-overflow-a-flood-fill, 1",
        "arguments-uncounted, no-argument, 1",
        "extension-anywhere, extension-in-the-middle, 1",
        "short-buffer, rows-longer-than-a-read-buffer, 2",
        "final-newline-assumed, stray-letter-as-last-byte, 2",
        "blank-lines-dropped, blank-line-through-room, 1"
    })
    void aBugIsCaughtAndReadsAsFewCauses(String bug, String caughtBy, int causes)
            throws IOException, InterruptedException {
        TestReport report = test(bug, TestSuite.standard());

        assertThat(report.failures()).map(TestCase::name).contains(caughtBy);
        assertThat(report.text().lines().reduce((first, second) -> second).orElseThrow())
                .contains("from " + causes + " cause");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"short-rows-are-wall", "last-row-unchecked", "many-players", "256-allowed", "one-space-only"})
    void aGeneratedFailureIsShrunkToAFewShortLines(String bug) throws IOException, InterruptedException {
        String json = test(bug, TestSuite.standard().generate(400, 1)).json();

        assertThat(Pattern.compile("\"text\":\"(.*?)\"")
                        .matcher(json)
                        .results()
                        .map(match -> match.group(1))
                        .toList())
                .isNotEmpty()
                .allSatisfy(text -> assertThat(
                                Stream.of(text.split("\\\\n", -1)).filter(line -> line.matches("[01NSEW ]+")))
                        .as(text)
                        .hasSizeLessThan(7)
                        .allMatch(row -> row.length() < 9));
    }
}
