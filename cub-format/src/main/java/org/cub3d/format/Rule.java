package org.cub3d.format;

import static org.cub3d.format.Severity.ERROR;
import static org.cub3d.format.Severity.OFF;
import static org.cub3d.format.Severity.WARNING;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.cub3d.format.report.RuleManual;
import org.cub3d.format.rules.Checks;

/**
 * A kind of problem that a file can have. A rule's {@linkplain #code code} never changes, and later versions may add
 * rules at the end.
 *
 * @since 0.1.0
 */
public enum Rule {
    /** The file's name does not end in {@code .cub}, or has nothing before it. */
    FILE_NAME(Kind.RECOVERABLE),
    /** The file is missing, is not a regular file, may not be read, or is not UTF-8 text. */
    FILE_UNREADABLE(Kind.FATAL),
    /** The file, its map or a texture is over a limit. */
    TOO_LARGE(Kind.FATAL),
    /** The file has only white space and comments. */
    EMPTY_FILE(Kind.FATAL),
    /** A line is neither a map row nor an identifier of this dialect. */
    UNKNOWN_IDENTIFIER(Kind.RECOVERABLE),
    /** An identifier appears twice. */
    DUPLICATE_IDENTIFIER(Kind.RECOVERABLE),
    /** One of the six identifiers is missing, or a door or a sprite has no texture. */
    MISSING_IDENTIFIER(Kind.RECOVERABLE),
    /** An identifier has no value after it. */
    MISSING_VALUE(Kind.RECOVERABLE),
    /** There is more text after a path. When this is not an error, the rest of the line is read as one path. */
    EXTRA_VALUE(Kind.BEFORE_BONUS),
    /** A colour is not three integers and two commas. */
    COLOR_FORMAT(Kind.RECOVERABLE),
    /** A number in a colour is negative or over 255. */
    COLOR_RANGE(Kind.RECOVERABLE),
    /** {@code R} is not followed by two positive integers. */
    SIZE_FORMAT(Kind.RECOVERABLE),
    /** There are no map rows. */
    MISSING_MAP(Kind.FATAL),
    /** An identifier comes after the first map row. */
    MAP_NOT_LAST(Kind.RECOVERABLE),
    /** A blank line lies between map rows. */
    BLANK_LINE_IN_MAP(Kind.RECOVERABLE),
    /** A map row has a tab, whose width is ambiguous. */
    TAB_IN_MAP(Kind.RECOVERABLE),
    /** Every row has spaces between its cells, as in the 2020 subject. */
    SPACED_ROWS(Kind.RECOVERABLE),
    /** A map row has a character that is not a cell in this dialect. */
    MAP_CHARACTER(Kind.RECOVERABLE),
    /** The map has none of {@code N S E W}. */
    MISSING_PLAYER(Kind.FATAL),
    /** The map has a second player. */
    DUPLICATE_PLAYER(Kind.RECOVERABLE),
    /** A walkable cell has void or the edge as one of its four neighbours. */
    OPEN_MAP(Kind.RECOVERABLE),
    /** A texture's extension is not a supported one, or does not match its content. */
    TEXTURE_EXTENSION(Kind.RECOVERABLE),
    /** A texture cannot be found or opened. */
    TEXTURE_MISSING(Kind.RECOVERABLE),
    /** A texture cannot be decoded. */
    TEXTURE_CORRUPT(Kind.RECOVERABLE),
    /** A door is not between two opposite walls. */
    DOOR_FRAME(Kind.ADVICE),
    /** Portability: lines end in CRLF or CR. */
    LINE_ENDING(Kind.PORTABILITY),
    /** Portability: the file starts with a byte-order mark. */
    BYTE_ORDER_MARK(Kind.PORTABILITY),
    /** Portability: a blank line follows the map. */
    TRAILING_BLANK_LINE(Kind.PORTABILITY),
    /** Portability: a colour has spaces or tabs around its commas. */
    COLOR_SPACING(Kind.PORTABILITY),
    /** Portability: a line of the header has a tab. */
    TAB_IN_HEADER(Kind.PORTABILITY),
    /** Portability: a walkable cell meets void at a corner. */
    DIAGONAL_GAP(Kind.PORTABILITY),
    /** Portability: the map is in pieces that do not touch. */
    MAP_ISLANDS(Kind.PORTABILITY),
    /** Portability: a texture's name does not end in {@code .xpm}. */
    NOT_XPM(Kind.PORTABILITY),
    /**
     * A {@code CELL}, {@code FOG}, {@code SKY}, {@code LIGHT} or {@code HEIGHT} line is wrong.
     *
     * @since 0.2.0
     */
    LEGEND_FORMAT(Kind.RECOVERABLE),
    /**
     * An exit or a key cannot be reached from the spawn.
     *
     * @since 0.2.0
     */
    UNREACHABLE(Kind.ADVICE),
    /**
     * A {@code CELL} line's character is not in the map. This rule is off by default.
     *
     * @since 0.2.0
     */
    UNUSED_CELL(Kind.OPTIONAL),
    /**
     * The level that an exit names is missing or invalid.
     *
     * @since 0.2.0
     */
    NEXT_LEVEL(Kind.RECOVERABLE),
    /**
     * Git's conflict markers are in the file.
     *
     * @since 0.2.0
     */
    MERGE_CONFLICT(Kind.RECOVERABLE),
    /**
     * The rows have commas, quotes or brackets.
     *
     * @since 0.2.0
     */
    ROW_PUNCTUATION(Kind.RECOVERABLE),
    /**
     * Portability: MiniLibX would reject an XPM file, or load it with the wrong colours.
     *
     * @since 0.2.0
     */
    MINILIBX_XPM(Kind.PORTABILITY),
    /**
     * Portability: there is no single folder from which a C program could open all the textures.
     *
     * @since 0.2.0
     */
    TEXTURE_FOLDER(Kind.PORTABILITY),
    /**
     * The player can reach a place from which no exit can be reached.
     *
     * @since 0.4.0
     */
    NO_WAY_BACK(Kind.ADVICE);

    /** A pattern of severities: see {@link #severityIn}. */
    private enum Kind {
        FATAL,
        RECOVERABLE,
        BEFORE_BONUS,
        PORTABILITY,
        ADVICE,
        OPTIONAL
    }

    private final Kind kind;

    Rule(Kind kind) {
        this.kind = kind;
    }

    /**
     * {@return a one-line description of when the rule is broken, with code in backquotes}
     *
     * @since 0.2.0
     */
    public String summary() {
        return Checks.of(this).explain().meaning();
    }

    /**
     * {@return a page of plain text with the meaning of the rule, an example, and its severity in each dialect}
     *
     * @since 0.2.0
     */
    public String explain() {
        return RuleManual.page(this, Checks.of(this).explain());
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

    /** {@return whether a file that breaks this rule can still be loaded, so that it need not be an error} */
    public boolean hasRecovery() {
        return kind != Kind.FATAL;
    }

    /**
     * Returns the severity of this rule in a dialect.
     *
     * @param dialect the dialect
     * @return the severity that applies unless a reader overrides it
     */
    public Severity severityIn(Dialect dialect) {
        return switch (kind) {
            case FATAL -> ERROR;
            case RECOVERABLE -> dialect == Dialect.LENIENT ? WARNING : ERROR;
            case BEFORE_BONUS -> dialect.compareTo(Dialect.BONUS) < 0 ? ERROR : OFF;
            case PORTABILITY -> dialect == Dialect.PEDANTIC ? ERROR : OFF;
            case ADVICE -> WARNING;
            case OPTIONAL -> OFF;
        };
    }
}
