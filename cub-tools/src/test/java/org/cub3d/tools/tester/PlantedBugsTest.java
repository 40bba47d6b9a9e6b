package org.cub3d.tools.tester;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.tools.Testers.AMPLE_TIME;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.tools.ParserTester;
import org.cub3d.tools.TestCase;
import org.cub3d.tools.TestReport;
import org.cub3d.tools.TestSuite;
import org.cub3d.tools.Testers;
import org.cub3d.tools.process.FakeRuns;
import org.cub3d.tools.suite.CaseDefinition;
import org.cub3d.tools.suite.CaseGenerator;
import org.cub3d.tools.suite.Setup;
import org.cub3d.tools.suite.StandardCases;
import org.cub3d.tools.suite.SuiteCase;
import org.cub3d.tools.suite.SuiteFolder;
import org.cub3d.tools.suite.SuiteWriter;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the suite against planted.c, a parser with typical bugs that can be switched on one at a time. The parser must
 * pass without them, and be caught with each. Two tests start a process for each case, as a user's run does. The others
 * use {@link BatchProgram}, which is much faster.
 */
@Tag("heavy")
@DisabledOnOs(OS.WINDOWS)
class PlantedBugsTest {
    private static Path parser;
    private static SuiteFolder folder;
    private static List<SuiteCase> standardCases;

    /** The plain case, and then generated ones. */
    private static List<SuiteCase> generatedCases;

    @BeforeAll
    static void compileTheParserAndWriteTheSuite(@TempDir Path root) throws IOException, InterruptedException {
        parser = root.resolve("planted");
        compile();
        folder = SuiteFolder.create(root.resolve("suite"), Setup.of(null, TestSuite.ImageType.XPM));
        standardCases = SuiteWriter.write(folder, StandardCases.all(), null);
        List<CaseDefinition> generated =
                new ArrayList<>(List.of(StandardCases.all().get(0)));
        IntStream.rangeClosed(1, 500).forEach(number -> generated.add(CaseGenerator.generate(1, number)));
        generatedCases = SuiteWriter.write(folder, generated, null);
    }

    private static void compile() throws InterruptedException {
        try {
            Process compiler = new ProcessBuilder("cc", "-O0", "-o", parser.toString(), "src/test/resources/planted.c")
                    .inheritIO()
                    .start();
            assertThat(compiler.waitFor()).isZero();
        } catch (IOException e) {
            assertThat(System.getenv("CI")).as("CI must have a C compiler").isNull();
            assumeTrue(false, "there is no C compiler");
        }
    }

    private static TestReport runWithAProcessPerCase(String bug) throws IOException, InterruptedException {
        ParserTester tester = ParserTester.of(List.of(parser.toString(), bug)).timeout(AMPLE_TIME);
        return Testers.runAndDeleteFiles(tester, TestSuite.standard());
    }

    private static SuiteResult runInBatch(String bug, List<SuiteCase> cases) throws IOException, InterruptedException {
        try (BatchProgram program = new BatchProgram(parser, bug, folder.workingDirectory())) {
            return new SuiteRunner(program, folder, 1, AMPLE_TIME, AMPLE_TIME).run(cases, (finished, total) -> {});
        }
    }

    @Test
    void withNoBugTheStandardCasesPass() throws IOException, InterruptedException {
        assertThat(runWithAProcessPerCase("none").text()).matches("(\\d{3}) cases: \\1 passed, 0 failed\n");
    }

    @Test
    void withNoBugTheGeneratedCasesPass() throws IOException, InterruptedException {
        assertThat(TextSummary.of(runInBatch("none", generatedCases), FakeRuns.USUAL_SETUP))
                .isEqualTo("501 cases: 501 passed, 0 failed\n");
    }

    @Test
    void aCrashAfterEveryRefusalIsReportedAsOneCause() throws IOException, InterruptedException {
        TestReport report = runWithAProcessPerCase("abort-after-error");

        assertThat(report.failures()).map(TestCase::name).contains("no-player");
        assertThat(report.text())
                .startsWith("Crashes with SIGABRT after printing Error")
                .endsWith("from 1 cause\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            # The bug             | A case that catches it               | Causes in all | The end of that case's cause
            no-error-line         | empty-file                           | 1 | a line that starts with Error
            texture-only-opened   | texture-is-a-folder                  | 2 | the rule texture-missing
            empty-fields-skipped  | floor-doubled-comma                  | 1 | the rule color-format
            number-wraps          | floor-wraps-32-bits                  | 1 | the rule color-range
            256-allowed           | ceiling-blue-256                     | 1 | the rule color-range
            junk-after-colour     | floor-four-channels                  | 1 | the rule color-format
            one-space-only        | many-spaces-before-path              | 2 | saying 'cannot open a texture'
            duplicates-allowed    | no-twice                             | 1 | the rule duplicate-identifier
            fixed-order           | header-in-reverse-order              | 1 | saying 'out of order'
            black-is-unset        | both-colours-black                   | 1 | saying 'missing colour'
            row-above-unchecked   | floor-in-north-side                  | 2 | SIGSEGV on a bad map
            last-row-unchecked    | floor-in-south-side                  | 1 | the rule open-map
            east-on-players-row   | floor-in-east-side-lower-down        | 1 | the rule open-map
            short-rows-are-wall   | row-below-too-short                  | 1 | the rule open-map
            any-character         | letter-in-room                       | 3 | the rule map-character
            player-unchecked      | player-in-west-side                  | 1 | the rule open-map
            many-players          | two-players-alike                    | 1 | the rule duplicate-player
            recursive-flood-fill  | deep-enough-to-overflow-a-flood-fill | 1 | SIGSEGV on a valid or disputed file
            arguments-uncounted   | no-argument                          | 1 | SIGSEGV on a valid or disputed file
            extension-anywhere    | extension-in-the-middle              | 1 | the rule file-name
            short-buffer          | rows-longer-than-a-read-buffer       | 2 | saying 'open map'
            final-newline-assumed | stray-letter-as-last-byte            | 2 | the rule map-character
            blank-lines-dropped   | blank-line-through-room              | 1 | the rule blank-line-in-map
            """)
    void eachBugIsCaughtForTheRightCause(String bug, String caughtBy, int causes, String cause)
            throws IOException, InterruptedException {
        SuiteResult result = runInBatch(bug, standardCases);

        assertThat(result.failures())
                .filteredOn(failure -> failure.suiteCase().name().equals(caughtBy))
                .singleElement()
                .satisfies(failure -> assertThat(FailureCause.of(failure)).endsWith(cause));
        assertThat(result.failuresByCause()).hasSize(causes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"short-rows-are-wall", "last-row-unchecked", "many-players", "256-allowed", "one-space-only"})
    void aGeneratedFailureIsShrunkToAFewShortRows(String bug) throws IOException, InterruptedException {
        SuiteResult result = runInBatch(bug, generatedCases.subList(0, 201));

        assertThat(result.failures()).isNotEmpty().allSatisfy(failure -> {
            String text = failure.smallest().suiteCase().definition().text();
            assertThat(text.lines().filter(line -> line.matches("[01NSEW ]+")))
                    .as(text)
                    .hasSizeLessThan(7)
                    .allMatch(row -> row.length() < 9);
        });
    }
}
