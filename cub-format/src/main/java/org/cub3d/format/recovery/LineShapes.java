package org.cub3d.format.recovery;

import java.util.regex.Pattern;
import org.cub3d.format.text.Lines;

/** Tests on the text of one line that several passes share. */
final class LineShapes {
    /** A row seldom has four different lower-case letters, and even a short sentence does. */
    private static final int MIN_DISTINCT_LETTERS_IN_PROSE = 4;

    /** The top wall of the smallest closed map is three cells wide. */
    private static final int MIN_WALL_LENGTH = 3;

    /** Matches {@code "1001",} with any brackets around it. */
    private static final Pattern QUOTED_ROW = Pattern.compile("[{\\[\\h]*+([\"'])[012DNSEW ]{2,}+\\1[\\]},;\\h]*+");

    /** Matches {@code 1,0,0,1} with any brackets and quotes. */
    private static final Pattern COMMA_SEPARATED_ROW =
            Pattern.compile("[{\\[,\"'\\h]*+(?:[012DNSEW][\"'\\h]*+,[,\"'\\h]*+){2,}+[012DNSEW]?[\\]},;\"'\\h]*+");

    private LineShapes() {}

    static boolean isProse(String line) {
        return line.indexOf(' ') >= 0
                && line.chars().filter(Character::isLowerCase).distinct().count() >= MIN_DISTINCT_LETTERS_IN_PROSE;
    }

    /** Returns whether a line is one character repeated, with any spaces, as a top wall in another alphabet is. */
    static boolean isOneCharacterRepeated(String line) {
        return line.length() >= MIN_WALL_LENGTH
                && line.codePoints().allMatch(c -> c == line.codePointAt(0) || c == ' ');
    }

    /** Returns whether a line is a row that was copied from a program's array or from a spreadsheet. */
    static boolean isPunctuatedRow(String line) {
        return isQuotedRow(line) || COMMA_SEPARATED_ROW.matcher(line).matches();
    }

    static boolean isQuotedRow(String line) {
        return QUOTED_ROW.matcher(line).matches();
    }

    /** Returns whether a line is only N, W or E. Such a line could be a row, or half of an identifier. */
    static boolean isLoneLetter(Lines lines, int line) {
        int start = lines.contentStart(line);
        return lines.contentEnd(line) == start + 1 && "NWE".indexOf(lines.text().charAt(start)) >= 0;
    }
}
