package org.cub3d.format.recovery;

import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.LineKinds;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.RawMap;
import org.cub3d.format.syntax.RowLayout;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.text.Lines;
import org.jspecify.annotations.Nullable;

/** The partly parsed file that the passes fill in and correct. */
final class Draft {
    final Lines lines;
    final Alphabet alphabet;
    final LineKinds kinds = new LineKinds();
    final Header header = new Header();
    final RowLayout layout = new RowLayout();

    /** Set by {@link SkyForCeiling}. */
    boolean callsCeilingSky;

    // ReadCells sets these three.

    /** Null if the file has no rows. */
    @Nullable
    Rows rows;

    /** Null if the file has no rows, or if the map is over the size limit. */
    @Nullable
    RawMap rawMap;

    /** Null unless the map has unknown characters. */
    @Nullable
    UnknownCharacters unknownCharacters;

    Draft(Lines lines) {
        this.lines = lines;
        this.alphabet = new Alphabet(lines);
    }

    /** Returns whether a line exists and its first visible character is an ASCII digit, as most rows' are. */
    boolean startsWithDigit(int line) {
        if (line >= lines.count() || lines.isBlank(line)) {
            return false;
        }
        char first = lines.text().charAt(lines.contentStart(line));
        return first >= '0' && first <= '9';
    }

    /**
     * Returns the nearest line above another that is not a comment, or -1. Comments never affect the lines round them.
     */
    int lineAbove(int line) {
        int above = line - 1;
        while (above >= 0 && LineKinds.isComment(lines, above)) {
            above--;
        }
        return above;
    }

    /** Returns the nearest line below another that is not a comment, or the number of lines. */
    int lineBelow(int line) {
        int below = line + 1;
        while (below < lines.count() && LineKinds.isComment(lines, below)) {
            below++;
        }
        return below;
    }

    // These three return false for a line that does not exist.

    boolean isRow(int line) {
        return line >= 0 && kinds.rows.get(line);
    }

    boolean isUnknown(int line) {
        return line >= 0 && kinds.unknown.get(line);
    }

    boolean isBlank(int line) {
        return line >= 0 && line < lines.count() && lines.isBlank(line);
    }

    /** Steps from a line for as long as the next one passes a test, and returns the line where it stops. */
    int endOfRun(int from, IntUnaryOperator step, IntPredicate test) {
        int line = from;
        while (test.test(step.applyAsInt(line))) {
            line = step.applyAsInt(line);
        }
        return line;
    }

    String indentedContent(int line) {
        return lines.text().substring(lines.start(line), lines.contentEnd(line));
    }

    /** Returns a line's content up to any comment, whether that starts with two slashes or is a C block comment. */
    String contentBeforeComment(int line) {
        String content = lines.content(line);
        int comment = content.contains("//") ? content.indexOf("//") : content.indexOf(" /*");
        return comment <= 0 ? content : content.substring(0, comment).stripTrailing();
    }

    Syntax toSyntax() {
        ParsedMap map = null;
        if (rawMap != null) {
            map = rawMap.toParsedMap(unknownCharacters == null ? rawMap.grid : unknownCharacters.resolvedGrid());
        }
        return new Syntax(lines, kinds, header, rows, map);
    }
}
