package org.cub3d.tools.playtest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.cub3d.format.Direction;
import org.cub3d.raycast.Frame;
import org.cub3d.tools.output.ShellQuoting;
import org.cub3d.tools.playtest.judge.ColourJudge;
import org.cub3d.tools.playtest.judge.Finding;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.cub3d.tools.playtest.judge.Movement;
import org.cub3d.tools.playtest.judge.PerspectiveJudge;
import org.cub3d.tools.playtest.judge.Pictures;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.playtest.judge.SidesJudge;
import org.cub3d.tools.playtest.judge.SpawnJudge;
import org.cub3d.tools.playtest.judge.SpawnView;
import org.cub3d.tools.process.ExternalProgram;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.process.Valgrind;
import org.cub3d.tools.x11.Keyboard;
import org.cub3d.tools.x11.ServerKeyboard;
import org.cub3d.tools.x11.TestScreen;
import org.cub3d.tools.x11.WindowKeyboard;
import org.cub3d.tools.x11.WindowOwners;
import org.cub3d.tools.x11.XDisplay;
import org.jspecify.annotations.Nullable;

/**
 * Runs the checks on a program. A failure other than a crash is reported only if it happens again in a new run, with
 * longer waits.
 */
public final class Playtest {
    /** In this order, each check can use the run that the one before it left, or a picture that it took. */
    private static final List<GameCheck> RUNNING_ORDER = List.of(
            GameCheck.WINDOW,
            GameCheck.QUITTING,
            GameCheck.KEYS,
            GameCheck.WINDOW_MANAGEMENT,
            GameCheck.SPAWN,
            GameCheck.SIDES,
            GameCheck.COLOURS,
            GameCheck.PERSPECTIVE,
            GameCheck.TEXTURE_SIZE,
            GameCheck.ROBUSTNESS);

    private static final int MAX_STEPS_TO_THE_WALL = 7;

    private final Settings settings;
    private final TestFiles files;
    private final ExternalProgram program;
    private final @Nullable ExternalProgram underValgrind;
    private final Session brisk;
    private final Session patient;

    /** Null until a check has tried the forward key. */
    private @Nullable Walking walking;

    private Playtest(
            Settings settings,
            TestFiles files,
            Launcher launcher,
            ExternalProgram program,
            @Nullable ExternalProgram underValgrind) {
        this.settings = settings;
        this.files = files;
        this.program = program;
        this.underValgrind = underValgrind;
        this.brisk = new Session(settings, launcher, program, false);
        this.patient = new Session(settings, launcher, program, true);
    }

    /**
     * Tests a program.
     *
     * @param folder where to write the maps and the pictures
     * @param progress receives the number of finished checks, and the total
     */
    public static PlaytestReport run(
            Settings settings, TestScreen screen, Path folder, BiConsumer<Integer, Integer> progress)
            throws IOException, InterruptedException {
        try {
            return runOnce(settings, screen, folder, progress);
        } catch (ScreenTooSmallException e) {
            if (!screen.enlarge(e.neededSize())) {
                throw e;
            }
            return runOnce(settings, screen, folder, progress);
        }
    }

    private static PlaytestReport runOnce(
            Settings settings, TestScreen screen, Path folder, BiConsumer<Integer, Integer> progress)
            throws IOException, InterruptedException {
        String name = screen.requirePlayable();
        TestFiles files = new TestFiles(folder, settings.found());
        try (XDisplay display = XDisplay.open(name);
                WindowOwners owners = screen.isShared() ? new WindowOwners(name) : null;
                Keyboard keyboard = screen.isShared() ? new WindowKeyboard(name) : new ServerKeyboard(display);
                ExternalProgram program = new ExternalProgram(settings.command(), files.workingDirectory, name);
                ExternalProgram underValgrind = settings.checksLeaks()
                        ? new ExternalProgram(Valgrind.checkingLeaks(settings.command()), files.workingDirectory, name)
                        : null) {
            Launcher launcher = new Launcher(display, keyboard, owners, files);
            Playtest playtest = new Playtest(settings, files, launcher, program, underValgrind);
            List<Finding> findings = playtest.runChecks(progress);
            launcher.stop();
            List<String> setup = Stream.concat(settings.found().notes().stream(), launcher.entrance.notes().stream())
                    .toList();
            PlaytestReport report = new PlaytestReport(settings.checks(), setup, folder, playtest.brisk.namesFaces());
            for (Finding finding : findings) {
                report.add(finding, playtest.commandFor(finding));
            }
            return report;
        }
    }

    private String commandFor(Finding finding) throws IOException {
        ExternalProgram repeated =
                underValgrind != null && finding.check() == GameCheck.QUITTING ? underValgrind : program;
        return repeated.shellCommand() + " " + ShellQuoting.quote(files.argument(finding.room()));
    }

    private List<Finding> runChecks(BiConsumer<Integer, Integer> progress) throws IOException, InterruptedException {
        List<GameCheck> checks = RUNNING_ORDER.stream()
                .filter(check -> check == GameCheck.WINDOW || settings.checks().contains(check))
                .toList();
        List<Finding> findings = new ArrayList<>();
        for (GameCheck check : checks) {
            progress.accept(checks.indexOf(check), checks.size());
            boolean hasNoWindow =
                    findings.stream().anyMatch(finding -> finding.check() == GameCheck.WINDOW && finding.isFailure());
            findings.addAll(
                    hasNoWindow
                            ? List.of(Finding.undecided(
                                    check,
                                    Room.hall(Direction.NORTH),
                                    "it was not run, because the window check failed"))
                            : runAndConfirm(check));
        }
        return findings;
    }

    private List<Finding> runAndConfirm(GameCheck check) throws IOException, InterruptedException {

        List<Finding> first = attempt(check, brisk);
        if (check == GameCheck.WINDOW && !settings.checks().contains(GameCheck.QUITTING)) {
            brisk.discardRun(); // The pointer was not yet in place, so mouse look may have turned the player.
        }
        if (first.stream().allMatch(finding -> !finding.isFailure() || finding.isCrash())) {
            return first;
        }
        List<Finding> confirmed = new ArrayList<>();
        for (Finding finding : attempt(check, patient)) {
            boolean isNew = finding.isFailure()
                    && !finding.isCrash()
                    && first.stream()
                            .noneMatch(earlier ->
                                    earlier.isFailure() && earlier.expected().equals(finding.expected()));
            confirmed.add(isNew ? happenedOnce(finding) : finding);
        }
        // Longer waits can clear a slow program. But a crash is real, even if it does not always happen.
        if (confirmed.stream().noneMatch(Finding::isCrash)) {
            first.stream().filter(Finding::isCrash).forEach(confirmed::add);
        }
        return confirmed;
    }

    private static Finding happenedOnce(Finding failure) {
        return Finding.undecided(failure.check(), failure.room(), "in one of two tries, " + failure.seen())
                .quoting(failure.run())
                .showing(failure.picture(), failure.viewpoint());
    }

    private List<Finding> attempt(GameCheck check, Session session) throws IOException, InterruptedException {
        try {
            return switch (check) {
                case WINDOW -> WindowTrials.open(session, program.shellCommand());
                case SPAWN -> SpawnJudge.judge(session.spawnViews());
                case SIDES -> SidesJudge.judge(session.spawnViews());
                case COLOURS -> ColourJudge.judge(session.bestSpawnView());
                case PERSPECTIVE -> checkPerspective(session);
                case TEXTURE_SIZE -> TextureSizeTrial.run(session, files);
                case KEYS -> checkKeys(session);
                case ROBUSTNESS -> new RobustnessTrial(session, walking(session)).run();
                case WINDOW_MANAGEMENT -> WindowTrials.hideAndCover(session);
                case QUITTING -> new QuitTrial(session, underValgrind).run();
            };
        } catch (GameOverException e) {
            RunResult run = session.end();
            String seen = e.getMessage() + " (" + run.describeEnding() + ")";
            Finding finding = run.isCrashOrMemoryError()
                    ? Finding.failed(
                            check,
                            session.lastRoom(),
                            "the program keeps running",
                            seen,
                            run.memory() == null ? PlaytestReport.HOW_TO_LOCATE : "")
                    : Finding.undecided(check, session.lastRoom(), seen);
            return List.of(finding.quoting(run));
        }
    }

    private List<Finding> checkKeys(Session session) throws IOException, GameOverException, InterruptedException {
        KeyTrial trial = new KeyTrial(session);
        List<Finding> findings = trial.run();
        walking = trial.walking();
        return findings;
    }

    private Walking walking(Session session) throws IOException, GameOverException, InterruptedException {
        if (walking == null) {
            walking = new KeyTrial(session).tryForwardOnly();
        }
        return walking;
    }

    private List<Finding> checkPerspective(Session session)
            throws IOException, GameOverException, InterruptedException {
        SpawnView hall = session.bestSpawnView();
        List<Finding> findings = new ArrayList<>(PerspectiveJudge.judgeFlatWall(hall));
        if (hall.isCalibrated()) {
            Frame picture = session.watch(Room.CLOSET).steadySilhouette().picture();
            // A program that starts the player at the corner of a cell is touching the wall, and must step back.
            // With a wide field of view, the wall fills the window only from closer.
            boolean isTouching = !Pictures.showsWall(picture);
            if (!PerspectiveJudge.isAllWall(picture)) {
                KeyLayout layout = walking(session).layout();
                Game game = session.play(Room.CLOSET);
                for (int step = 0; step < MAX_STEPS_TO_THE_WALL && !PerspectiveJudge.isAllWall(picture); step++) {
                    game.hold(layout.key(isTouching ? Movement.BACK : Movement.FORWARD), 8L << step);
                    picture = game.steadySilhouette().picture();
                }
            }
            findings.addAll(PerspectiveJudge.judgeTallWall(picture, hall, !isTouching));
        }
        return findings;
    }
}
