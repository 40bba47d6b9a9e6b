package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;

/** Reports a file that has no content. */
final class EmptyFile implements Check {
    @Override
    public Explanation explain() {
        return new Explanation("The file has only white space and comments", Explanation.NONE, "\n", "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        if (file.kinds().isEmpty()) {
            problems.declareNotAMap()
                    .add(() -> Problem.ofFile("the file is empty", "write NO, SO, WE, EA, F and C, then the map"));
        }
    }
}
