package org.cub3d.format;

import static org.cub3d.format.Severity.ERROR;
import static org.cub3d.format.Severity.OFF;
import static org.cub3d.format.Severity.WARNING;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.cub3d.format.check.Check;
import org.cub3d.format.report.RuleManual;
import org.cub3d.format.rules.BlankLineInMap;
import org.cub3d.format.rules.ByteOrderMark;
import org.cub3d.format.rules.ColorFormat;
import org.cub3d.format.rules.ColorRange;
import org.cub3d.format.rules.ColorSpacing;
import org.cub3d.format.rules.DiagonalGap;
import org.cub3d.format.rules.DoorFrame;
import org.cub3d.format.rules.DuplicateIdentifier;
import org.cub3d.format.rules.DuplicatePlayer;
import org.cub3d.format.rules.EmptyFile;
import org.cub3d.format.rules.ExtraValue;
import org.cub3d.format.rules.FileName;
import org.cub3d.format.rules.FileUnreadable;
import org.cub3d.format.rules.LegendFormat;
import org.cub3d.format.rules.LineEnding;
import org.cub3d.format.rules.MapCharacter;
import org.cub3d.format.rules.MapIslands;
import org.cub3d.format.rules.MapNotLast;
import org.cub3d.format.rules.MergeConflict;
import org.cub3d.format.rules.MinilibxXpm;
import org.cub3d.format.rules.MissingIdentifier;
import org.cub3d.format.rules.MissingMap;
import org.cub3d.format.rules.MissingPlayer;
import org.cub3d.format.rules.MissingValue;
import org.cub3d.format.rules.NextLevel;
import org.cub3d.format.rules.NotXpm;
import org.cub3d.format.rules.OpenMap;
import org.cub3d.format.rules.RowPunctuation;
import org.cub3d.format.rules.SizeFormat;
import org.cub3d.format.rules.SpacedRows;
import org.cub3d.format.rules.TabInHeader;
import org.cub3d.format.rules.TabInMap;
import org.cub3d.format.rules.TextureCorrupt;
import org.cub3d.format.rules.TextureExtension;
import org.cub3d.format.rules.TextureFolder;
import org.cub3d.format.rules.TextureMissing;
import org.cub3d.format.rules.TooLarge;
import org.cub3d.format.rules.TrailingBlankLine;
import org.cub3d.format.rules.UnknownIdentifier;
import org.cub3d.format.rules.Unreachable;
import org.cub3d.format.rules.UnusedCell;

/** A way in which a file can be wrong. Codes never change; later versions may add rules. */
public enum Rule {
    /** The name does not end in {@code .cub}, or is only that. */
    FILE_NAME(Kind.RECOVERABLE, new FileName()),
    /** The file is missing, not a regular file, not permitted, or not UTF-8 text. */
    FILE_UNREADABLE(Kind.FATAL, new FileUnreadable()),
    /** The file, its map or a texture is past a limit. */
    TOO_LARGE(Kind.FATAL, new TooLarge()),
    /** The file has nothing but white space. */
    EMPTY_FILE(Kind.FATAL, new EmptyFile()),
    /** A line is neither a map row nor an identifier of this dialect. */
    UNKNOWN_IDENTIFIER(Kind.RECOVERABLE, new UnknownIdentifier()),
    /** An identifier stands twice. */
    DUPLICATE_IDENTIFIER(Kind.RECOVERABLE, new DuplicateIdentifier()),
    /** One of the six identifiers is absent, or the texture that a door or a sprite needs. */
    MISSING_IDENTIFIER(Kind.RECOVERABLE, new MissingIdentifier()),
    /** An identifier stands alone. */
    MISSING_VALUE(Kind.RECOVERABLE, new MissingValue()),
    /** More follows a path. Where this is not an error, the rest of the line is one path. */
    EXTRA_VALUE(Kind.BEFORE_BONUS, new ExtraValue()),
    /** A colour is not three integers and two commas. */
    COLOR_FORMAT(Kind.RECOVERABLE, new ColorFormat()),
    /** A part of a colour is negative or over 255. */
    COLOR_RANGE(Kind.RECOVERABLE, new ColorRange()),
    /** {@code R} is not followed by two positive integers. */
    SIZE_FORMAT(Kind.RECOVERABLE, new SizeFormat()),
    /** There are no map rows. */
    MISSING_MAP(Kind.FATAL, new MissingMap()),
    /** An identifier stands after the first map row. */
    MAP_NOT_LAST(Kind.RECOVERABLE, new MapNotLast()),
    /** A blank line lies between map rows. */
    BLANK_LINE_IN_MAP(Kind.RECOVERABLE, new BlankLineInMap()),
    /** A map row has a tab, whose width is ambiguous. */
    TAB_IN_MAP(Kind.RECOVERABLE, new TabInMap()),
    /** Every row has spaces between its cells, as in the 2020 subject. */
    SPACED_ROWS(Kind.RECOVERABLE, new SpacedRows()),
    /** A map row has a character that is no cell of this dialect. */
    MAP_CHARACTER(Kind.RECOVERABLE, new MapCharacter()),
    /** The map has none of {@code N S E W}. */
    MISSING_PLAYER(Kind.FATAL, new MissingPlayer()),
    /** The map has a second player. */
    DUPLICATE_PLAYER(Kind.RECOVERABLE, new DuplicatePlayer()),
    /** A walkable cell has void or the edge as one of its four neighbours. */
    OPEN_MAP(Kind.RECOVERABLE, new OpenMap()),
    /** A texture's extension is not a supported one, or is not the one for its content. */
    TEXTURE_EXTENSION(Kind.RECOVERABLE, new TextureExtension()),
    /** A texture cannot be found or opened. */
    TEXTURE_MISSING(Kind.RECOVERABLE, new TextureMissing()),
    /** A texture does not decode. */
    TEXTURE_CORRUPT(Kind.RECOVERABLE, new TextureCorrupt()),
    /** A door is not between two opposite walls. */
    DOOR_FRAME(Kind.ADVICE, new DoorFrame()),
    /** Portability: lines end in CRLF or CR. */
    LINE_ENDING(Kind.PORTABILITY, new LineEnding()),
    /** Portability: the file starts with a byte-order mark. */
    BYTE_ORDER_MARK(Kind.PORTABILITY, new ByteOrderMark()),
    /** Portability: a blank line follows the map. */
    TRAILING_BLANK_LINE(Kind.PORTABILITY, new TrailingBlankLine()),
    /** Portability: a colour has blanks beside its commas. */
    COLOR_SPACING(Kind.PORTABILITY, new ColorSpacing()),
    /** Portability: a line of the header has a tab. */
    TAB_IN_HEADER(Kind.PORTABILITY, new TabInHeader()),
    /** Portability: a walkable cell meets void at a corner. */
    DIAGONAL_GAP(Kind.PORTABILITY, new DiagonalGap()),
    /** Portability: the map is in pieces that do not touch. */
    MAP_ISLANDS(Kind.PORTABILITY, new MapIslands()),
    /** Portability: a texture's name does not end in {@code .xpm}. */
    NOT_XPM(Kind.PORTABILITY, new NotXpm()),
    /** A {@code CELL} or {@code FOG} line is wrong. */
    LEGEND_FORMAT(Kind.RECOVERABLE, new LegendFormat()),
    /** An exit or a key cannot be reached from the spawn. */
    UNREACHABLE(Kind.ADVICE, new Unreachable()),
    /** A {@code CELL} line's character is not in the map. Off unless it is asked for. */
    UNUSED_CELL(Kind.OPTIONAL, new UnusedCell()),
    /** The level that an exit names is missing or invalid. */
    NEXT_LEVEL(Kind.RECOVERABLE, new NextLevel()),
    /** Git's conflict markers are in the file. */
    MERGE_CONFLICT(Kind.RECOVERABLE, new MergeConflict()),
    /** The rows have commas, quotes or brackets. */
    ROW_PUNCTUATION(Kind.RECOVERABLE, new RowPunctuation()),
    /** Portability: MiniLibX would refuse or garble an XPM file. */
    MINILIBX_XPM(Kind.PORTABILITY, new MinilibxXpm()),
    /** Portability: there is no one folder from which a C program could open all the textures. */
    TEXTURE_FOLDER(Kind.PORTABILITY, new TextureFolder());

    /** A rule's severity in each dialect; see {@link #severityIn}. */
    private enum Kind {
        FATAL,
        RECOVERABLE,
        BEFORE_BONUS,
        PORTABILITY,
        ADVICE,
        OPTIONAL
    }

    private final Kind kind;

    @SuppressWarnings("ImmutableEnumChecker") // A check has no state.
    private final Check check;

    Rule(Kind kind, Check check) {
        this.kind = kind;
        this.check = check;
    }

    Check check() {
        return check;
    }

    /** {@return when the rule is broken, in one line, with code in backquotes} */
    public String summary() {
        return check.explain().meaning();
    }

    /** {@return what the rule means, a wrong file and the right one, and its severity in each dialect} */
    public String explain() {
        return RuleManual.page(this, check.explain());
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
            case BEFORE_BONUS -> dialect.compareTo(Dialect.BONUS) < 0 ? ERROR : OFF;
            case PORTABILITY -> dialect == Dialect.PEDANTIC ? ERROR : OFF;
            case ADVICE -> WARNING;
            case OPTIONAL -> OFF;
        };
    }
}
