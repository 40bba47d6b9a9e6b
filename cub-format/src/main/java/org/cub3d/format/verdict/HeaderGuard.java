package org.cub3d.format.verdict;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.check.Document;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.CellOption;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.StrictParser;
import org.cub3d.format.syntax.Values;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.cub3d.format.texture.NamedTexture;

/** The part of {@link FixGuard} that protects the header. */
final class HeaderGuard {
    private final Document file;
    private final Lines lines;
    private final boolean keepsExtensions;
    private final boolean allowsSpacesInPaths;

    HeaderGuard(Document file, boolean keepsExtensions, boolean allowsSpacesInPaths) {
        this.keepsExtensions = keepsExtensions;
        this.file = file;
        this.lines = file.lines();
        this.allowsSpacesInPaths = allowsSpacesInPaths;
    }

    /** The changes must be in text order. */
    boolean keepsLines(List<Edits.Change> changes) {
        List<Entry> touched = changes.stream()
                .flatMapToInt(change -> IntStream.rangeClosed(
                        lines.lineAt(change.from()), lines.lineAt(Math.max(change.from(), change.to() - 1))))
                .distinct()
                .filter(file.kinds().identifiers::get)
                .mapToObj(line -> requireNonNull(Entry.parse(lines, line)))
                .toList();
        if (touched.isEmpty()) {
            return true;
        }
        Lines rewritten = new Lines(rewrittenLines(changes));
        List<Entry> kept = IntStream.range(0, rewritten.count())
                .mapToObj(line -> Entry.parse(rewritten, line))
                .filter(Objects::nonNull)
                .toList();
        Set<String> keptLines = kept.stream().map(HeaderGuard::meaningOf).collect(Collectors.toSet());
        Set<String> keptOptions = kept.stream().flatMap(HeaderGuard::optionsOf).collect(Collectors.toSet());
        return touched.stream()
                .allMatch(entry -> keptLines.contains(meaningOf(entry))
                        || repeatsAnEarlierLine(entry)
                        || (!isValidByItself(entry) && optionsOf(entry).allMatch(keptOptions::contains)));
    }

    /** Returns every line that the changes touch, as it will be after them. */
    private String rewrittenLines(List<Edits.Change> changes) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        int endOfLine = 0;
        for (Edits.Change change : changes) {
            if (change.from() >= endOfLine) {
                text.append(lines.text(), copied, endOfLine).append('\n');
                copied = Math.max(endOfLine, Math.min(change.from(), lines.start(lines.lineAt(change.from()))));
            }
            text.append(lines.text(), copied, change.from()).append(change.text());
            copied = change.to();
            // A line that only follows a change is not counted as kept, since another fix may be about to delete it.
            boolean endsLine =
                    lines.lineAt(change.from()) < lines.lineAt(copied) && copied == lines.start(lines.lineAt(copied));
            endOfLine = endsLine ? copied : Math.max(copied, lines.terminatorStart(lines.lineAt(copied)));
        }
        return text.append(lines.text(), copied, endOfLine).toString();
    }

    private static String meaningOf(Entry entry) {
        return entry.identifier() + " " + entry.value().text().replaceAll("[ \t]", "");
    }

    /** Returns the value of each option, or its name if it has none. A fix may correct how the rest is spelt. */
    private static Stream<String> optionsOf(Entry entry) {
        return entry.identifier() != Identifier.CELL
                ? Stream.empty()
                : Stream.of(entry.value().text().split("[ \t]+"))
                        .skip(1)
                        .takeWhile(word -> !word.startsWith("//") && !word.startsWith("#"))
                        .filter(word ->
                                word.contains("=") || CellOption.meantBy(word).isPresent())
                        .map(word -> word.replaceFirst("^[^=:]*[=:]", ""));
    }

    private boolean repeatsAnEarlierLine(Entry entry) {
        Header header = file.header();
        return header.duplicateLines.get(entry.line())
                && Stream.of(
                                header.entries().stream(),
                                header.replacedColors.values().stream(),
                                header.cellLines().stream().map(line -> line.entry))
                        .flatMap(Function.identity())
                        .anyMatch(first -> meaningOf(first).equals(meaningOf(entry)));
    }

    private boolean isValidByItself(Entry entry) {
        if (entry.identifier() == Identifier.CELL) {
            CellLine line = CellLine.parse(entry);
            return line.mistake() == null
                    && opens(line.look().text())
                    && line.kind().ceilingPath().stream().allMatch(this::opens);
        }
        String value = entry.value().text();
        return (keepsExtensions || !entry.isExtension())
                && StrictParser.hasValidValue(entry)
                && (!entry.hasPath() || (opens(value) && (allowsSpacesInPaths || Values.isOneWord(value))));
    }

    /** A path that was not tried is given the benefit of the doubt. */
    private boolean opens(String path) {
        NamedTexture texture = file.textures().byPath().get(path);
        return texture == null || texture.file().openError() == null || texture.isBuiltIn();
    }
}
