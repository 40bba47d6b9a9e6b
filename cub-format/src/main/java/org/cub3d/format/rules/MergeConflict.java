package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.LineKinds;
import org.cub3d.format.text.Span;

/** Reports each unresolved Git merge conflict. */
final class MergeConflict implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The file contains an unresolved Git merge conflict",
                "The first version of the conflicting lines is read.",
                "{header}111\n<<<<<<< HEAD\n1N1\n=======\n1S1\n>>>>>>> theirs\n111\n",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (LineKinds.Conflict conflict : file.kinds().conflicts) {
            problems.add(() -> Problem.at(
                            Span.ofLine(file.lines(), conflict.opening())
                                    .extendedTo(Span.ofLine(file.lines(), conflict.closing())),
                            "this is a Git merge conflict, which ends at line " + (conflict.closing() + 1),
                            "keep one of the two versions, and delete the markers")
                    .recoveredAs("the first version is read"));
        }
    }
}
