package org.cub3d.swing.view;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Keeps track of which text a view shows: the help and statistics panels, the banner and the latest notice. */
final class TextOverlay {
    private static final Duration NOTICE_DURATION = Duration.ofMillis(2500);

    private boolean showsHelp;
    private boolean showsStatistics;
    private List<String> banner = List.of();
    private String notice = "";

    /** When the notice disappears, on the clock of {@link System#nanoTime}. */
    private long noticeEnd = System.nanoTime();

    void toggleHelp() {
        showsHelp = !showsHelp;
    }

    void toggleStatistics() {
        showsStatistics = !showsStatistics;
    }

    void showNotice(String text) {
        notice = text;
        noticeEnd = System.nanoTime() + NOTICE_DURATION.toNanos();
    }

    void setBanner(String text) {
        banner = text.lines().toList();
    }

    String banner() {
        return String.join("\n", banner);
    }

    /** Returns the text to draw now. A notice takes the place of the door prompt for as long as it lasts. */
    Captions captions(KeyMap keys, Supplier<String> statistics, List<String> doorPrompt) {
        List<String> panel = new ArrayList<>();
        if (showsHelp) {
            panel.addAll(helpLines(keys));
        }
        if (showsStatistics) {
            panel.addAll(statistics.get().lines().toList());
        }
        boolean showsNotice = System.nanoTime() - noticeEnd < 0;
        return new Captions(panel, banner, showsNotice ? List.of(notice) : doorPrompt);
    }

    static List<String> helpLines(KeyMap keys) {
        List<String> lines = new ArrayList<>();
        for (Control control : Control.values()) {
            lines.add(String.format(Locale.ROOT, "%-13s %s", control.code(), keys.describe(control)));
        }
        lines.add("Click to capture the mouse");
        return lines;
    }
}
