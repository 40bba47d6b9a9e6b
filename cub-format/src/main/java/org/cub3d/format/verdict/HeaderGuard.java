package org.cub3d.format.verdict;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.check.Document;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.StrictParser;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.cub3d.format.texture.NamedTexture;
import org.cub3d.format.value.Values;

/** The part of {@link FixGuard} that protects the header. */
final class HeaderGuard {
    private static final Pattern BLANKS_BESIDE_COMMA = Pattern.compile("(?<! ) *+, *+");
    private static final Pattern PART_OF_COLOR = Pattern.compile("(?i)rgb.*|0x\\p{XDigit}++|[\\d,OlI]++");

    private final Set<String> linesInEffect;
    private final Document file;
    private final Lines lines;
    private final boolean keepsExtensions;
    private final boolean allowsSpacesInPaths;

    HeaderGuard(Document file, boolean keepsExtensions, boolean allowsSpacesInPaths) {
        this.keepsExtensions = keepsExtensions;
        this.file = file;
        this.lines = file.lines();
        Header header = file.header();
        this.linesInEffect = Stream.of(
                        header.entries().stream(),
                        header.replacedColors.values().stream(),
                        header.cellLines().stream().map(line -> line.entry))
                .flatMap(Function.identity())
                .map(HeaderGuard::meaningOf)
                .collect(Collectors.toSet());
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
        // A fix may correct a word of a CELL line or move it, but not remove it.
        return touched.stream()
                        .allMatch(entry -> keptLines.contains(meaningOf(entry))
                                || repeatsAnEarlierLine(entry)
                                || !isValidByItself(entry))
                && kept.stream().mapToLong(HeaderGuard::countWords).sum()
                        >= touched.stream()
                                .filter(entry -> !repeatsAnEarlierLine(entry))
                                .mapToLong(HeaderGuard::countWords)
                                .sum();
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
        return entry.identifier() + " "
                + BLANKS_BESIDE_COMMA
                        .matcher(entry.value().text().replace('\t', ' '))
                        .replaceAll(",");
    }

    /** Counts the words of a CELL line that are not part of a colour or a comment. Any of them may be an option. */
    private static long countWords(Entry entry) {
        return entry.identifier() != Identifier.CELL
                ? 0
                : Stream.of(entry.value().text().split("[ \t]+"))
                        .skip(1)
                        .takeWhile(word -> !word.startsWith("//") && !word.startsWith("#"))
                        .filter(word -> word.chars().anyMatch(Character::isLetter)
                                && !PART_OF_COLOR.matcher(word).matches())
                        .count();
    }

    private boolean repeatsAnEarlierLine(Entry entry) {
        return file.header().duplicateLines.get(entry.line()) && linesInEffect.contains(meaningOf(entry));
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
