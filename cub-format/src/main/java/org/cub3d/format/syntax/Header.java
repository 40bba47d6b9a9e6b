package org.cub3d.format.syntax;

import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/** Which line gives each identifier its value, and which lines give nothing. */
public final class Header {
    /** A second colour on the line of the first: {@code F 1,2,3 C 4,5,6}. */
    private static final Pattern SECOND_COLOR = Pattern.compile("(?<=\\d)[ \t]++([FC])[ \t]++(?=\\d)");

    /** Lines that repeat an identifier, or a CELL line's character. */
    public final BitSet repeats = new BitSet();

    /** Lines that mean nothing. */
    public final BitSet strays;

    /** Colours that give way to a texture under another name, as {@code F} does to {@code FT}. */
    public final Map<Identifier, Entry> displaced = new EnumMap<>(Identifier.class);

    /** CELL lines that define nothing. */
    public final BitSet voidCellLines = new BitSet();

    private final Lines lines;
    private final Map<Identifier, Entry> entries = new EnumMap<>(Identifier.class);
    private final Map<Character, CellLine> cellLines = new LinkedHashMap<>();

    /** Exact lines are read first, so that a guess never takes the place of an identifier that is really there. */
    public Header(Lines lines, LineKinds kinds) {
        this.lines = lines;
        this.strays = (BitSet) kinds.unknown.clone();
        kinds.identifiers.stream().forEach(line -> readExact(Objects.requireNonNull(Entry.on(lines, line))));
        List.copyOf(entries.values()).forEach(this::readRestOfValue);
        kinds.unknown.stream()
                .filter(strays::get)
                .forEach(line -> Respelling.plain(lines, line).ifPresent(this::takeIfFree));
        kinds.unknown.stream()
                .filter(strays::get)
                .takeWhile(line -> !missing().isEmpty())
                .forEach(line -> Respelling.nearest(lines, line, missing()).ifPresent(this::takeIfFree));
        takeSpriteForSouth(kinds);
        repeats.stream()
                .takeWhile(line -> !missing().isEmpty())
                .boxed()
                .toList()
                .forEach(this::takeRepeatForMissing);
        cellLines.values().forEach(this::checkReferences);
    }

    public @Nullable Entry get(Identifier identifier) {
        return entries.get(identifier);
    }

    /** All but the CELL lines. */
    public Collection<Entry> entries() {
        return entries.values();
    }

    public Collection<CellLine> cellLines() {
        return cellLines.values();
    }

    public @Nullable CellLine cellLine(char symbol) {
        return cellLines.get(symbol);
    }

    /** The CELL line on a line, whether or not it counts. */
    public CellLine readCellLine(int line) {
        return new CellLine(Objects.requireNonNull(Entry.on(lines, line)));
    }

    public Legend legend() {
        return new Legend(cellLines.values().stream()
                .map(line -> Objects.requireNonNull(line.kind()))
                .toList());
    }

    public List<Identifier> missing() {
        return Identifier.REQUIRED.stream()
                .filter(identifier -> !entries.containsKey(identifier))
                .toList();
    }

    public Optional<String> path(Identifier identifier) {
        return Optional.ofNullable(entries.get(identifier))
                .filter(Entry::hasPath)
                .map(entry -> entry.value().text());
    }

    private void readExact(Entry entry) {
        if (entry.identifier() != Identifier.CELL) {
            repeats.set(entry.line(), entries.putIfAbsent(entry.identifier(), entry) != null);
            return;
        }
        CellLine line = new CellLine(entry);
        CellKind kind = line.kind();
        voidCellLines.set(entry.line(), kind == null);
        repeats.set(entry.line(), kind != null && cellLines.putIfAbsent(kind.symbol(), line) != null);
    }

    private void readRestOfValue(Entry entry) {
        int next = entry.line() + 1;
        if (entry.value().isEmpty()
                && strays.get(next)
                && Values.isOneWord(lines.content(next))
                && entry.identifier().suits(lines.content(next))) {
            strays.clear(next);
            entries.put(entry.identifier(), entry.withValue(Span.ofLine(lines, next), Entry.Form.STRANDED));
        } else if (entry.hasColor()) {
            Span value = entry.value();
            Matcher second = SECOND_COLOR.matcher(value.text());
            Identifier other = entry.identifier() == Identifier.F ? Identifier.C : Identifier.F;
            if (second.find() && second.group(1).equals(other.name()) && !entries.containsKey(other)) {
                entries.put(entry.identifier(), entry.withValue(value.part(0, second.start()), Entry.Form.EXACT));
                entries.put(
                        other,
                        new Entry(
                                other,
                                Entry.Form.CROWDED,
                                value.part(second.start(1), second.end(1)),
                                value.part(second.start(), second.end()),
                                value.part(second.end(), value.text().length())));
            }
        }
    }

    private void takeIfFree(Entry meant) {
        Identifier identifier = meant.identifier();
        Entry given = entries.get(identifier);
        boolean taken;
        if (identifier == Identifier.CELL) {
            CellLine line = new CellLine(meant);
            CellKind kind = line.kind();
            taken = kind != null && cellLines.putIfAbsent(kind.symbol(), line) == null;
        } else if (given != null
                && given.form() == Entry.Form.EXACT
                && given.hasColor()
                && meant.form() == Entry.Form.GUESSED
                && meant.hasPath()
                && !sharesLine(given)) {
            displaced.put(identifier, given);
            entries.put(identifier, meant);
            taken = true;
        } else {
            taken = entries.putIfAbsent(identifier, meant) == null;
        }
        strays.set(meant.line(), !taken);
    }

    private boolean sharesLine(Entry entry) {
        return entry.value().to() < lines.end(entry.line());
    }

    private void takeSpriteForSouth(LineKinds kinds) {
        Entry sprite = entries.get(Identifier.S);
        if (sprite != null
                && !entries.containsKey(Identifier.SO)
                && Identifier.SO.suits(sprite.value().text())
                && sprite.form() != Entry.Form.STRANDED
                && kinds.rows.stream().noneMatch(row -> lines.content(row).indexOf(Cell.SPRITE.symbol()) >= 0)) {
            entries.remove(Identifier.S);
            entries.put(Identifier.SO, sprite.as(Identifier.SO, Entry.Form.GUESSED));
        }
    }

    private void takeRepeatForMissing(int line) {
        Entry repeat = Objects.requireNonNull(Entry.on(lines, line));
        Identifier typed = repeat.identifier();
        String value = repeat.value().text();
        missing().stream()
                .filter(meant -> !repeat.isExtension() && meant.isWall() == typed.isWall() && meant.suits(value))
                .min(Comparator.comparing(
                        meant -> !value.toUpperCase(Locale.ROOT).contains(String.valueOf(meant.surface))))
                .ifPresent(meant -> {
                    repeats.clear(line);
                    entries.put(meant, repeat.as(meant, Entry.Form.REPEATED));
                });
    }

    private void checkReferences(CellLine line) {
        CellKind kind = Objects.requireNonNull(line.kind());
        kind.key().ifPresent(key -> checkReference(line, "key", key, CellKind.Type.KEY, CellLine.Defect.NO_SUCH_KEY));
        kind.jamb()
                .ifPresent(
                        wall -> checkReference(line, "jamb", wall, CellKind.Type.WALL, CellLine.Defect.NO_SUCH_JAMB));
    }

    private void checkReference(CellLine line, String option, char symbol, CellKind.Type type, CellLine.Defect defect) {
        CellLine named = cellLines.get(symbol);
        if (named == null || Objects.requireNonNull(named.kind()).type() != type) {
            line.dropReference(option, defect, named == null || named.flaw() == null);
        }
    }
}
