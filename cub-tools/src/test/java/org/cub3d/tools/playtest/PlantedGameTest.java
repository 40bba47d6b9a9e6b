package org.cub3d.tools.playtest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Playtests real programs: our own game, and the C game in {@code game.c} with each of its bugs and its legal choices.
 * That takes minutes, so it runs only with {@code -Dcub3d.playtest=quick}, as in CI. With {@code =full}, each bug gets
 * all the checks, which shows that it fails no other.
 */
@EnabledIfSystemProperty(named = "cub3d.playtest", matches = "quick|full")
@Execution(ExecutionMode.CONCURRENT)
@Timeout(150)
class PlantedGameTest {
    private static String game;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile(@TempDir Path buildFolder) throws IOException, InterruptedException {
        game = buildFolder.resolve("game").toString();
        PlaytestRun compiler = PlaytestRun.of(
                new ProcessBuilder("cc", "-O2", "-o", game, "src/test/resources/game.c", "-lX11", "-lpng", "-lm")
                        .redirectErrorStream(true));
        assertThat(compiler.exit()).as(compiler.output()).isZero();
    }

    private PlaytestRun playtest(String options, String... program) throws IOException, InterruptedException {
        List<String> arguments = Stream.concat(
                        Stream.of(options.split(" ", -1)).filter(word -> !word.isEmpty()), Stream.of(program))
                .toList();
        return PlaytestRun.of(PlaytestRun.command(folder, arguments));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            north-face,zqsd,key-repeat,shading,fog,narrow,even-angles,after-a-key | --textures=xpm
            hud,mouse,fast,wide,square-pixels,png-only,flood                      | --timeout=10
            small,slow,corner-spawn                                               | --cwd=.
            title,blue-fog                                                        | --timeout=10
            slow-frames,key-repeat                                                | --only=robustness
            arrows-without-pointer                                                | --only=keys
            polls-escape                                                          | --only=quitting
            huge                                                                  | --only=spawn,colours
            none                                                                  | --only=quitting --leaks
            """)
    void everyLegalChoicePasses(String traits, String options) throws IOException, InterruptedException {
        PlaytestRun run = playtest(options, game, traits);

        assertThat(run.output()).contains(" passed, 0 failed, 0 noted, 0 undecided");
        assertThat(run.exit()).isZero();
        assertThat(folder.resolve("tmp")).isDirectoryNotContaining("glob:**/cub3d-*");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            no-window             | FAILED | window            | no window appeared
            blank                 | FAILED | window            | nothing was drawn
            east-west-spawn       | FAILED | spawn             | the view is the one to the west
            mirrored-world        | FAILED | spawn             | the world is mirrored
            half-swapped-sides    | FAILED | sides             | WE (yellow) looking east
            two-textures          | FAILED | sides             | NO (red) looking south
            upside-down           | FAILED | sides             | upside down when looking north
            floor-ceiling-swapped | FAILED | colours           | F and C are swapped
            bgr                   | FAILED | colours           | in the wrong order
            fisheye               | FAILED | perspective       | (fisheye)
            sliding-texture       | FAILED | perspective       | the stripe has slid
            squeezed-texture      | FAILED | perspective       | squeezed
            reversed-arrows       | FAILED | keys              | facing north, it turns left
            reversed-strafe       | FAILED | keys              | facing north, it steps to the left
            moves-along-axes      | FAILED | keys              | facing east, it steps to the left
            no-strafe             | FAILED | keys              | nothing moved
            crash-outside         | FAILED | robustness        | (SIGSEGV) after walking into the north wall
            freeze-outside        | FAILED | robustness        | froze after walking into the north wall
            crash-on-many-keys    | FAILED | robustness        | (SIGABRT) after many keys
            no-repaint            | FAILED | window-management | hidden and shown
            ignores-escape        | FAILED | quitting          | Esc ends the program
            ignores-close         | FAILED | quitting          | the close button ends the program
            crash-on-quit         | FAILED | quitting          | it ended with SIGSEGV
            leak                  | FAILED | quitting          | memory is not freed
            mirrored-textures     | noted  | sides             | mirrored when looking south, west
            no-collisions         | noted  | robustness        | walks through walls
            growing-memory        | FAILED | robustness        | its memory kept growing
            fixed-texture-size    | FAILED | texture-size      | 128x128 pixels, the walls are drawn wrongly
            missing-wall          | FAILED | spawn             | a wall is missing
            open-display          | FAILED | quitting          | XOpenDisplay
            ignores-escape,quits-on-q | noted | quitting       | it quits on Q
            never-moves           | undecided | robustness     | never seen to move
            exit-code             | noted  | quitting          | exit code 1
            """)
    void eachBugIsFoundForTheRightReason(String trait, String status, String check, String reason)
            throws IOException, InterruptedException {
        boolean isFull =
                System.getProperty("cub3d.playtest").equals("full") && !trait.matches("never-moves|missing-wall");

        PlaytestRun run = playtest(
                "--timeout=2 " + (trait.matches("leak|open-display") ? "--leaks " : "")
                        + (isFull ? "" : "--only=" + check),
                game,
                trait);

        boolean fails = status.equals("FAILED");
        assertThat(run.checksThatAre(status)).as(run.output()).containsExactly(check);
        assertThat(run.output()).contains(reason, (fails ? 1 : 0) + " failed");
        assertThat(run.exit()).isEqualTo(fails ? 1 : 0);
    }

    @Test
    void whatTheGameNeedsIsFoundAndSaid() throws IOException, InterruptedException {
        assertThat(playtest("--only=spawn", game, "png-only,title").output())
                .contains("The program needs png textures.\nThe game starts on Enter.\npassed ");
    }

    @Test
    void theCorrectViewFollowsTheProgramsReadingOfTheSides() throws IOException, InterruptedException {
        PlaytestRun run = playtest("--only=perspective", game, "north-face,fisheye");

        Matcher path = Pattern.compile("picture: +(\\S+)").matcher(run.output());
        assertThat(path.find()).isTrue();
        BufferedImage picture = ImageIO.read(Path.of(path.group(1)).toFile());
        assertThat(picture.getRGB(picture.getWidth() * 3 / 4, picture.getHeight() * 55 / 100))
                .isEqualTo(0xFF00FF00);
    }

    @Test
    void theJsonReportNamesAPictureOfBothViews() throws IOException, InterruptedException {
        PlaytestRun run = playtest("--format=json --only=colours", game, "bgr");

        assertThat(run.output()).contains("\"failed\":1,", "{\"check\":\"colours\",\"status\":\"failed\",");
        Matcher path = Pattern.compile("\"picture\":\"([^\"]+)\"").matcher(run.output());
        assertThat(path.find()).isTrue();
        BufferedImage picture = ImageIO.read(Path.of(path.group(1)).toFile());
        int bottom = picture.getHeight() - 1;
        assertThat(List.of(picture.getRGB(0, bottom), picture.getRGB(picture.getWidth() - 1, bottom)))
                .containsExactly(0xFF8000FF, 0xFFFF0080);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anInterruptLeavesNothingBehind(boolean reachesXvfb) throws IOException, InterruptedException {
        Process tester = PlaytestRun.command(folder, List.of("--only=keys", game, "no-strafe"))
                .start();
        List<ProcessHandle> started = List.of();
        while (tester.isAlive()
                && started.stream()
                        .noneMatch(
                                process -> process.info().command().orElse("").equals(game))) {
            Thread.sleep(50);
            started = tester.descendants().toList();
        }

        assertThat(tester.isAlive()).isTrue();

        // A terminal sends Ctrl-C to Xvfb as well, but the kill command does not.
        started.stream()
                .filter(process ->
                        reachesXvfb && process.info().command().orElse("").endsWith("Xvfb"))
                .forEach(ProcessHandle::destroy);
        tester.toHandle().destroy();

        assertThat(new String(tester.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        tester.waitFor();
        assertThat(started).allMatch(process -> process.info().command().isEmpty());
        assertThat(folder.resolve("tmp")).isDirectoryNotContaining("glob:**/cub3d-*");
    }

    @ParameterizedTest
    @CsvSource({"'', DISPLAY is not set", ":54321, the display :54321 cannot be opened"})
    void withoutX11ItSaysSo(String display, String reason) throws IOException, InterruptedException {
        ProcessBuilder command = PlaytestRun.command(folder, List.of(game, "none"));
        command.environment().putAll(Map.of("PATH", folder.toString(), "DISPLAY", display));

        PlaytestRun run = PlaytestRun.of(command);

        assertThat(run.output()).startsWith("Error\n").contains("it needs X11", reason);
        assertThat(run.exit()).isOne();
    }
}
