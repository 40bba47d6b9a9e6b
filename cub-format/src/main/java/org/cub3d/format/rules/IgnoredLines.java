package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.BitSet;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Problem;
import org.cub3d.format.option.OptionSyntax;
import org.cub3d.format.recovery.ValueGuess;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.cub3d.format.text.Spelling;

/** The part of {@link UnknownIdentifier} that deals with lines that resemble nothing in the format. */
final class IgnoredLines {
    private static final Pattern FOREIGN_COMMENT_MARKER = Pattern.compile("#++|;++|--++|/\\*");

    private IgnoredLines() {}

    /** The fix turns the line into a comment if the dialect has comments, and otherwise deletes it. */
    static Problem describe(Document file, int line, boolean allowsComments) {
        Span word = Entry.firstWord(file.lines(), line);
        boolean isComment = FOREIGN_COMMENT_MARKER.matcher(word.text()).lookingAt();
        boolean isAboveMap = file.kinds().rows.previousSetBit(line) < 0;
        Problem problem = Problem.at(
                        word, quote(word.text()) + " is not an identifier", help(isComment, isAboveMap, allowsComments))
                .recoveredAs("the line is skipped");
        Optional<Identifier> similar = similarExtension(word);
        if (similar.isPresent()) {
            Identifier meant = similar.get();
            // The line is not set aside, since the level would then quietly lose what it says.
            return !allowsComments
                    ? problem
                    : problem.withText(problem.message(), "did you mean " + meant + ", as in " + meant.example() + "?")
                            .unsafeFix("Write " + meant.name(), edits -> edits.replace(word, meant.name()));
        }
        if (!allowsComments) {
            return problem.unsafeFix("Delete the line", edits -> LineEdits.deleteLine(file, line, edits));
        }
        int last = word.text().startsWith("/*") ? endOfBlockComment(file, line) : line;
        return problem.fix("Make it a comment", isComment && isAboveMap && last >= 0, edits -> {
            BitSet ignored = file.header().ignoredLines;
            for (int each = line; each >= 0 && each <= Math.max(line, last); each = ignored.nextSetBit(each + 1)) {
                commentOut(file, each, edits);
            }
        });
    }

    private static Optional<Identifier> similarExtension(Span word) {
        // Words of two letters, such as FO, are the identifiers of other programs.
        if (word.text().length() <= 2) {
            return Optional.empty();
        }

        String value = word.lines()
                .content(word.line())
                .substring(word.text().length())
                .strip();
        if (Spelling.isSimilar(word.text(), Identifier.HEIGHT.name())
                && OptionSyntax.WALL_HEIGHT.parse().apply(value).isPresent()) {
            return Optional.of(Identifier.HEIGHT);
        }
        return Stream.of(
                        Identifier.CELL,
                        Identifier.FOG,
                        Identifier.TITLE,
                        Identifier.GOAL,
                        Identifier.SKY,
                        Identifier.LIGHT)
                .filter(identifier -> !word.text().equalsIgnoreCase(identifier.name())
                        && Spelling.isSimilar(word.text(), identifier.name()))
                .filter(identifier -> ValueGuess.fits(identifier, value))
                .findFirst();
    }

    private static String help(boolean isComment, boolean isAboveMap, boolean allowsComments) {
        if (isComment) {
            return allowsComments
                    ? "start a comment with //"
                    : "delete the line: this dialect has no comments, and in the bonus dialect they start with //";
        }
        String reason = isAboveMap
                ? "only NO, SO, WE, EA, F and C are needed above the map"
                : "the map must be the last thing in the file";
        return "delete the line" + (allowsComments ? ", or make it a comment with //" : "") + ": " + reason;
    }

    private static void commentOut(Document file, int line, Edits edits) {
        Span word = Entry.firstWord(file.lines(), line);
        Matcher marker = FOREIGN_COMMENT_MARKER.matcher(word.text());
        LineEdits.deleteBlankLinesAround(file, line, edits);
        if (marker.lookingAt()) {
            edits.replace(word.part(0, marker.end()), "//");
        } else {
            edits.replace(word.part(0, 0), "// ");
        }
    }

    /** Returns the last line of a C block comment, or -1 if it never ends or contains a line that is not ignored. */
    private static int endOfBlockComment(Document file, int first) {
        Lines lines = file.lines();
        for (int line = first; line < lines.count(); line++) {
            boolean isIgnored = file.header().ignoredLines.get(line)
                    || lines.isBlank(line)
                    || file.kinds().comments.get(line);
            if (!isIgnored || (line > first && lines.content(line).startsWith("/*"))) {
                break;
            }
            if (!file.kinds().comments.get(line) && lines.content(line).contains("*/")) {
                return line;
            }
        }
        return -1;
    }
}
