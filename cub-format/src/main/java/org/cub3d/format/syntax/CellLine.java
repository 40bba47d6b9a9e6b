package org.cub3d.format.syntax;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.cub3d.format.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * A CELL line, read as far as it can be. One that is wrong still defines its character, so that nothing follows from
 * it.
 */
public final class CellLine {
    /** The first thing wrong with a line. */
    public enum Defect {
        NO_CHARACTER,
        BAD_CHARACTER,
        NO_KIND,
        UNKNOWN_KIND,
        UNKNOWN_OPTION,
        REPEATED_OPTION,
        BAD_VALUE,
        NO_LOOK,
        BAD_LOOK,
        NO_SUCH_KEY,
        NO_SUCH_JAMB
    }

    /** A defect, and where it is. */
    public record Flaw(Defect defect, Span span) {}

    public final Entry entry;
    public final Span character;

    private final Lines lines;
    private final Map<String, Span> options = new HashMap<>();
    private Span rest;
    private @Nullable CellKind kind;
    private @Nullable Flaw flaw;

    CellLine(Entry entry) {
        this.entry = entry;
        this.lines = entry.value().lines();
        this.rest = entry.value();
        this.character = takeWord();
        if (character.isEmpty()) {
            note(Defect.NO_CHARACTER, entry.word());
        } else if (character.text().length() > 1
                || !Legend.canDefine(character.text().charAt(0))) {
            note(Defect.BAD_CHARACTER, character);
        } else {
            CellKind.Type type = readType();
            kind = readLook(readOptions(CellKind.of(character.text().charAt(0), type, CellLook.builtIn(type))));
        }
    }

    /** Null if the line has no character that can be defined. */
    public @Nullable CellKind kind() {
        return kind;
    }

    public @Nullable Flaw flaw() {
        return flaw;
    }

    public Span look() {
        return rest;
    }

    /** Where an option is; null if it is absent or wrong. */
    public @Nullable Span option(String name) {
        return options.get(name);
    }

    /** Drops an option that names a character of the wrong type, or of none. */
    void dropReference(String name, Defect defect, boolean isOwnFault) {
        Span where = Objects.requireNonNull(options.remove(name));
        kind = Objects.requireNonNull(kind).withoutOption(name);
        if (isOwnFault) {
            note(defect, where);
        }
    }

    private CellKind.Type readType() {
        Span word = takeWord();
        for (CellKind.Type type : CellKind.Type.values()) {
            if (type.code().equals(word.text())) {
                return type;
            }
        }
        if (word.isEmpty() || CellLook.isPath(CellKind.Type.WALL, word.text()) || Values.startsLikeColor(word.text())) {
            note(Defect.NO_KIND, word.isEmpty() ? character : word);
            rest = word.through(rest);
        } else {
            note(Defect.UNKNOWN_KIND, word);
        }
        return nearestType(word.text()).orElse(CellKind.Type.WALL);
    }

    public static Optional<CellKind.Type> nearestType(String word) {
        return Arrays.stream(CellKind.Type.values())
                .filter(type -> Spelling.isNear(word, type.code()))
                .findFirst();
    }

    private CellKind readOptions(CellKind plain) {
        CellKind read = plain;
        // A line has few options, and the bound keeps a long one from being scanned again for each word.
        for (int words = 0;
                words < 2 * CellOption.values().length && CellLook.startsWithOption(read.type(), rest.text());
                words++) {
            Span word = takeWord();
            String name = CellOption.nameOf(word.text());
            if (!read.type().options().contains(name)) {
                note(Defect.UNKNOWN_OPTION, word);
            } else if (CellOption.named(name).orElseThrow().read(word.text()).isEmpty()) {
                note(Defect.BAD_VALUE, word);
            } else if (options.putIfAbsent(name, word) != null) {
                note(Defect.REPEATED_OPTION, word);
            } else {
                read = read.withOption(word.text());
            }
        }
        return read;
    }

    private CellKind readLook(CellKind read) {
        String look = rest.text();
        if (ColorValue.exactly(look).isPresent() || CellLook.isPath(read.type(), look)) {
            return read.withLook(look);
        }
        note(look.isEmpty() ? Defect.NO_LOOK : Defect.BAD_LOOK, rest);
        OptionalInt meant = ColorValue.read(look).rgb();
        return meant.isPresent() ? read.withLook(ColorValue.format(meant.getAsInt())) : read;
    }

    private Span takeWord() {
        Span word = Span.between(lines, rest.from(), lines.skipWord(rest.from(), rest.to()));
        rest = Span.between(lines, lines.skipBlanks(word.to(), rest.to()), rest.to());
        return word;
    }

    private void note(Defect defect, Span span) {
        if (flaw == null) {
            flaw = new Flaw(defect, span);
        }
    }
}
