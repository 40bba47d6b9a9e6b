package org.cub3d.tools.playtest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.tools.output.JsonLine;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.playtest.judge.Finding;
import org.cub3d.tools.playtest.judge.Finding.Status;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.jspecify.annotations.Nullable;

/** The result of a playtest, as text for people or as JSON. */
public final class PlaytestReport {
    public static final String NO_ROOM = "the room never appeared";
    public static final String HOW_TO_LOCATE = "to see where it crashes, run cub3D evaluate in the project's folder";

    private static final int MAX_OUTPUT_LINES = 8;

    /** A finding, with the file of its picture and the command that repeats it. */
    public record Entry(Finding finding, @Nullable Path picture, String command) {}

    private final Map<GameCheck, List<Entry>> entries = new EnumMap<>(GameCheck.class);
    private final Path folder;

    private final List<String> setup;
    private final boolean namesFaces;

    PlaytestReport(Set<GameCheck> checks, List<String> setup, Path folder, boolean namesFaces) {
        this.folder = folder;
        this.setup = setup;
        this.namesFaces = namesFaces;
        checks.forEach(check -> entries.put(check, new ArrayList<>()));
    }

    /** Adds a finding, and saves its picture. */
    void add(Finding finding, String command) throws IOException {
        List<Entry> ofCheck = entries.computeIfAbsent(finding.check(), check -> new ArrayList<>());
        Path file = null;
        if (finding.picture() != null) {
            file = folder.resolve(finding.check().code() + "-" + (ofCheck.size() + 1) + ".png");
            Evidence.save(finding, finding.picture(), namesFaces, file);
        }
        ofCheck.add(new Entry(finding, file, command));
    }

    public List<Entry> entries() {
        return entries.values().stream().flatMap(List::stream).toList();
    }

    /** Returns what was found out about the program's needs, as one sentence each. */
    public List<String> setup() {
        return setup;
    }

    public boolean hasFailures() {
        return count(Status.FAILED) > 0;
    }

    private long count(Status status) {
        return entries.values().stream()
                .filter(ofCheck -> statusOf(ofCheck) == status)
                .count();
    }

    private static Status statusOf(List<Entry> ofCheck) {
        return ofCheck.stream()
                .map(entry -> entry.finding().status())
                .max(Comparator.naturalOrder())
                .orElse(Status.PASSED);
    }

    private static String word(Status status) {
        return status.name().toLowerCase(Locale.ROOT);
    }

    public boolean keepsFiles() {
        return count(Status.PASSED) < entries.size();
    }

    public String text() {
        List<String> lines = new ArrayList<>(setup);
        entries.forEach((check, ofCheck) -> {
            Status status = statusOf(ofCheck);
            lines.add(String.format(
                    Locale.ROOT, "%-10s %s", status == Status.FAILED ? "FAILED" : word(status), check.code()));
            // If there was no window, that says all there is to say about the other checks.
            if (check == GameCheck.WINDOW
                    || statusOf(entries.getOrDefault(GameCheck.WINDOW, List.of())) != Status.FAILED) {
                ofCheck.forEach(entry -> addDetails(entry, lines));
            }
        });
        if (keepsFiles()) {
            lines.add("The maps and the pictures are kept in " + folder);
        }
        String totals = Stream.of(Status.PASSED, Status.FAILED, Status.NOTED, Status.UNDECIDED)
                .map(status -> count(status) + " " + word(status))
                .collect(Collectors.joining(", "));
        lines.add(entries.size() + (entries.size() == 1 ? " check: " : " checks: ") + totals);
        return lines.stream().map(line -> SafeText.escape(line) + "\n").collect(Collectors.joining());
    }

    private static void addDetails(Entry entry, List<String> lines) {
        Finding finding = entry.finding();
        addField("expected:", finding.expected(), lines);
        addField(
                finding.isFailure() ? "seen:" : finding.status() == Status.NOTED ? "note:" : "could not tell:",
                finding.seen(),
                lines);
        finding.output().stream().limit(MAX_OUTPUT_LINES).forEach(line -> addField("", "> " + line, lines));
        addField(finding.isFailure() ? "likely cause:" : "", finding.cause(), lines);
        if (entry.picture() != null) {
            addField(
                    "picture:",
                    entry.picture() + (finding.viewpoint() == null ? "" : " (yours is on the left)"),
                    lines);
        }
        if (finding.status() != Status.NOTED) {
            addField("repeat:", entry.command(), lines);
            lines.add("");
        }
    }

    private static void addField(String label, String text, List<String> lines) {
        String shownLabel = label;
        for (String line : text.lines().toList()) {
            lines.add(String.format(Locale.ROOT, "    %-15s %s", shownLabel, line));
            shownLabel = "";
        }
    }

    // Scripts rely on the fields of these three, which docs/playtest.md lists.
    record JsonReport(
            long passed,
            long failed,
            long noted,
            long undecided,
            @Nullable String folder,
            List<JsonCheck> checks,
            List<String> setup) {}

    record JsonCheck(String check, String status, List<JsonFinding> findings) {}

    record JsonFinding(
            String status,
            String expected,
            String seen,
            String cause,
            List<String> output,
            @Nullable String picture,
            String command) {}

    public String json() {
        List<JsonCheck> checks = entries.entrySet().stream()
                .map(check -> new JsonCheck(
                        check.getKey().code(),
                        word(statusOf(check.getValue())),
                        check.getValue().stream().map(PlaytestReport::json).toList()))
                .toList();
        return JsonLine.of(new JsonReport(
                count(Status.PASSED),
                count(Status.FAILED),
                count(Status.NOTED),
                count(Status.UNDECIDED),
                keepsFiles() ? folder.toString() : null,
                checks,
                setup));
    }

    private static JsonFinding json(Entry entry) {
        Finding finding = entry.finding();
        return new JsonFinding(
                word(finding.status()),
                finding.expected(),
                finding.seen(),
                finding.cause(),
                finding.output(),
                entry.picture() == null ? null : entry.picture().toString(),
                entry.command());
    }
}
