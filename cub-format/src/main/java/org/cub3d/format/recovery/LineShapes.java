package org.cub3d.format.recovery;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.value.Values;

/** Tests on the text of one line, without its indentation and its comment. */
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

    /** No header line or remark is this long, and the limit keeps the patterns quick. */
    private static final int MAX_TEXT_LENGTH = 200;

    /** Matches a comment, a word and then a value as in {@code KEY 3}, or two words. {@code XXXX} is not a word. */
    private static final Pattern HEADER_LIKE = Pattern.compile(
            "^# |^([A-Za-z])(?!\\1)[A-Za-z_]\\w*+\\h++\\S|(\\p{L})(?!\\2)\\p{L}{2} (\\p{L})(?!\\3)\\p{L}{2}");

    /** Matches a word and then numbers, or a colour that has lost its identifier, with a digit that is not a wall. */
    private static final Pattern SETTING =
            Pattern.compile("(?=.*[02-9])(?:[A-Za-z_]++[:=]?\\h[-\\d.,\\h]++|\\d++(?:,\\h*+\\d++){2})");

    private static final Pattern SEPARATED_CELLS = Pattern.compile("\\S(?:[,\\h]++\\S){2,}+");
    private static final Pattern HASH_ROW = Pattern.compile("[.01NSEW \t]*+#[#.01NSEW \t]*+");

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
    static boolean isLoneLetter(String line) {
        return line.length() == 1 && "NWE".contains(line);
    }

    /** Judges a line by itself. */
    static boolean looksLikeRow(Alphabet alphabet, String line) {
        if (alphabet.hasOnlyCells(line)) {
            return true;
        }
        if (line.charAt(0) >= '0' && line.charAt(0) <= '9') {
            return line.indexOf(',') < 0
                    && (alphabet.hasMostlyCells(line) || !(isProse(line) || Values.looksLikePath(line)));
        }
        return alphabet.hasMostlyCells(line)
                && !hasValuePunctuation(line)
                && !HEADER_LIKE.matcher(line).find();
    }

    /** Judges a line that the map needs, so it is a row unless it has a sign of being something else. */
    static boolean mayBeRow(Alphabet alphabet, String line) {
        return looksLikeRow(alphabet, line) || !(isText(alphabet, line) || line.contains(" ") || line.contains(","));
    }

    static boolean isText(Alphabet alphabet, String line) {
        boolean isFence = line.startsWith("```") && !alphabet.isCell('`');
        return isFence || (!alphabet.hasMostlyCells(line) && (isProse(line) || Values.hasPathOrColor(line)));
    }

    private static boolean hasValuePunctuation(String line) {
        return line.chars().anyMatch(c -> "./\\,".indexOf(c) >= 0);
    }

    /** Returns whether a line has the same wall at each end, and another line starts with that wall too. */
    static boolean isFramedLike(String line, String other) {
        return line.length() >= MIN_WALL_LENGTH
                && line.charAt(0) == other.charAt(0)
                && line.charAt(0) == line.charAt(line.length() - 1);
    }

    /** A line with characters of its own is surely a row only if it is unbroken, and has the same wall at each end. */
    static boolean isStray(Alphabet alphabet, String line) {
        return isDoubtful(alphabet, line)
                && !isOneCharacterRepeated(line)
                && ((line.length() == 1 && hasPlayer(line))
                        || line.contains(" ")
                        || line.startsWith("0")
                        || line.charAt(0) != line.charAt(line.length() - 1));
    }

    /** Mandatory cells and those with CELL lines are beyond doubt, unless they spell a word such as {@code END}. */
    private static boolean isDoubtful(Alphabet alphabet, String line) {
        if (line.length() > MAX_TEXT_LENGTH) {
            return false;
        }
        boolean isWord = hasPlayer(line)
                && line.chars().allMatch(c -> c == ' ' || Character.isLetter(c))
                && !(alphabet.isDefinedAsWall(line.charAt(0))
                        && alphabet.isDefinedAsWall(line.charAt(line.length() - 1)));
        return isWord || !line.chars().allMatch(c -> Legend.isMandatory(c) || c == '\t' || alphabet.isDefined(c));
    }

    /** Returns whether a line has three different letters and no digit, or has floor that nothing closes. */
    static boolean isRemark(Alphabet alphabet, String line) {
        boolean isWords = line.chars().noneMatch(Character::isDigit)
                && line.chars().filter(Character::isLetter).distinct().count() >= 3;
        return isDoubtful(alphabet, line) && (isWords || (isStray(alphabet, line) && hasFloor(line)));
    }

    /** {@code M 20 20} is a setting, but {@code X 0 1} is a row if the row beside it is written in the same way. */
    static boolean isSetting(Alphabet alphabet, String line, String row) {
        return isDoubtful(alphabet, line)
                && SETTING.matcher(line).matches()
                && !(SEPARATED_CELLS.matcher(line).matches()
                        && SEPARATED_CELLS.matcher(row).matches());
    }

    static boolean isPlainWall(String line) {
        return line.chars().allMatch(c -> c == '1' || c == ' ' || c == '\t');
    }

    static boolean isHashRow(String line) {
        return HASH_ROW.matcher(line).matches();
    }

    static boolean hasFloor(String line) {
        return line.contains("0") || hasPlayer(line);
    }

    static boolean hasPlayer(String line) {
        return line.chars().anyMatch(Legend::isPlayer);
    }

    /** Returns whether a line lies over all the floor of a row, and overhangs it by at most a cell at each end. */
    static boolean covers(String above, String row) {
        return hasFloor(row)
                && above.length() <= row.length() + 2
                && IntStream.range(0, row.length())
                        .filter(x -> row.charAt(x) == '0' || Legend.isPlayer(row.charAt(x)))
                        .allMatch(x -> x < above.length() && above.charAt(x) != ' ');
    }
}
