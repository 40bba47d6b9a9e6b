package org.cub3d.format.recovery;

import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cub3d.format.grid.Legend;

/**
 * Takes back the lines that were classified as rows because they are mostly digits, but are more likely a header line
 * or a remark, such as {@code M 20 20} or {@code END}. A fix would otherwise write walls into them. Only lines at the
 * edge of the map, or apart from it, are doubted.
 */
final class TextTakenForRows implements Pass {
    /** Matches a word and then numbers, or a colour that has lost its identifier. */
    private static final Pattern SETTING = Pattern.compile("[A-Za-z_]++[:=]?\\h[-\\d.,\\h]++|\\d++(?:,\\h*+\\d++){2}");

    /** Matches a row whose cells are separated by spaces or commas. */
    private static final Pattern SEPARATED_CELLS = Pattern.compile("\\S(?:[,\\h]++\\S){2,}+");

    /** A top or bottom row has no floor, and numbered walls are seldom separated by spaces. */
    private static final Pattern DIGIT_OTHER_THAN_ONE = Pattern.compile("[02-9]");

    private static final Pattern PLAIN_WALL = Pattern.compile("[1\\h]++");

    /** No header line or remark is this long, and the limit keeps the patterns quick. */
    private static final int MAX_LENGTH = 200;

    @Override
    public void run(Draft draft) {
        BitSet rows = draft.kinds.rows;
        boolean hasClearRows =
                rows.stream().anyMatch(line -> draft.isRow(draft.lineBelow(line)) && !isStray(draft, line));
        if (!hasClearRows) {
            return; // There is no map to tell the other lines from.
        }
        BitSet text = new BitSet();
        for (int first = rows.nextSetBit(0), last; first >= 0; first = rows.nextSetBit(last + 1)) {
            last = endOfBlock(draft, first, draft::lineBelow);
            if (rowsBetween(draft, first, last).allMatch(line -> isStray(draft, line))
                    && !isOpenRowAcrossBlankLines(draft, first, draft::lineAbove)
                    && !isOpenRowAcrossBlankLines(draft, last, draft::lineBelow)) {
                text.set(first, last + 1);
            } else {
                findTextAtEdge(draft, first, draft::lineBelow, text);
                findTextAtEdge(draft, last, draft::lineAbove, text);
            }
        }
        text.and(rows);
        boolean keepsPlayer = rows.stream().anyMatch(line -> !text.get(line) && hasPlayer(draft, line));
        text.stream().filter(line -> keepsPlayer || !hasPlayer(draft, line)).forEach(draft.kinds::markAsUnknown);
    }

    /** If the nearest row beyond a blank line has floor, the map goes on, and these lines are the rest of it. */
    private static boolean isOpenRowAcrossBlankLines(Draft draft, int from, IntUnaryOperator outward) {
        int line = outward.applyAsInt(from);
        while (line >= 0 && line < draft.lines.count() && draft.lines.isBlank(line)) {
            line = outward.applyAsInt(line);
        }
        if (!draft.isRow(line)) {
            return false;
        }
        if (hasFloor(draft, line) && draft.contentBeforeComment(line).chars().anyMatch(Character::isDigit)) {
            return true;
        }
        // A word such as WEST also has player letters and legend characters, so the rows that touch the line decide.
        return (hasFloor(draft, line) || hasLegendInterior(draft, line))
                && isPieceOfMap(draft, line, endOfBlock(draft, line, outward));
    }

    /**
     * A block is a piece of the map if it has several rows, and one of them is clearly a row. A line of nothing but
     * player letters, such as {@code NS}, does not count, because it may be a mistyped identifier.
     */
    private static boolean isPieceOfMap(Draft draft, int oneEnd, int otherEnd) {
        return oneEnd != otherEnd
                && rowsBetween(draft, oneEnd, otherEnd)
                        .anyMatch(line -> !isStray(draft, line)
                                && !draft.contentBeforeComment(line).chars().allMatch(Legend::isPlayer));
    }

    private static int endOfBlock(Draft draft, int from, IntUnaryOperator direction) {
        int line = from;
        while (draft.isRow(direction.applyAsInt(line))) {
            line = direction.applyAsInt(line);
        }
        return line;
    }

    private static IntStream rowsBetween(Draft draft, int oneEnd, int otherEnd) {
        return IntStream.rangeClosed(Math.min(oneEnd, otherEnd), Math.max(oneEnd, otherEnd))
                .filter(draft::isRow);
    }

    /** Works inward from the first or last line of a block of rows, for as long as the lines look like text. */
    private static void findTextAtEdge(Draft draft, int edge, IntUnaryOperator inward, BitSet text) {
        int line = edge;
        for (;
                isDoubtful(draft, line) && isSetting(draft, line, inward.applyAsInt(line));
                line = inward.applyAsInt(line)) {
            text.set(line);
        }
        // Other lines are text only if they lie beyond a finished wall. Otherwise they may be the wall.
        int firstWord = line;
        while (isDoubtful(draft, line)
                && (isWords(draft.contentBeforeComment(line)) || (isStray(draft, line) && hasFloor(draft, line)))) {
            line = inward.applyAsInt(line);
        }
        if (draft.isRow(line)
                && PLAIN_WALL.matcher(draft.contentBeforeComment(line)).matches()) {
            for (int word = firstWord; word != line; word = inward.applyAsInt(word)) {
                text.set(word);
            }
        }
    }

    /** A line is beyond doubt if all its characters are mandatory cells, or are defined by CELL lines. */
    private static boolean isDoubtful(Draft draft, int line) {
        if (!draft.isRow(line) || draft.lines.contentEnd(line) - draft.lines.contentStart(line) > MAX_LENGTH) {
            return false;
        }
        return !draft.contentBeforeComment(line)
                .chars()
                .allMatch(c -> Legend.isMandatory(c) || c == '\t' || draft.alphabet.isDefined(c));
    }

    /** Apart from the map, a line is a row only if it is unbroken, and has the same kind of wall at each end. */
    private static boolean isStray(Draft draft, int line) {
        String content = draft.contentBeforeComment(line);
        return isDoubtful(draft, line)
                && !LineShapes.isOneCharacterRepeated(content)
                && (content.contains(" ")
                        || content.startsWith("0")
                        || content.charAt(0) != content.charAt(content.length() - 1));
    }

    /** A line such as {@code X 0 1} is a row if the next line inward is written in the same way. */
    private static boolean isSetting(Draft draft, int line, int inwardLine) {
        String content = draft.contentBeforeComment(line);
        boolean isLikeNextRow = SEPARATED_CELLS.matcher(content).matches()
                && draft.isRow(inwardLine)
                && SEPARATED_CELLS
                        .matcher(draft.contentBeforeComment(inwardLine))
                        .matches();
        return SETTING.matcher(content).matches()
                && DIGIT_OTHER_THAN_ONE.matcher(content).find()
                && !isLikeNextRow;
    }

    /** Returns whether a line has no digits, and at least three different letters. */
    private static boolean isWords(String content) {
        return content.chars().noneMatch(Character::isDigit)
                && content.chars().filter(Character::isLetter).distinct().count() >= 3;
    }

    private static boolean hasFloor(Draft draft, int line) {
        return draft.contentBeforeComment(line).contains("0") || hasPlayer(draft, line);
    }

    private static boolean hasLegendInterior(Draft draft, int line) {
        return draft.contentBeforeComment(line).chars().anyMatch(draft.alphabet::isDefinedAsInterior);
    }

    private static boolean hasPlayer(Draft draft, int line) {
        return draft.contentBeforeComment(line).chars().anyMatch(Legend::isPlayer);
    }
}
