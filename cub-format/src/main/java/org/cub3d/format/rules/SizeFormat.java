package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.Optional;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.Values;

public final class SizeFormat implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "`R` lacks two positive integers",
                "Read `640x480`; else ignore it",
                "R 640x480\n{header}{map}",
                "R 640 480\n{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        Entry entry = file.header().get(Identifier.R);
        if (entry != null
                && !entry.value().isEmpty()
                && Values.exactSize(entry.value().text()).isEmpty()) {
            Optional<String> meant = spelled(entry.value().text());
            faults.on(entry)
                    .add(() -> Fault.at(
                                    entry.value(),
                                    quote(entry.value().text()) + " is not a width and a height",
                                    meant.map(size -> "write 'R " + size + "'")
                                            .orElse("write two positive integers, as in " + Identifier.R.example()))
                            .recoveredAs(
                                    meant.map(size -> "it is read as " + size).orElse("it is ignored"))
                            .fix(
                                    meant.isPresent(),
                                    edits -> TrailingComment.replaceValue(
                                            entry.value(),
                                            spelled(TrailingComment.without(entry.value()))
                                                    .orElse(Identifier.R.exampleValue),
                                            edits)));
        }
    }

    private static Optional<String> spelled(String value) {
        return Values.meantSize(value).map(size -> size.width() + " " + size.height());
    }
}
