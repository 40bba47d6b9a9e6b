package org.cub3d.format.syntax;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.HeightTable;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.grid.Teleporters;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.option.CellOptions;
import org.cub3d.format.option.KindOptions;
import org.cub3d.format.option.OptionSyntax;
import org.cub3d.format.value.TrailingComment;
import org.cub3d.format.value.Values;
import org.jspecify.annotations.Nullable;

/** The header of a file: the entry that is in effect for each identifier, and the CELL lines. */
public final class Header {
    // These four are empty in a well-formed file.

    /** Lines that repeat an identifier, or the character of an earlier CELL line. */
    public final BitSet duplicateLines = new BitSet();

    /** Lines that recovery could make nothing of. */
    public final BitSet ignoredLines = new BitSet();

    /** CELL lines that define nothing, because their character is missing or not allowed. */
    public final BitSet unusableCellLines = new BitSet();

    /** Colour entries that were replaced by a texture under another name, as {@code F} is by {@code FT}. */
    public final Map<Identifier, Entry> replacedColors = new EnumMap<>(Identifier.class);

    private final Map<Identifier, Entry> entries = new EnumMap<>(Identifier.class);
    private final Map<Character, CellLine> cellLines = new LinkedHashMap<>();

    /** Adds an entry other than a CELL line. Returns false, and adds nothing, if its identifier already has one. */
    public boolean add(Entry entry) {
        return entries.putIfAbsent(entry.identifier(), entry) == null;
    }

    /** Adds a CELL line. Returns false, and adds nothing, if it defines no character or one that is already defined. */
    public boolean add(CellLine line) {
        return line.definesKind() && cellLines.putIfAbsent(line.kind().symbol(), line) == null;
    }

    /** Adds an entry, replacing any that its identifier already has. */
    public void put(Entry entry) {
        entries.put(entry.identifier(), entry);
    }

    public void remove(Identifier identifier) {
        entries.remove(identifier);
    }

    public @Nullable Entry get(Identifier identifier) {
        return entries.get(identifier);
    }

    /** Returns every entry except the CELL lines. */
    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    /** Returns the CELL lines that are in effect. Each of them defines a kind. */
    public Collection<CellLine> cellLines() {
        return cellLines.values();
    }

    public @Nullable CellLine cellLine(char symbol) {
        return cellLines.get(symbol);
    }

    /** Returns whether a header line says what a character other than 0, 1, N, S, E, W and space looks like. */
    public boolean defines(int symbol) {
        return (Legend.canDefine(symbol) && cellLines.containsKey((char) symbol))
                || (symbol == Cell.DOOR.symbol() && entries.containsKey(Identifier.DO))
                || (symbol == Cell.SPRITE.symbol() && entries.containsKey(Identifier.S));
    }

    public Legend legend() {
        return new Legend(cellLines.values().stream().map(CellLine::kind).toList());
    }

    /** Returns the required identifiers that have no entry. */
    public List<Identifier> missing() {
        return Identifier.REQUIRED.stream()
                .filter(identifier -> !entries.containsKey(identifier))
                .toList();
    }

    /** Returns the texture path that an identifier is given, if any. */
    public Optional<String> path(Identifier identifier) {
        return Optional.ofNullable(entries.get(identifier))
                .filter(Entry::hasPath)
                .map(entry -> entry.value().text());
    }

    /** Returns whether the sky is the default ceiling. That takes both {@code C sky} and a SKY line. */
    public boolean hasSkyCeiling() {
        Entry ceiling = entries.get(Identifier.C);
        return entries.containsKey(Identifier.SKY)
                && ceiling != null
                && !ceiling.hasPath()
                && TrailingComment.strip(ceiling.value()).equalsIgnoreCase(Values.SKY);
    }

    /** Returns the value of the HEIGHT line, or the usual height if that is missing or invalid. */
    public double defaultHeight() {
        return Optional.ofNullable(entries.get(Identifier.HEIGHT))
                .flatMap(entry -> OptionSyntax.WALL_HEIGHT.parse().apply(TrailingComment.strip(entry.value())))
                .map(OptionalDouble::getAsDouble)
                .orElse(HeightTable.USUAL_HEIGHT);
    }

    public HeightTable heights() {
        return new HeightTable(legend(), defaultHeight(), hasSkyCeiling());
    }

    /**
     * Checks each option that depends on another line or option, and drops it if that is missing or of the wrong kind.
     */
    public void checkReferences() {
        for (CellLine line : cellLines.values()) {
            CellKind kind = line.kind();
            KindOptions.of(kind).references().forEach(reference -> checkReference(line, reference));
            for (CellOption<?> option : KindOptions.of(line.kind()).lackingPrerequisite()) {
                line.recordMistake(CellLine.Defect.NO_PREREQUISITE, requireNonNull(line.option(option)));
                line.removeOption(option);
            }
            if (kind.hasSkyCeiling() && !entries.containsKey(Identifier.SKY)) {
                line.recordMistake(CellLine.Defect.NO_SKY, line.valueOf(CellOption.CEILING));
                line.removeOption(CellOption.CEILING);
            }
            checkRoof(line);
        }
        Legend legend = legend();
        for (CellLine line : cellLines.values()) {
            if (Teleporters.standsOnOne(legend, line.kind())) {
                line.recordMistake(CellLine.Defect.ON_TELEPORTER, requireNonNull(line.option(CellOption.ON)));
                line.removeOption(CellOption.ON);
            }
            for (CellOption<?> option : KindOptions.atOddsWithSwitch(line.kind(), legend)) {
                line.recordMistake(CellLine.Defect.OPENED_BY_SWITCH, requireNonNull(line.option(option)));
                line.removeOption(option);
            }
        }
    }

    private void checkRoof(CellLine line) {
        if (HeightTable.hasRoofTooLow(line.kind())) {
            line.recordMistake(CellLine.Defect.LOW_ROOF, requireNonNull(line.option(CellOption.ROOF)));
            line.removeOption(CellOption.ROOF);
        }
        if (HeightTable.hasTopTooLow(line.kind(), defaultHeight())) {
            line.recordMistake(CellLine.Defect.LOW_TOP, requireNonNull(line.option(CellOption.TOP)));
            line.removeOption(CellOption.TOP);
        }
    }

    private void checkReference(CellLine line, CellOptions.Reference reference) {
        CellLine target = cellLines.get(reference.symbol());
        if (target != null && target.kind().type() == reference.type()) {
            return;
        }
        // If the target's own line is wrong, its type is unreliable, and only that line is reported.
        if (target == null || target.mistake() == null) {
            line.recordMistake(CellLine.Defect.NO_SUCH_KIND, requireNonNull(line.option(reference.option())));
        }
        line.removeOption(reference.option());
    }
}
