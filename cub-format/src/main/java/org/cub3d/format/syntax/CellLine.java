package org.cub3d.format.syntax;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.option.KindOptions;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * A parsed {@code CELL character kind options look} line. A line with a mistake is read as far as possible and still
 * defines its character, so that the character's cells in the map are not reported as well.
 */
public final class CellLine {
    /** What can be wrong with a CELL line. */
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
        NO_SUCH_KIND,
        NO_PREREQUISITE,
        NO_SKY,
        LOW_ROOF,
        LOW_TOP,
        ON_TELEPORTER,
        OPENED_BY_SWITCH
    }

    /** A defect and its position. */
    public record Mistake(Defect defect, Span span) {}

    /** Each word that is tested rescans the rest of the line, so a limit keeps a very long line from being slow. */
    private static final int MAX_OPTION_WORDS = 2 * CellOption.count();

    /** Matches a few numbers and commas that are followed by something else. */
    private static final Pattern REST_OF_COLOR = Pattern.compile("(?:,?\\d*+,?[ \t]++){1,4}(?=\\D)");

    public final Entry entry;
    public final Span character;
    private final Map<CellOption<?>, Span> options = new HashMap<>();

    /** The text that has not been read yet. When parsing ends, this is the look. */
    private Span rest;

    private @Nullable Span pathFromFlag;
    private @Nullable CellKind kind;
    private @Nullable Mistake mistake;

    private CellLine(Entry entry) {
        this.entry = entry;
        this.rest = entry.value();
        this.character = nextWord();
    }

    public static CellLine parse(Entry entry) {
        return parse(entry, unknownWord -> CellKind.Type.WALL);
    }

    /** Parses a line, using {@code fallbackType} to choose a type if the word for the kind is missing or unknown. */
    public static CellLine parse(Entry entry, Function<String, CellKind.Type> fallbackType) {
        CellLine line = new CellLine(entry);
        String symbol = line.character.text();
        if (symbol.isEmpty()) {
            line.recordMistake(Defect.NO_CHARACTER, entry.word());
        } else if (symbol.length() > 1 || !Legend.canDefine(symbol.charAt(0))) {
            line.recordMistake(Defect.BAD_CHARACTER, line.character);
        } else {
            CellKind.Type type = line.readType(fallbackType);
            line.kind = CellKind.of(symbol.charAt(0), type, CellLook.builtIn(type));
            line.readOptions();
            line.readLook();
        }
        return line;
    }

    private CellKind.Type readType(Function<String, CellKind.Type> fallbackType) {
        Span word = nextWord();
        String text = word.text();
        for (CellKind.Type type : CellKind.Type.values()) {
            if (type.code().equals(text)) {
                return type;
            }
        }
        boolean isStartOfLook = CellLook.isPath(CellKind.Type.WALL, text) || Values.startsLikeColor(text);
        if (word.isEmpty() || isStartOfLook) {
            recordMistake(Defect.NO_KIND, word.isEmpty() ? character : word);
            rest = word.extendedTo(rest); // Put the word back.
        } else {
            recordMistake(Defect.UNKNOWN_KIND, word);
        }
        return fallbackType.apply(text);
    }

    private void readOptions() {
        CellKind.Type type = kind().type();
        for (int words = 0; words < MAX_OPTION_WORDS && CellLook.startsWithOption(type, rest.text()); words++) {
            if (pathFromFlag == null && CellLook.mayStartWithNewFlag(type, rest.text())) {
                pathFromFlag = rest;
            }
            Span word = nextWord();
            CellOption<?> option = CellOption.namedIn(word.text(), type).orElse(null);
            if (option == null) {
                recordMistake(Defect.UNKNOWN_OPTION, word);
            } else if (option.parse(word.text()).isEmpty()) {
                recordMistake(Defect.BAD_VALUE, word);
                skipRestOfColor(option);
            } else if (options.putIfAbsent(option, word) != null) {
                recordMistake(Defect.REPEATED_OPTION, word);
            } else {
                kind = KindOptions.withWord(kind(), option, word.text());
            }
        }
    }

    /** Returns the other way to read a look such as {@code views of a tree.png}, in which the flag starts the path. */
    public Optional<Span> pathFromFlag() {
        return Optional.ofNullable(pathFromFlag);
    }

    /** Reads the line in that other way. */
    public void usePathFromFlag() {
        rest = requireNonNull(pathFromFlag);
        List.copyOf(options.keySet()).stream()
                .filter(option -> requireNonNull(options.get(option)).from() >= rest.from())
                .forEach(this::removeOption);
        mistake = mistake != null && mistake.span.from() < rest.from() ? mistake : null;
        useLook(rest.text());
    }

    /** In {@code light=255 170 80}, the last two numbers belong to the bad value, and do not start the path. */
    private void skipRestOfColor(CellOption<?> option) {
        Matcher numbers = REST_OF_COLOR.matcher(rest.text());
        if (option.takesColor() && numbers.lookingAt()) {
            rest = rest.part(numbers.end(), rest.text().length());
        }
    }

    private void readLook() {
        if (hasValidLook()) {
            useLook(rest.text());
        } else {
            recordMistake(rest.isEmpty() ? Defect.NO_LOOK : Defect.BAD_LOOK, rest);
        }
    }

    private Span nextWord() {
        Lines lines = rest.lines();
        Span word = Span.between(lines, rest.from(), lines.skipWord(rest.from(), rest.to()));
        rest = Span.between(lines, lines.skipBlanks(word.to(), rest.to()), rest.to());
        return word;
    }

    /** Returns false if the line's character is missing or not allowed. */
    public boolean definesKind() {
        return kind != null;
    }

    /** Returns the kind of cell that the line defines. Call it only if the line {@linkplain #definesKind has one}. */
    public CellKind kind() {
        return requireNonNull(kind);
    }

    /** Returns the first mistake in the line, or null if it is correct. */
    public @Nullable Mistake mistake() {
        return mistake;
    }

    public Span look() {
        return rest;
    }

    public boolean hasValidLook() {
        return ColorValue.parse(rest.text()).isPresent()
                || CellLook.isPath(kind().type(), rest.text())
                || rest.equals(pathFromFlag);
    }

    /** Returns the position of an option, or null if it is absent or invalid. */
    public @Nullable Span option(CellOption<?> option) {
        return options.get(option);
    }

    /** Returns the position of an option's value. Call it only if the line has that option. */
    public Span valueOf(CellOption<?> option) {
        Span word = requireNonNull(options.get(option));
        return word.part(option.code.length() + 1, word.text().length());
    }

    /** Gives the kind a colour or a path in place of the built-in texture that it starts with. */
    public void useLook(String look) {
        kind = kind().withLook(look);
    }

    void removeOption(CellOption<?> option) {
        options.remove(option);
        kind = KindOptions.without(kind(), option);
    }

    /** Only the first mistake is kept, because later ones often follow from it. */
    void recordMistake(Defect defect, Span span) {
        if (mistake == null) {
            mistake = new Mistake(defect, span);
        }
    }
}
