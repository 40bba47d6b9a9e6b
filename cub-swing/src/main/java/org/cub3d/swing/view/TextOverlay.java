package org.cub3d.swing.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import org.cub3d.format.Scene;

/**
 * Keeps track of which text a view shows: the help and statistics panels, the pause, the banner and the latest notice.
 */
final class TextOverlay {
    private static final Duration NOTICE_DURATION = Duration.ofMillis(2500);

    /** How much longer a notice shows for each character after its first line. */
    private static final Duration READING_TIME = Duration.ofMillis(50);

    private static final int MAX_LINE_LENGTH = 300;

    private final KeyTracker keyboard;
    private final Pause pause;
    private boolean showsStatistics;
    private List<String> banner = List.of();
    private List<String> notice = List.of();

    /** When the notice disappears, on the clock of {@link System#nanoTime}. */
    private long noticeEnd = System.nanoTime();

    TextOverlay(KeyTracker keyboard, Pause pause) {
        this.keyboard = keyboard;
        this.pause = pause;
    }

    void toggleStatistics() {
        showsStatistics = !showsStatistics;
    }

    void showNotice(String text) {
        notice = text.lines().map(TextOverlay::shortAndPrintable).toList();
        int length = notice.stream().skip(1).mapToInt(String::length).sum();
        noticeEnd = System.nanoTime()
                + NOTICE_DURATION.plus(READING_TIME.multipliedBy(length)).toNanos();
    }

    /** A level's text must not fill the view, or change the direction of what follows it. */
    private static String shortAndPrintable(String line) {
        boolean isLong = line.length() > MAX_LINE_LENGTH;
        return (isLong ? line.substring(0, MAX_LINE_LENGTH) + "..." : line).replaceAll("\\p{C}", " ");
    }

    void setBanner(String text) {
        banner = text.lines().toList();
    }

    String banner() {
        return String.join("\n", banner);
    }

    /** Returns the text to draw now. */
    Captions captions(Scene scene, Supplier<String> statistics, List<String> prompt) {
        List<String> goal =
                scene.goal().stream().map(TextOverlay::shortAndPrintable).toList();
        List<String> panel = new ArrayList<>();
        if (pause.showsHelp()) {
            goal.forEach(text -> panel.addAll(List.of(text, "")));
            panel.addAll(helpLines(keyboard));
            panel.addAll(pause.isOn() ? List.of("The game is paused while this help shows") : List.of());
        }
        if (showsStatistics) {
            panel.addAll(statistics.get().lines().toList());
        }
        List<String> lower =
                new ArrayList<>(System.nanoTime() - noticeEnd < 0 && !pause.showsHelp() ? notice : List.of());
        if (pause.isOn()) {
            lower.removeAll(goal); // The banner has it.
        } else {
            lower.addAll(prompt);
        }
        return new Captions(panel, pause.isOn() && !pause.showsHelp() ? bannerWithPause(goal) : banner, lower);
    }

    /** A banner takes the place of the goal. */
    private List<String> bannerWithPause(List<String> goal) {
        List<String> lines = new ArrayList<>(List.of("Paused"));
        lines.addAll(banner.isEmpty() ? goal : banner);
        lines.add(
                pause.isByKey()
                        ? keyboard.keyMap().describe(Control.PAUSE) + ": go on"
                        : "Click here, or move, to go on");
        return lines;
    }

    /** Lists the controls that have a key, and that the view does not ignore. */
    static List<String> helpLines(KeyTracker keyboard) {
        KeyMap keys = keyboard.keyMap();
        List<String> lines = new ArrayList<>();
        for (Control control : Control.values()) {
            if (!keyboard.isIgnored(control) && !keys.keyCodes(control).isEmpty()) {
                lines.add(String.format(Locale.ROOT, "%-10s %s", keys.describe(control), control.description));
            }
        }
        lines.add("Click to look around with the mouse"
                + (keyboard.isIgnored(Control.SWING) ? "" : ", and again to swing"));
        return lines;
    }
}
