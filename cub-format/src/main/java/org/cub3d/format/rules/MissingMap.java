package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.text.ForeignFile;

/** Reports a file that has no map rows. */
public final class MissingMap implements Check {
    @Override
    public Explanation explain() {
        return new Explanation("The file has no map rows", Explanation.NONE, "{header}", "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        // FileName and FileUnreadable say more exactly what the file is, when they can.
        if (file.isOtherText()
                && FileName.isCorrect(file.fileName())
                && ForeignFile.startingWith(file.lines().text()).isEmpty()) {
            problems.declareNotAMap()
                    .add(
                            () -> Problem.ofFile(
                                    "this is not a map: it has no identifier and no rows",
                                    "check that it is the right file; a map has NO, SO, WE, EA, F and C lines, and then rows such as 111"));
        }
        if (file.rows() == null) {
            problems.add(MissingMap::describe);
        }
    }

    public static Problem describe() {
        return Problem.ofFile("there is no map", "end the file with rows such as 111, 1N1 and 111, one per line");
    }
}
