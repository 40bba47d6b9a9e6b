package org.cub3d.tools.tester;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.tools.Testers.AMPLE_TIME;
import static org.cub3d.tools.process.FakeRuns.ACCEPTS;
import static org.cub3d.tools.process.FakeRuns.CRASHES;
import static org.cub3d.tools.process.FakeRuns.REFUSES;
import static org.cub3d.tools.process.FakeRuns.TIMES_OUT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.format.Cub;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Rule;
import org.cub3d.tools.TestCase.Expectation;
import org.cub3d.tools.TestSuite.ImageType;
import org.cub3d.tools.output.JsonLine;
import org.cub3d.tools.process.Answer;
import org.cub3d.tools.process.ExitStatus;
import org.cub3d.tools.process.FakeRuns;
import org.cub3d.tools.process.Program;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.process.TimeLimit;
import org.cub3d.tools.suite.CaseDefinition;
import org.cub3d.tools.suite.CaseGenerator;
import org.cub3d.tools.suite.PlainFile;
import org.cub3d.tools.suite.Setup;
import org.cub3d.tools.suite.StandardCases;
import org.cub3d.tools.suite.SuiteFolder;
import org.cub3d.tools.suite.SuiteWriter;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests time limits, retries and shrinking with a simulated program, so that nothing depends on the clock. */
class SuiteRunnerTest {
    private static final CaseDefinition PLAIN = CaseDefinition.valid("plain", PlainFile.PLAIN);
    private static final List<CaseDefinition> THREE_CASES =
            List.of(PLAIN, CaseDefinition.valid("good", PlainFile.PLAIN), CaseDefinition.invalid("bad", ""));

    /** What the simulated program does with a file. The first attempt at each file is number 1. */
    private interface Behavior {
        RunResult on(String file, long attempt) throws IOException;
    }

    private record Call(String file, Duration timeLimit) {}

    private final List<Call> calls = new ArrayList<>();
    private SuiteFolder folder;

    @BeforeEach
    void createFolder(@TempDir Path root) throws IOException {
        folder = SuiteFolder.create(root, Setup.of(null, ImageType.XPM));
    }

    private SuiteResult run(List<CaseDefinition> cases, Rule onlyRule, Duration timeout, Behavior behavior)
            throws IOException, InterruptedException {
        Program program = new Program() {
            @Override
            public synchronized RunResult run(List<String> arguments, TimeLimit timeLimit) throws IOException {
                String file = arguments.get(0);
                calls.add(new Call(file, timeLimit.clock()));
                return behavior.on(file, limitsFor(file).size());
            }

            @Override
            public String shellCommand() {
                return "simulated";
            }
        };
        return new SuiteRunner(program, folder, 1, timeout, AMPLE_TIME)
                .run(SuiteWriter.write(folder, cases, onlyRule), (finished, total) -> {});
    }

    private SuiteResult runThreeCases(Behavior behavior) throws IOException, InterruptedException {
        return run(THREE_CASES, null, null, behavior);
    }

    private List<Duration> limitsFor(String file) {
        return calls.stream()
                .filter(call -> call.file().equals(file))
                .map(Call::timeLimit)
                .toList();
    }

    private static RunResult correctAnswer(String file) {
        return file.startsWith("valid/") ? ACCEPTS : REFUSES;
    }

    @ParameterizedTest
    @CsvSource({
        "ACCEPTED,                true,  false, true",
        "REFUSED,                 false, true,  true",
        "REFUSED_WITHOUT_MESSAGE, false, false, true",
        "CRASHED,                 false, false, false",
        "MEMORY_ERROR,            false, false, false"
    })
    void eachAnswerPassesTheRightKindsOfCase(Answer answer, boolean valid, boolean invalid, boolean disputed) {
        assertThat(answer.satisfies(Expectation.VALID)).isEqualTo(valid);
        assertThat(answer.satisfies(Expectation.INVALID)).isEqualTo(invalid);
        assertThat(answer.satisfies(Expectation.DISPUTED)).isEqualTo(disputed);
    }

    /** Simulates a correct program that needs some seconds before it does anything. */
    private Behavior startingAfter(int seconds) {
        Duration delay = Duration.ofSeconds(seconds);
        return (file, attempt) -> file.startsWith("valid/")
                        || calls.get(calls.size() - 1).timeLimit().compareTo(delay) < 0
                ? TIMES_OUT
                : FakeRuns.of(ExitStatus.of(1), "Error", delay);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 6, 19})
    void aSlowProgramGetsALimitThatFits(int seconds) throws IOException, InterruptedException {
        SuiteResult result = runThreeCases(startingAfter(seconds));

        assertThat(TextSummary.of(result, FakeRuns.USUAL_SETUP)).isEqualTo("3 cases: 3 passed, 0 failed\n");
        assertThat(limitsFor("valid/plain.cub")).containsExactly(Duration.ofSeconds(1 + 2L * seconds));
    }

    @Test
    void aProgramThatNeverExitsStopsTheRunWithAdvice() throws IOException, InterruptedException {
        assertThat(TextSummary.of(runThreeCases(startingAfter(60)), FakeRuns.USUAL_SETUP))
                .contains("the program was still running 20 seconds after it was given a bad file")
                .contains("--timeout")
                .endsWith("3 not run\n");
    }

    @Test
    void aLimitThatTheUserChoseIsUsedForEveryRunWithNoTiming() throws IOException, InterruptedException {
        Duration chosen = Duration.ofSeconds(30);

        SuiteResult result = run(THREE_CASES, null, chosen, (file, attempt) -> TIMES_OUT);

        assertThat(result.failures()).hasSize(1);
        assertThat(calls)
                .containsExactly(
                        new Call("valid/plain.cub", chosen),
                        new Call("valid/good.cub", chosen),
                        new Call("invalid/bad.cub", chosen),
                        new Call("invalid/bad.cub", chosen));
    }

    @Test
    void aProgramThatIsSlowOnlyOnSomeFilesPassesWithNoRemark() throws IOException, InterruptedException {
        SuiteResult result = runThreeCases((file, attempt) ->
                file.equals("invalid/bad.cub") ? startingAfter(4).on(file, attempt) : correctAnswer(file));

        assertThat(TextSummary.of(result, FakeRuns.USUAL_SETUP)).isEqualTo("3 cases: 3 passed, 0 failed\n");
        assertThat(limitsFor("invalid/bad.cub")).containsExactly(Duration.ofSeconds(1), Duration.ofSeconds(8));
    }

    @Test
    void aWrongAnswerThatDoesNotRepeatIsIntermittent() throws IOException, InterruptedException {
        SuiteResult result =
                runThreeCases((file, attempt) -> attempt == 1 ? FakeRuns.exits(1, "") : correctAnswer(file));

        assertThat(TextSummary.of(result, FakeRuns.USUAL_SETUP))
                .startsWith("Note: Intermittent")
                .contains("(3 cases)", "repeat: simulated invalid/bad.cub")
                .endsWith("3 cases: 3 passed, 0 failed; 3 intermittent\n");
        assertThat(JsonLine.of(JsonSummary.of(result, FakeRuns.USUAL_SETUP))).contains("\"intermittent\":3");
    }

    @Test
    void aCrashFailsEvenIfItHappensOnlyOnce() throws IOException, InterruptedException {
        SuiteResult result = runThreeCases(
                (file, attempt) -> attempt == 1 && file.equals("invalid/bad.cub") ? CRASHES : correctAnswer(file));

        assertThat(TextSummary.of(result, FakeRuns.USUAL_SETUP))
                .contains("Crashes with SIGSEGV")
                .contains("2 passed, 1 failed");
    }

    @Test
    void aFailureIsRunAgainAfterAllTheOtherCases() throws IOException, InterruptedException {
        SuiteResult result = runThreeCases(
                (file, attempt) -> file.equals("valid/good.cub") ? FakeRuns.exits(1, "") : correctAnswer(file));

        assertThat(result.failures()).hasSize(1);
        assertThat(calls).map(Call::file).endsWith("valid/good.cub", "invalid/bad.cub", "valid/good.cub");
    }

    @Test
    void errorAndItsMessageOnOneLineGetsOneNote() throws IOException, InterruptedException {
        SuiteResult result = run(
                StandardCases.all(),
                Rule.EMPTY_FILE,
                AMPLE_TIME,
                (file, attempt) -> file.startsWith("valid/") ? ACCEPTS : FakeRuns.exits(1, "Error: no\n"));

        assertThat(TextSummary.of(result, FakeRuns.USUAL_SETUP))
                .containsOnlyOnce("Note: The subject asks for \"Error\\n\"")
                .endsWith("5 passed, 0 failed\n");
    }

    /** Runs the generated cases that break a rule, and returns the shrunk file of each failure. */
    private List<Path> shrunkFiles(Rule rule, int generated, Behavior behavior)
            throws IOException, InterruptedException {
        List<CaseDefinition> cases = new ArrayList<>(List.of(PLAIN));
        IntStream.rangeClosed(1, generated).forEach(number -> cases.add(CaseGenerator.generate(1, number)));
        return run(cases, rule, AMPLE_TIME, behavior).failures().stream()
                .map(failure ->
                        folder.root().resolve(failure.smallest().suiteCase().file()))
                .toList();
    }

    @Test
    void aFailingGeneratedMapIsShrunk() throws IOException, InterruptedException {
        assertThat(shrunkFiles(Rule.DUPLICATE_PLAYER, 400, (file, attempt) -> ACCEPTS))
                .allMatch(file -> file.getFileName().toString().matches("generated-1-\\d+-shrunk.cub"))
                .anySatisfy(file -> assertThat(file).content().matches("(?s).*\nC 30,40,90(\n[01NSEW]{3,4}){3,4}\n?"));
    }

    @Test
    void shrinkingAddsNoErrorOfItsOwn() throws IOException, InterruptedException {
        assertThat(shrunkFiles(Rule.COLOR_RANGE, 100, (file, attempt) -> ACCEPTS))
                .isNotEmpty()
                .allSatisfy(file -> {
                    assertThat(file.toString()).endsWith("-shrunk.cub");
                    assertThat(Cub.reader().textOnly().read(file).diagnostics())
                            .map(Diagnostic::rule)
                            .containsOnly(Rule.COLOR_RANGE);
                });
    }

    @Test
    void theShrunkFileOnDiskFailsInTheSameWayAsTheOriginal() throws IOException, InterruptedException {
        // A shorter file fails too, but for another cause: it is accepted.
        Behavior crashesOnLongFiles = (file, attempt) -> file.contains("generated")
                        && Files.readAllLines(folder.root().resolve(file)).size() > 10
                ? CRASHES
                : ACCEPTS;

        assertThat(shrunkFiles(Rule.COLOR_RANGE, 100, crashesOnLongFiles))
                .anyMatch(file -> file.toString().endsWith("-shrunk.cub"))
                .allSatisfy(file -> assertThat(Files.readAllLines(file)).hasSizeGreaterThan(10));
    }
}
