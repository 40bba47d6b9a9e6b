package org.cub3d.format.rules;

import static java.util.Objects.requireNonNull;
import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Span;

/** Reports an identifier that is given twice, and a character that has two CELL lines. */
final class DuplicateIdentifier implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "An identifier appears twice, or a character has two `CELL` lines",
                "The first one is used. If a similar identifier is missing, the second one stands in for it.",
                "{header}F 0,0,0\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Problems withExtensions = problems.withExtensions();
        file.header().duplicateLines.stream().forEach(line -> {
            Entry duplicate = requireNonNull(Entry.parse(file.lines(), line));
            (duplicate.identifier().isExtension() ? withExtensions : problems)
                    .add(() -> duplicate.identifier() == Identifier.CELL
                            ? cellLine(file, duplicate)
                            : entry(file, duplicate));
        });
        for (Entry entry : file.header().entries()) {
            if (entry.form() == Entry.Form.REASSIGNED_DUPLICATE) {
                problems.add(() -> reassigned(file, entry));
            }
        }
    }

    private static Problem cellLine(Document file, Entry duplicate) {
        Span character = CellLine.parse(duplicate).character;
        CellLine first = requireNonNull(file.header().cellLine(character.text().charAt(0)));
        Problem problem = Problem.at(
                character,
                quote(character.text()) + " is defined twice",
                "delete one of the two lines, or give this kind another character");
        return withDeletion(problem.duplicateOf(first.character), file, first.entry, duplicate);
    }

    private static Problem entry(Document file, Entry duplicate) {
        Entry first = firstEntry(file.header(), duplicate.identifier());
        Problem problem = Problem.at(
                duplicate.word(),
                "the " + duplicate.identifier().description + " is given twice",
                "delete one of the two lines");
        return withDeletion(problem.duplicateOf(first.word()), file, first, duplicate);
    }

    private static Problem withDeletion(Problem problem, Document file, Entry first, Entry duplicate) {
        boolean hasSameValue = first.value().text().equals(duplicate.value().text());
        return problem.fix(
                "Delete the repeated line", hasSameValue, edits -> LineEdits.deleteLine(file, duplicate.line(), edits));
    }

    private static Problem reassigned(Document file, Entry entry) {
        Identifier typed =
                requireNonNull(Entry.parse(file.lines(), entry.line())).identifier();
        Identifier intended = entry.identifier();
        return Problem.at(
                        entry.word(),
                        "the " + typed.description + " is given twice, and " + intended + " not at all",
                        "did you mean " + intended + "? If so, write that here")
                .duplicateOf(firstEntry(file.header(), typed).word())
                .recoveredAs("it is read as " + intended);
    }

    private static Entry firstEntry(Header header, Identifier identifier) {
        Entry first = header.replacedColors.getOrDefault(identifier, header.get(identifier));
        // The only entry that can have gone is an S that recovery read as SO.
        return first != null ? first : requireNonNull(header.get(Identifier.SO));
    }
}
