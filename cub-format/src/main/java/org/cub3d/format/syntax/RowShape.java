package org.cub3d.format.syntax;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.text.Lines;

/** Whether a line looks like a row of the map. */
final class RowShape {
    private static final String VALUE_PUNCTUATION = "./\\,";
    private static final int FEWEST_LETTERS_OF_PROSE = 4;
    private static final Pattern QUOTED = Pattern.compile("[{\\[\\h]*+([\"'])[012DNSEW ]{2,}+\\1[\\]},;\\h]*+");
    private static final Pattern WITH_COMMAS =
            Pattern.compile("[{\\[,\"'\\h]*+(?:[012DNSEW][\"'\\h]*+,[,\"'\\h]*+){2,}+[012DNSEW]?[\\]},;\"'\\h]*+");
    private static final Pattern BRACKET = Pattern.compile("[\\]});\\h]++|(?:[^=]*+=)?\\h*+[{\\[]++");
    private static final Pattern KEYWORD_AND_VALUE = Pattern.compile("([A-Za-z])(?!\\1)[A-Za-z_]\\w*+\\h++\\S");

    private static final Pattern TWO_WORDS = Pattern.compile("(\\p{L})(?!\\1)\\p{L}{2} (\\p{L})(?!\\2)\\p{L}{2}");

    private static final Pattern HASHES = Pattern.compile("[.01NSEW \t]*+#[#.01NSEW \t]*+");

    private final boolean[] isCell = new boolean[128];
    private boolean hasLegend;

    /** Any line that starts like a CELL line adds its character, before it is known which lines are the header. */
    RowShape(Lines lines) {
        for (int c = 0; c < isCell.length; c++) {
            isCell[c] = Legend.EMPTY.cell(c) != null || c == '\t';
        }
        for (int line = 0; line < lines.count(); line++) {
            int start = lines.indented(line);
            int end = lines.end(line);
            if (lines.text().regionMatches(true, start, "CELL", 0, 4) && lines.skipWord(start, end) == start + 4) {
                int symbol = lines.skipBlanks(start + 4, end);
                if (lines.skipWord(symbol, end) == symbol + 1
                        && Legend.canDefine(lines.text().charAt(symbol))) {
                    isCell[lines.text().charAt(symbol)] = true;
                    hasLegend = true;
                }
            }
        }
    }

    boolean hasLegend() {
        return hasLegend;
    }

    boolean isCell(int symbol) {
        return symbol < isCell.length && isCell[symbol];
    }

    boolean hasOnlyCells(String content) {
        return content.chars().allMatch(this::isCell);
    }

    static boolean hasOnlyBasicCells(String content) {
        return content.chars().allMatch(c -> c == '\t' || Legend.EMPTY.cell(c) != null);
    }

    boolean isRow(String content, boolean startsWithDigit, boolean belowRow, boolean aboveRow) {
        int blanks = 0;
        int cells = 0;
        boolean hasValue = false;
        for (int i = 0; i < content.length(); i++) {
            char c = content.charAt(i);
            blanks += c == ' ' || c == '\t' ? 1 : 0;
            cells += isCell(c) ? 1 : 0;
            hasValue |= VALUE_PUNCTUATION.indexOf(c) >= 0;
        }
        if (cells == content.length()) {
            return true;
        }
        boolean mostlyCells = 2 * (cells - blanks) >= content.length() - blanks;
        if (belowRow) {
            return mostlyCells || (!hasValue && (aboveRow || !isProse(content)));
        }
        if (startsWithDigit) {
            return content.indexOf(',') < 0 && (mostlyCells || !(isProse(content) || Values.looksLikePath(content)));
        }
        boolean isHeaderLine = hasValue
                || content.startsWith("# ")
                || KEYWORD_AND_VALUE.matcher(content).lookingAt()
                || TWO_WORDS.matcher(content).find();
        return (mostlyCells && !isHeaderLine)
                || (aboveRow && Character.isLetter(content.charAt(0)) && isOneCharacterRepeated(content));
    }

    /** Whether a line stands over all the floor of the row below, and so is the wall that closes it. */
    static boolean covers(Lines lines, int line, int rowBelow) {
        String above = lines.text().substring(lines.start(line), lines.end(line));
        String below = lines.text().substring(lines.start(rowBelow), lines.end(rowBelow));
        int[] floor = IntStream.range(0, below.length())
                .filter(x -> Legend.isSubjects(below.charAt(x)) && Legend.EMPTY.isWalkable(below.charAt(x)))
                .toArray();
        return floor.length > 0
                && Arrays.stream(floor).allMatch(x -> x < above.length() && above.charAt(x) != ' ')
                && above.length() <= below.length() + 2
                && !Values.looksLikePath(above)
                && !isProse(above)
                && above.indexOf(',') < 0;
    }

    static String withoutComment(String content) {
        int comment = content.contains("//") ? content.indexOf("//") : content.indexOf(" /*");
        return comment < 0 ? content : content.substring(0, comment).stripTrailing();
    }

    /** As a row copied from a program or a spreadsheet is. */
    static boolean isPunctuated(String content) {
        return isQuoted(content) || WITH_COMMAS.matcher(content).matches();
    }

    static boolean isQuoted(String content) {
        return QUOTED.matcher(content).matches();
    }

    static boolean isBracket(String content) {
        return BRACKET.matcher(content).matches();
    }

    static boolean isDrawnWithHashes(String content) {
        return HASHES.matcher(content).matches();
    }

    static boolean isProse(String content) {
        return content.indexOf(' ') >= 0
                && content.chars().filter(Character::isLowerCase).distinct().count() >= FEWEST_LETTERS_OF_PROSE;
    }

    /** As a top row typed with the letter l is. */
    static boolean isOneCharacterRepeated(String content) {
        return content.length() > 2 && content.codePoints().allMatch(c -> c == content.codePointAt(0) || c == ' ');
    }
}
