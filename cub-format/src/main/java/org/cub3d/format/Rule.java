package org.cub3d.format;

import static org.cub3d.format.Severity.ERROR;
import static org.cub3d.format.Severity.OFF;
import static org.cub3d.format.Severity.WARNING;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** A way in which a file can be wrong. Codes never change; later versions may add rules. */
public enum Rule {
    /** The name does not end in {@code .cub}, or is only that. */
    FILE_NAME(Kind.RECOVERABLE),
    /** The file is missing, not a regular file, not permitted, or not UTF-8 text. */
    FILE_UNREADABLE(Kind.FATAL),
    /** The file, its map or a texture is past a limit. */
    TOO_LARGE(Kind.FATAL),
    /** The file has nothing but white space. */
    EMPTY_FILE(Kind.FATAL),
    /** A line is neither a map row nor an identifier of this dialect. */
    UNKNOWN_IDENTIFIER(Kind.RECOVERABLE),
    /** An identifier stands twice. */
    DUPLICATE_IDENTIFIER(Kind.RECOVERABLE),
    /** One of the six identifiers is absent, or the texture that a door or a sprite needs. */
    MISSING_IDENTIFIER(Kind.RECOVERABLE),
    /** An identifier stands alone. */
    MISSING_VALUE(Kind.RECOVERABLE),
    /** More follows a path. Where this is not an error, the rest of the line is one path. */
    EXTRA_VALUE(Kind.BEFORE_BONUS),
    /** A colour is not three integers and two commas. */
    COLOR_FORMAT(Kind.RECOVERABLE),
    /** A part of a colour is negative or over 255. */
    COLOR_RANGE(Kind.RECOVERABLE),
    /** {@code R} is not followed by two positive integers. */
    SIZE_FORMAT(Kind.RECOVERABLE),
    /** There are no map rows. */
    MISSING_MAP(Kind.FATAL),
    /** An identifier stands after the first map row. */
    MAP_NOT_LAST(Kind.RECOVERABLE),
    /** A blank line lies between map rows. */
    BLANK_LINE_IN_MAP(Kind.RECOVERABLE),
    /** A map row has a tab, whose width is ambiguous. */
    TAB_IN_MAP(Kind.RECOVERABLE),
    /** Every row has spaces between its cells, as in the 2020 subject. */
    SPACED_ROWS(Kind.RECOVERABLE),
    /** A map row has a character that is no cell of this dialect. */
    MAP_CHARACTER(Kind.RECOVERABLE),
    /** The map has none of {@code N S E W}. */
    MISSING_PLAYER(Kind.FATAL),
    /** The map has a second player. */
    DUPLICATE_PLAYER(Kind.RECOVERABLE),
    /** A walkable cell has void or the edge as one of its four neighbours. */
    OPEN_MAP(Kind.RECOVERABLE),
    /** A texture's extension is not a supported one, or is not the one for its content. */
    TEXTURE_EXTENSION(Kind.RECOVERABLE),
    /** A texture cannot be found or opened. */
    TEXTURE_MISSING(Kind.RECOVERABLE),
    /** A texture does not decode. */
    TEXTURE_CORRUPT(Kind.RECOVERABLE),
    /** A door is not between two opposite walls. */
    DOOR_FRAME(Kind.ADVICE),
    /** Portability: lines end in CRLF or CR. */
    LINE_ENDING(Kind.PORTABILITY),
    /** Portability: the file starts with a byte-order mark. */
    BYTE_ORDER_MARK(Kind.PORTABILITY),
    /** Portability: a blank line follows the map. */
    TRAILING_BLANK_LINE(Kind.PORTABILITY),
    /** Portability: a colour has blanks beside its commas. */
    COLOR_SPACING(Kind.PORTABILITY),
    /** Portability: a line of the header has a tab. */
    TAB_IN_HEADER(Kind.PORTABILITY),
    /** Portability: a walkable cell meets void at a corner. */
    DIAGONAL_GAP(Kind.PORTABILITY),
    /** Portability: the map is in pieces that do not touch. */
    MAP_ISLANDS(Kind.PORTABILITY),
    /** Portability: a texture's name does not end in {@code .xpm}. */
    NOT_XPM(Kind.PORTABILITY);

    private enum Kind {
        FATAL,
        RECOVERABLE,
        BEFORE_BONUS,
        PORTABILITY,
        ADVICE
    }

    private final Kind kind;

    Rule(Kind kind) {
        this.kind = kind;
    }

    /**
     * Finds a rule by its code.
     *
     * @param code a code such as {@code open-map}
     * @return the rule, if there is one
     */
    public static Optional<Rule> fromCode(String code) {
        return Arrays.stream(values()).filter(rule -> rule.code().equals(code)).findFirst();
    }

    /** {@return the name used in reports and on the command line, such as {@code open-map}} */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** {@return whether a file that breaks this rule can still give a scene, so that it need not be an error} */
    public boolean hasRecovery() {
        return kind != Kind.FATAL;
    }

    /**
     * Tells how a dialect treats this rule.
     *
     * @param dialect the dialect
     * @return the severity, unless a reader overrides it
     */
    public Severity severityIn(Dialect dialect) {
        return switch (kind) {
            case FATAL -> ERROR;
            case RECOVERABLE -> dialect == Dialect.LENIENT ? WARNING : ERROR;
            case BEFORE_BONUS -> dialect.isStricterThan(Dialect.BONUS) ? ERROR : OFF;
            case PORTABILITY -> dialect == Dialect.PEDANTIC ? ERROR : OFF;
            case ADVICE -> WARNING;
        };
    }
}
