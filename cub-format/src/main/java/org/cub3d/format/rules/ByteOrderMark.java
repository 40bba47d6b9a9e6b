package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.text.Span;

public final class ByteOrderMark implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The file starts with a byte-order mark",
                Explanation.UNCHANGED,
                "\uFEFF{header}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        if (file.lines().hasByteOrderMark()) {
            faults.add(() -> Fault.at(
                            Span.between(file.lines(), 1, 1),
                            "the file starts with a byte-order mark",
                            "save it as UTF-8 without BOM")
                    .safeFix(edits -> edits.replace(0, 1, "")));
        }
    }
}
