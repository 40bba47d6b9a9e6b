package org.cub3d.format;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Collectors;
import org.cub3d.format.check.Explanation;

/** All that is said of a small file, in a few lines. A tilde ends a line of the file, and backslashes escape. */
final class Snapshot {
    private static final String CANONICAL_HEADER = Samples.WALLS + "\n" + Samples.COLORS + "\n";

    private Snapshot() {}

    static Path file(String name) {
        return Path.of("src/test/snapshots", name);
    }

    /** What was recorded under a name. With {@code -Dcub3d.updateSnapshots}, that is first replaced. */
    static byte[] recorded(String name, byte[] actual) throws IOException {
        if (System.getProperty("cub3d.updateSnapshots") != null) {
            Files.write(file(name), actual);
        }
        return Files.readAllBytes(file(name));
    }

    /** The question is a dialect and a file, such as {@code bonus {header}111~1N1~111~}. */
    static String answer(String question) {
        String[] parts = question.split(" ", 2);
        CubReader reader = Samples.TEXT.dialect(Dialect.valueOf(parts[0].toUpperCase(Locale.ROOT)));
        String text = expand(parts[1]);
        Result result = reader.parse("a.cub", text);
        StringBuilder out = new StringBuilder();
        for (Diagnostic fault : result.diagnostics()) {
            out.append("  "
                    + fault.position()
                            .map(at -> range(at, fault.endPosition().orElseThrow()) + " ")
                            .orElse("")
                    + fault.severity().code() + "[" + fault.rule().code() + "] " + fault.message()
                    + fault.relatedPosition()
                            .map(at -> " (see " + range(at, at) + ")")
                            .orElse("")
                    + "\n    help: " + fault.help() + "\n");
            fault.fix().ifPresent(fix -> out.append("    " + describe(fix) + "\n"));
        }
        Repair repair = reader.fixText("a.cub", text, Fixes.ALL);
        if (repair.isChanged()) {
            out.append("  fixed: " + abbreviate(repair.text()) + "\n");
        }
        result.scene()
                .ifPresent(scene -> out.append(
                        "  " + result.strictestDialect().orElseThrow().code() + " scene: "
                                + abbreviate(Cub.write(scene).replace(CANONICAL_HEADER, Samples.HEADER)) + "\n"));
        return out.toString();
    }

    private static String describe(Fix fix) {
        return fix.edits().stream()
                .map(edit -> range(edit.start(), edit.end()) + " '" + abbreviate(edit.text()) + "'")
                .collect(Collectors.joining(", ", fix.safe() ? "safe: " : "guess: ", ""));
    }

    private static String range(Position start, Position end) {
        String from = start.line() + ":" + start.column();
        return start.equals(end)
                ? from
                : from + "-" + (start.line() == end.line() ? "" : end.line() + ":") + end.column();
    }

    static String expand(String abbreviated) {
        return Explanation.expand(abbreviated
                .replace('~', '\n')
                .replace("\\z", "\u200B")
                .replace("\\b", "\uFEFF")
                .replace("\\_", "\u00A0")
                .translateEscapes());
    }

    static String abbreviate(String text) {
        return text.replace("\\", "\\\\")
                .replace(Samples.HEADER, "{header}")
                .replace(Explanation.expand("{others}"), "{others}")
                .replace(Samples.WALLS, "{walls}")
                .replace(Samples.COLORS, "{colours}")
                .replace("\t", "\\t")
                .replace("\r", "\\r")
                .replace("\u200B", "\\z")
                .replace("\uFEFF", "\\b")
                .replace("\u00A0", "\\_")
                .replace('\n', '~')
                .replaceFirst(" $", "\\\\s");
    }
}
