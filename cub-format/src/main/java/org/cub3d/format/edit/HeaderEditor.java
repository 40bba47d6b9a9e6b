package org.cub3d.format.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.CellKind;
import org.cub3d.format.option.KindOptions;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.TrailingComment;
import org.jspecify.annotations.Nullable;

/** Sets or removes one header line. A new line takes its place, its indentation and its spacing from the others. */
public final class HeaderEditor {
    private static final Pattern CELL_SPACING = Pattern.compile("\\S+([ \t]+)\\S+([ \t]+).*");

    private final Syntax syntax;
    private final Lines lines;
    private final Edits edits;

    public HeaderEditor(Syntax syntax) {
        this.syntax = syntax;
        this.lines = syntax.lines();
        this.edits = new Edits(lines, Integer.MAX_VALUE);
    }

    /**
     * Returns an identifier's value, without any comment. A line that was only guessed to be its line does not count.
     */
    public Optional<Span> valueOf(Identifier identifier) {
        return entryOf(identifier).map(HeaderEditor::valueOf);
    }

    private Optional<Entry> entryOf(Identifier identifier) {
        return Optional.ofNullable(syntax.header().get(identifier))
                .filter(entry -> entry.form() != Entry.Form.GUESSED && entry.form() != Entry.Form.REASSIGNED_DUPLICATE);
    }

    private static Span valueOf(Entry entry) {
        Span value = entry.value();
        return switch (entry.identifier()) {
            case TITLE, GOAL -> value;
            case CELL ->
                value.part(
                        0,
                        TrailingComment.beforeAny(CellLine.parse(entry).look()).to() - value.from());
            default -> TrailingComment.beforeAny(value);
        };
    }

    /** Returns the kinds that the CELL lines define. A comment after a look does not hide it. */
    public List<CellKind> kinds() {
        return syntax.header().cellLines().stream().map(HeaderEditor::kindOf).toList();
    }

    private static CellKind kindOf(CellLine line) {
        String look = TrailingComment.beforeAny(line.look()).text();
        return isLook(line, look) ? line.kind().withLook(look) : line.kind();
    }

    private static String lookOf(CellKind kind) {
        return kind.texturePath().orElseGet(() -> ColorValue.format(kind.color().orElseThrow()));
    }

    private static boolean isLook(CellLine line, String look) {
        return ColorValue.parse(look).isPresent() || CellLook.isPath(line.kind().type(), look);
    }

    public Lines set(Identifier identifier, String value) {
        entryOf(identifier).ifPresentOrElse(entry -> replace(entry, value), () -> add(identifier, value));
        return finish();
    }

    public Lines define(CellKind kind) {
        CellLine old = syntax.header().cellLine(kind.symbol());
        if (old == null) {
            List<CellLine> others = List.copyOf(syntax.header().cellLines());
            add(
                    Identifier.CELL,
                    spacedLike(others.isEmpty() ? null : others.get(others.size() - 1), kind, lookOf(kind)));
        } else if (old.mistake() != null || !old.kind().equals(kind)) {
            String oldLook = TrailingComment.beforeAny(old.look()).text();
            // What stands in for a look with a mistake must not be written over it.
            boolean keepsLook =
                    !oldLook.isEmpty() && !isLook(old, oldLook) && lookOf(kind).equals(lookOf(old.kind()));
            replace(old.entry, spacedLike(old, kind, keepsLook ? oldLook : lookOf(kind)));
        }
        return finish();
    }

    /** Where a legend is written as a table, the word after the kind stays in its column. */
    private static String spacedLike(@Nullable CellLine model, CellKind kind, String look) {
        String type = kind.type().code();
        String rest = KindOptions.of(kind) + look;
        Matcher spacing =
                CELL_SPACING.matcher(model == null ? "" : model.entry.value().text());
        if (!spacing.matches()) {
            return kind.symbol() + " " + type + " " + rest;
        }
        String gap = spacing.group(2);
        int width = spacing.end(2) - spacing.end(1) - type.length();
        return kind.symbol()
                + spacing.group(1)
                + type
                + (gap.matches("  +") ? " ".repeat(Math.max(1, width)) : gap)
                + rest;
    }

    private void replace(Entry entry, String value) {
        Span old = valueOf(entry);
        boolean touchesWord = old.from() == entry.word().to() && old.isEmpty();
        boolean touchesComment = old.to() < entry.value().to()
                && lines.skipBlanks(old.to(), entry.value().to()) == old.to();
        edits.replace(old, (touchesWord ? " " : "") + value + (touchesComment ? " " : ""));
    }

    private void add(Identifier identifier, String value) {
        List<Entry> others = exactEntries().filter(this::isAboveMap).toList();
        Optional<Entry> before = others.stream()
                .filter(other -> other.identifier().compareTo(identifier) <= 0)
                .max(Comparator.comparing(Entry::identifier).thenComparingInt(Entry::line));
        Optional<Entry> model = before.or(() -> others.stream().findFirst());
        int above = before.map(entry -> lastLineOf(entry) + 1)
                .or(() -> model.map(Entry::line))
                .orElseGet(syntax.kinds()::endOfHeader);
        String indentation = model.map(
                        entry -> text(lines.start(entry.line()), entry.word().from()))
                .orElse("");
        edits.insertLine(
                above,
                indentation
                        + identifier
                        + model.map(entry -> gapLike(entry, others, identifier)).orElse(" ")
                        + value);
    }

    private int lastLineOf(Entry line) {
        return entryOf(line.identifier())
                .filter(entry -> entry.line() == line.line())
                .orElse(line)
                .value()
                .line();
    }

    /** Values are in a column if two identifiers of different lengths have them equally far from their start. */
    private String gapLike(Entry model, List<Entry> others, Identifier identifier) {
        String gap = text(model.word().to(), model.prefix().to());
        int column = model.prefix().text().length();
        boolean isAligned = gap.matches(" +")
                && others.stream()
                        .anyMatch(other -> other.prefix().text().length() == column
                                && other.word().text().length()
                                        != model.word().text().length());
        return isAligned ? " ".repeat(Math.max(1, column - identifier.name().length())) : gap.isEmpty() ? " " : gap;
    }

    private boolean isAboveMap(Entry entry) {
        return syntax.kinds().rows.previousSetBit(entry.line()) < 0;
    }

    private Stream<Entry> exactEntries() {
        return syntax.kinds().identifiers.stream()
                .mapToObj(line -> Entry.parse(lines, line))
                .filter(Objects::nonNull);
    }

    /** Removes the identifier's line, and any that repeat it. */
    public Lines remove(Identifier identifier) {
        Optional<Entry> used = entryOf(identifier);
        used.ifPresent(this::delete);
        exactEntries()
                .filter(entry -> entry.identifier() == identifier
                        && used.filter(own -> own.line() == entry.line()).isEmpty())
                .forEach(this::delete);
        return finish();
    }

    public Lines undefine(char symbol) {
        Stream.concat(
                        Stream.ofNullable(syntax.header().cellLine(symbol)),
                        exactEntries()
                                .filter(entry -> entry.identifier() == Identifier.CELL)
                                .map(CellLine::parse))
                .filter(line -> line.character.text().equals(String.valueOf(symbol)))
                .forEach(line -> delete(line.entry));
        return finish();
    }

    /** A comment, or another entry, that shares the line stays. */
    private void delete(Entry entry) {
        int last = entry.value().line();
        int rest = lines.skipBlanks(valueOf(entry).to(), lines.contentEnd(last));
        if (entry.form() == Entry.Form.SECOND_ON_LINE || rest < lines.contentEnd(last)) {
            edits.replace(entry.prefix().from(), rest, "");
        } else {
            deleteLines(lines, entry.line(), last - entry.line() + 1, edits);
        }
    }

    /** A text that did not end with a line break still does not. */
    static void deleteLines(Lines lines, int first, int count, Edits edits) {
        int end = lines.start(first + count);
        boolean isUnterminated = first > 0 && lines.terminatorStart(first + count - 1) == end;
        edits.replace(isUnterminated ? lines.terminatorStart(first - 1) : lines.start(first), end, "");
    }

    private String text(int from, int to) {
        return lines.text().substring(from, to);
    }

    private Lines finish() {
        return lines.with(edits.changes());
    }
}
