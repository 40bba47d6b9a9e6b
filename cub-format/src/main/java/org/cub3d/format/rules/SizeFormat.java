package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.Optional;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.recovery.ValueGuess;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.TrailingComment;
import org.cub3d.format.value.Values;

/** Reports an R line whose value is not a width and a height. */
final class SizeFormat implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "`R` is not followed by two positive integers",
                "A form such as `640x480` is understood. Anything else is ignored.",
                "R 640x480\n{header}{map}",
                "R 640 480\n{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        Entry entry = file.header().get(Identifier.R);
        if (entry != null
                && !entry.value().isEmpty()
                && Values.parseSize(entry.value().text()).isEmpty()) {
            problems.about(entry).add(() -> describe(entry.value()));
        }
    }

    private static Problem describe(Span value) {
        Optional<String> intended = corrected(TrailingComment.strip(value));
        if (intended.isPresent() && TrailingComment.find(value).isPresent()) {
            return ColorFormat.commentAfter("the window size", value, true);
        }
        String help = intended.map(size -> "write 'R " + size + "'")
                .orElse("write two positive integers, as in " + Identifier.R.example());
        String replacement = intended.orElse(Identifier.R.exampleValue);
        return Problem.at(value, quote(value.text()) + " is not a width and a height", help)
                .recoveredAs(intended.map(size -> "it is read as " + size).orElse("it is ignored"))
                .fix(
                        "Correct the size",
                        intended.isPresent(),
                        edits -> TrailingComment.replaceValue(value, replacement, edits));
    }

    private static Optional<String> corrected(String value) {
        return ValueGuess.size(value).map(size -> size.width() + " " + size.height());
    }
}
