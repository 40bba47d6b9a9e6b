package org.cub3d.format.rules;

import static java.util.Objects.requireNonNull;
import static org.cub3d.format.text.Printable.quote;

import java.util.BitSet;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Printable;
import org.cub3d.format.text.Span;

/** Reports a line that is neither a row nor a header line of the dialect. */
final class UnknownIdentifier implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A line is not a row, and does not start with an identifier of this dialect",
                "Forms such as `no`, `NO:` and `FLOOR` are understood. Any other line is skipped.",
                "no wall.xpm\n{others}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Header header = file.header();
        Problems withoutExtensions = problems.withoutExtensions();
        Problems withExtensions = problems.withExtensions();
        Entry south = header.get(Identifier.SO);
        file.kinds().identifiers.stream().forEach(line -> {
            Entry entry = requireNonNull(Entry.parse(file.lines(), line));
            boolean wasReadAsSouth = south != null && south.line() == line;
            if (entry.identifier().isExtension() && !wasReadAsSouth) {
                withoutExtensions.add(() -> extension(file, entry));
            }
        });
        if (!file.kinds().comments.isEmpty()) {
            withoutExtensions.add(() -> comments(file));
        }
        Stream.concat(header.entries().stream(), header.cellLines().stream().map(line -> line.entry))
                .filter(entry -> entry.form() == Entry.Form.MISTYPED || entry.form() == Entry.Form.GUESSED)
                .forEach(entry -> {
                    problems.about(entry).add(() -> misspelt(file, entry));
                    if (entry.isExtension()) {
                        withoutExtensions.add(() -> IgnoredLines.describe(file, entry.line(), false));
                    }
                });
        header.ignoredLines.stream().forEach(line -> {
            withoutExtensions.add(() -> IgnoredLines.describe(file, line, false));
            withExtensions.add(() -> IgnoredLines.describe(file, line, true));
        });
    }

    private static Problem extension(Document file, Entry entry) {
        return Problem.at(
                        entry.word(),
                        quote(entry.word().text()) + " (the " + entry.identifier().description + ") is an extension",
                        "delete the line, or use the bonus dialect, which has it")
                .unsafeFix("Delete the line", edits -> LineEdits.deleteLine(file, entry.line(), edits));
    }

    private static Problem comments(Document file) {
        BitSet lines = file.kinds().comments;
        return Problem.at(
                        Span.ofLine(file.lines(), lines.nextSetBit(0)),
                        "'//' is not an identifier: it starts a comment" + Problem.firstOf(lines.cardinality()),
                        "delete the line, since this dialect has no comments, or use the bonus dialect")
                .unsafeFix(
                        "Delete the comments",
                        edits -> lines.stream().forEach(line -> edits.deleteLines(line, line + 1)));
    }

    private static Problem misspelt(Document file, Entry entry) {
        Identifier intended = entry.identifier();
        Span typed = Entry.firstWord(file.lines(), entry.line());
        String expected = typed.text().equals("S") ? "the south texture's identifier" : "an identifier";
        if (typed.text().equals(Identifier.SKY.name())) {
            expected = "the ceiling's identifier";
        }
        if (file.textures().isUnconfirmedGuess(entry)) {
            return unconfirmed(file, entry, quote(typed.text()) + " is not " + expected);
        }
        Entry overridden = file.header().replacedColors.get(intended);
        String help = "write " + intended + ", then a space, as in " + intended.example();
        if (overridden != null) {
            help = "delete this line, or write " + intended + " here and delete the colour on line "
                    + (overridden.line() + 1);
        } else if (intended == Identifier.C && typed.text().equalsIgnoreCase(Identifier.SKY.name())) {
            help = "for a flat ceiling, " + help + "; for a panorama, write SKY and add the line 'C sky'";
        } else if (entry.form() == Entry.Form.GUESSED) {
            help = "did you mean " + intended + "? If so, " + help;
        }
        Problem problem = Problem.at(
                        typed, quote(typed.text()) + " is not " + expected + describePunctuation(entry), help)
                .recoveredAs("it is read as " + intended);
        // Only the author can choose between a colour and a texture.
        return overridden != null
                ? problem
                : problem.fix(
                        "Write " + entry.identifier(),
                        entry.form() == Entry.Form.MISTYPED,
                        edits -> correctIdentifier(entry, edits));
    }

    /** An optional line can be set aside. Nothing can be done for a required one until its path is corrected. */
    private static Problem unconfirmed(Document file, Entry entry, String message) {
        String doubt = "it could mean " + entry.identifier() + ", but "
                + quote(entry.value().text()) + " does not open as an image";
        Problem problem = entry.isExtension()
                ? IgnoredLines.describe(file, entry.line(), true)
                : Problem.at(
                        entry.word(),
                        message,
                        "write a line such as " + entry.identifier().example());
        return problem.withText(message, doubt + "; " + problem.help())
                .recoveredAs("it is read as " + entry.identifier());
    }

    /** Keeps the author's alignment, if only spaces and tabs separate the identifier from its value. */
    private static void correctIdentifier(Entry entry, Edits edits) {
        if (separator(entry).matches("[ \t]+")) {
            edits.replace(
                    entry.prefix().from(), entry.word().to(), entry.identifier().name());
        } else {
            edits.replace(entry.prefix(), entry.identifier() + " ");
        }
    }

    /** Describes anything wrong before the identifier, or between it and its value. */
    private static String describePunctuation(Entry entry) {
        String word = entry.word().text();
        if (entry.prefix().from() < entry.word().from()) {
            return ": " + Printable.describe(entry.prefix().text().codePointAt(0)) + " comes before " + word;
        }
        if (separator(entry).isEmpty()) {
            return ": there is no space after " + word;
        }
        OptionalInt unexpected =
                separator(entry).codePoints().filter(c -> c != ' ' && c != '\t').findFirst();
        return unexpected.isEmpty()
                ? ""
                : ": the separator after " + word + " is " + Printable.describe(unexpected.getAsInt())
                        + ", not a space";
    }

    private static String separator(Entry entry) {
        return Span.between(
                        entry.word().lines(), entry.word().to(), entry.value().from())
                .text();
    }
}
