package org.cub3d.tools.playtest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cub3d.fixtures.Desktop;
import org.cub3d.fixtures.Jvm;
import org.cub3d.fixtures.NoGame;
import org.cub3d.fixtures.PrivateScreen;
import org.cub3d.tools.x11.VirtualDisplay;
import org.cub3d.tools.x11.XDisplay;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the testers where there is no Xvfb, so that they share a desktop with other programs. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
@Tag("heavy")
class SharedDisplayTest {
    @TempDir
    Path folder;

    private PrivateScreen desktop;

    @BeforeEach
    void startDesktop() throws Exception {
        desktop = new PrivateScreen(folder);
        desktop.run("cc -O2 -o " + folder.resolve("game") + " src/test/resources/game.c -lX11 -lpng -lm");
    }

    @AfterEach
    void stopDesktop() {
        desktop.close();
    }

    private Process startWithoutXvfb(String... arguments) throws IOException {
        List<String> words = new ArrayList<>(List.of("-Djava.io.tmpdir=" + folder, NoGame.class.getName()));
        words.addAll(List.of(arguments));
        ProcessBuilder builder = Jvm.in(folder, words.toArray(String[]::new));
        builder.environment().put("PATH", folder.toString());
        return desktop.start(builder);
    }

    /** Opens a window that has no {@code _NET_WM_PID}, and returns the file in which it logs its keys. */
    private Path openBystander() throws IOException {
        Path log = Files.createTempFile(folder, "keys", ".txt");
        desktop.start(new ProcessBuilder("xev", "-event", "keyboard").redirectOutput(log.toFile()));
        return log;
    }

    private static String outputOf(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    @Test
    void noKeyReachesAnotherWindowWhenTheGameCrashes() throws Exception {
        desktop.startWindowManager("openbox");
        Path keys = openBystander();

        String report = outputOf(startWithoutXvfb("playtest", "--only=robustness", "./game", "crash-on-many-keys"));

        assertThat(report).contains("(SIGABRT) after many keys");
        assertThat(keys).content().doesNotContain("KeyPress", "KeyRelease");
        desktop.run("xdotool key x");
        Desktop.await(
                "the other window logs a real key", () -> Files.readString(keys).contains("KeyPress"));
    }

    @Test
    void aWindowThatOpensMeanwhileIsNotTakenForTheGame() throws Exception {
        desktop.startWindowManager("openbox");
        Process tester = startWithoutXvfb("playtest", "--only=window", "./game", "late-window");
        Desktop.await(
                "the game starts",
                () -> tester.descendants()
                        .anyMatch(child -> child.info().command().orElse("").endsWith("/game")));
        Path keys = openBystander();

        assertThat(outputOf(tester)).contains("1 passed, 0 failed");
        assertThat(keys).content().doesNotContain("KeyPress");
    }

    @Test
    void keyRepeatIsRestoredAfterATest() throws Exception {
        String report = outputOf(startWithoutXvfb("test", "--only=empty-file", "./game", "repeat-off"));

        assertThat(report).contains("passed");
        assertThat(desktop.run("xset q")).contains("auto repeat:  on");
    }

    @ParameterizedTest
    @ValueSource(strings = {"test", "playtest"})
    void keyRepeatIsRestoredAfterAnInterrupt(String command) throws Exception {
        Process tester = startWithoutXvfb(command, "--timeout=100", "./game", "repeat-off,blank");
        Desktop.await(
                "the game turns key repeat off", () -> desktop.run("xset q").contains("auto repeat:  off"));

        tester.toHandle().destroy();
        tester.waitFor();

        assertThat(desktop.run("xset q")).contains("auto repeat:  on");
    }

    @Test
    void aCoveringWindowStaysWhereItIsPutUnderAWindowManager() throws Exception {
        desktop.startWindowManager("openbox");
        openBystander();
        try (XDisplay display = XDisplay.open(desktop.run("printenv DISPLAY").strip())) {
            Desktop.await("the window opens", () -> !display.programWindows().isEmpty());

            display.programWindows().get(0).cover(new Rectangle(11, 13, 170, 190));

            assertThat(desktop.run("xwininfo -root -children")).contains("170x190+11+13");
        }
    }

    @Test
    void ourOwnServerLeavesAloneOneThatHasNoAbstractSocket() throws Exception {
        String name;
        try (VirtualDisplay first = VirtualDisplay.start(64, 64).orElseThrow()) {
            name = first.name();
        }
        Process other = desktop.start(new ProcessBuilder("Xvfb", name, "-displayfd", "1", "-nolisten", "local"));
        assertThat(":" + other.inputReader(UTF_8).readLine()).isEqualTo(name);

        try (VirtualDisplay second = VirtualDisplay.start(64, 64).orElseThrow()) {
            assertThat(second.name()).isNotEqualTo(name);
        }
        assertThat(Path.of("/tmp/.X11-unix/X" + name.substring(1))).exists();
    }
}
