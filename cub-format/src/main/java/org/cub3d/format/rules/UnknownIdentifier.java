package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.BitSet;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Printable;
import org.cub3d.format.text.Span;

public final class UnknownIdentifier implements Check {
    private static final Pattern OTHER_COMMENT = Pattern.compile("#++|;++|--++|/\\*");

    @Override
    public Explanation explain() {
        return new Explanation(
                "A line is neither a row nor an identifier of the dialect",
                "Read `no`, `NO:`, `FLOOR` and the like as they were meant; else skip it",
                "no wall.xpm\n{others}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        Faults refused = faults.withoutExtensions();
        Faults admitted = faults.withExtensions();
        Entry south = file.header().get(Identifier.SO);
        file.kinds().identifiers.stream().forEach(line -> {
            Entry entry = Objects.requireNonNull(Entry.on(file.lines(), line));
            if (entry.identifier().isExtension() && (south == null || south.line() != line)) {
                refused.add(() -> extension(file, entry));
            }
        });
        if (!file.kinds().comments.isEmpty()) {
            refused.add(() -> comments(file));
        }
        Stream.concat(
                        file.header().entries().stream(),
                        file.header().cellLines().stream().map(line -> line.entry))
                .filter(entry -> entry.form() == Entry.Form.RESPELLED || entry.form() == Entry.Form.GUESSED)
                .forEach(entry -> {
                    faults.on(entry).add(() -> misspelt(file, entry));
                    if (entry.isExtension()) {
                        refused.add(() -> stray(file, entry.line(), false));
                    }
                });
        file.header().strays.stream().forEach(line -> {
            refused.add(() -> stray(file, line, false));
            admitted.add(() -> stray(file, line, true));
        });
    }

    private static Fault extension(Document file, Entry entry) {
        return Fault.at(
                        entry.word(),
                        quote(entry.word().text()) + " (the " + entry.identifier().meaning + ") is an extension",
                        "delete the line, or use the bonus dialect, which has it")
                .unsafeFix(edits -> file.syntax().deleteLine(entry.line(), edits));
    }

    private static Fault comments(Document file) {
        BitSet lines = file.kinds().comments;
        return Fault.at(
                        Span.ofLine(file.lines(), lines.nextSetBit(0)),
                        "'//' is not an identifier: it starts a comment" + Fault.firstOf(lines.cardinality()),
                        "delete the line, since this dialect has no comments, or use the bonus dialect")
                .unsafeFix(edits -> lines.stream().forEach(line -> edits.deleteLines(line, line + 1)));
    }

    private static Fault misspelt(Document file, Entry entry) {
        Identifier meant = entry.identifier();
        Span typed = Entry.firstWord(file.lines(), entry.line());
        Entry displaced = file.header().displaced.get(meant);
        String advice = "write " + meant + ", then a space, as in " + meant.example();
        String help = displaced != null
                ? "write " + meant + " here, and delete the colour on line " + (displaced.line() + 1)
                : entry.form() == Entry.Form.GUESSED ? "did you mean " + meant + "? If so, " + advice : advice;
        return Fault.at(
                        typed,
                        quote(typed.text()) + " is not "
                                + (typed.text().equals("S") ? "the south texture's identifier" : "an identifier")
                                + stuckTo(entry),
                        help)
                .recoveredAs("it is read as " + meant)
                .fix(entry.form() == Entry.Form.RESPELLED, edits -> {
                    boolean isSpacedWell = Span.between(
                                    file.lines(),
                                    entry.word().to(),
                                    entry.value().from())
                            .text()
                            .matches("[ \t]+");
                    edits.replace(
                            entry.lead().from(),
                            isSpacedWell ? entry.word().to() : entry.value().from(),
                            isSpacedWell ? meant.name() : meant + " ");
                    if (displaced != null) {
                        file.syntax().deleteLine(displaced.line(), edits);
                    }
                });
    }

    /** Names what comes before the word, or between it and its value. */
    private static String stuckTo(Entry entry) {
        String text = entry.lead().lines().text();
        String word = entry.word().text();
        if (entry.lead().from() < entry.word().from()) {
            return ": " + Printable.describe(text.codePointAt(entry.lead().from())) + " comes before " + word;
        }
        if (entry.word().to() == entry.value().from()) {
            return ": there is no space after " + word;
        }
        OptionalInt separator = text.substring(entry.word().to(), entry.value().from())
                .codePoints()
                .filter(c -> c != ' ' && c != '\t')
                .findFirst();
        return separator.isEmpty()
                ? ""
                : ": the separator after " + word + " is " + Printable.describe(separator.getAsInt()) + ", not a space";
    }

    private static Fault stray(Document file, int line, boolean hasComments) {
        Span word = Entry.firstWord(file.lines(), line);
        Matcher mark = OTHER_COMMENT.matcher(word.text());
        boolean isComment = mark.lookingAt();
        boolean isAboveMap = file.kinds().rows.previousSetBit(line) < 0;
        String help = isComment
                ? (hasComments
                        ? "start a comment with //"
                        : "delete the line: this dialect has no comments, and the bonus dialect's start with //")
                : "delete the line" + (hasComments ? ", or make it a comment with //" : "") + ": "
                        + (isAboveMap
                                ? "only NO, SO, WE, EA, F and C are needed above the map"
                                : "the map must be the last thing in the file");
        Fault fault = Fault.at(word, quote(word.text()) + " is not an identifier", help)
                .recoveredAs("the line is skipped");
        if (Optional.ofNullable(file.map()).map(map -> map.spawn).isEmpty()) {
            return fault; // The line may be the map, or the row with the player.
        }
        if (!hasComments) {
            return fault.unsafeFix(edits -> file.syntax().deleteLine(line, edits));
        }
        int last = isComment && mark.group().equals("/*") ? endOfBlockComment(file, line) : line;
        return fault.fix(isComment && isAboveMap && last >= 0, edits -> {
            for (int each = line;
                    each >= 0 && each <= Math.max(line, last);
                    each = file.header().strays.nextSetBit(each + 1)) {
                makeComment(file, each, edits);
            }
        });
    }

    private static void makeComment(Document file, int line, Edits edits) {
        Span word = Entry.firstWord(file.lines(), line);
        Matcher mark = OTHER_COMMENT.matcher(word.text());
        boolean isMarked = mark.lookingAt();
        file.syntax().deleteBlanksAround(line, edits);
        edits.replace(word.part(0, isMarked ? mark.end() : 0), isMarked ? "//" : "// ");
    }

    /** Returns -1 if the comment has no end, or has a line in it that is being read. */
    private static int endOfBlockComment(Document file, int first) {
        Lines lines = file.lines();
        for (int line = first; line < lines.count(); line++) {
            boolean isIgnored = file.header().strays.get(line) || lines.isBlank(line);
            if (!isIgnored || (line > first && lines.content(line).startsWith("/*"))) {
                break;
            }
            if (lines.content(line).contains("*/")) {
                return line;
            }
        }
        return -1;
    }
}
