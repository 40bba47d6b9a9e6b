package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.Conflict;
import org.cub3d.format.text.Span;

public final class MergeConflict implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "Git's markers stand round two versions of some lines",
                "Read the first version",
                "{header}111\n<<<<<<< HEAD\n1N1\n=======\n1S1\n>>>>>>> theirs\n111\n",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (Conflict conflict : file.kinds().conflicts) {
            faults.add(() -> Fault.at(
                            Span.ofLine(file.lines(), conflict.opening())
                                    .through(Span.ofLine(file.lines(), conflict.closing())),
                            "this is a Git merge conflict, which ends at line " + (conflict.closing() + 1),
                            "keep one of the two versions, and delete the markers")
                    .recoveredAs("the first version is read")
                    .unsafeFix(edits -> {
                        edits.deleteLines(conflict.opening(), conflict.opening() + 1);
                        edits.deleteLines(conflict.endOfOurs(), conflict.closing() + 1);
                    }));
        }
    }
}
