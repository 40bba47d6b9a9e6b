package org.cub3d.format.rules;

import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;

/** Finds the implementation of each {@link Rule}. */
public final class Checks {
    private Checks() {}

    public static Check of(Rule rule) {
        return switch (rule) {
            case FILE_NAME -> new FileName();
            case FILE_UNREADABLE -> new FileUnreadable();
            case TOO_LARGE -> new TooLarge();
            case EMPTY_FILE -> new EmptyFile();
            case UNKNOWN_IDENTIFIER -> new UnknownIdentifier();
            case DUPLICATE_IDENTIFIER -> new DuplicateIdentifier();
            case MISSING_IDENTIFIER -> new MissingIdentifier();
            case MISSING_VALUE -> new MissingValue();
            case EXTRA_VALUE -> new ExtraValue();
            case COLOR_FORMAT -> new ColorFormat();
            case COLOR_RANGE -> new ColorRange();
            case SIZE_FORMAT -> new SizeFormat();
            case MISSING_MAP -> new MissingMap();
            case MAP_NOT_LAST -> new MapNotLast();
            case BLANK_LINE_IN_MAP -> new BlankLineInMap();
            case TAB_IN_MAP -> new TabInMap();
            case SPACED_ROWS -> new SpacedRows();
            case MAP_CHARACTER -> new MapCharacter();
            case MISSING_PLAYER -> new MissingPlayer();
            case DUPLICATE_PLAYER -> new DuplicatePlayer();
            case OPEN_MAP -> new OpenMap();
            case TEXTURE_EXTENSION -> new TextureExtension();
            case TEXTURE_MISSING -> new TextureMissing();
            case TEXTURE_CORRUPT -> new TextureCorrupt();
            case DOOR_FRAME -> new DoorFrame();
            case LINE_ENDING -> new LineEnding();
            case BYTE_ORDER_MARK -> new ByteOrderMark();
            case TRAILING_BLANK_LINE -> new TrailingBlankLine();
            case COLOR_SPACING -> new ColorSpacing();
            case TAB_IN_HEADER -> new TabInHeader();
            case DIAGONAL_GAP -> new DiagonalGap();
            case MAP_ISLANDS -> new MapIslands();
            case NOT_XPM -> new NotXpm();
            case LEGEND_FORMAT -> new LegendFormat();
            case UNREACHABLE -> new Unreachable();
            case UNUSED_CELL -> new UnusedCell();
            case NEXT_LEVEL -> new NextLevel();
            case MERGE_CONFLICT -> new MergeConflict();
            case ROW_PUNCTUATION -> new RowPunctuation();
            case MINILIBX_XPM -> new MinilibxXpm();
            case TEXTURE_FOLDER -> new TextureFolder();
            case NO_WAY_BACK -> new NoWayBack();
        };
    }
}
