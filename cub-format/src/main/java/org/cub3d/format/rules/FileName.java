package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.jspecify.annotations.Nullable;

/** Reports a file whose name does not end in {@code .cub}. */
final class FileName implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The file's name does not end in `.cub`, or has nothing before it",
                "The file is read anyway.",
                "{header}{map}",
                "{header}{map}",
                "saved as level.txt");
    }

    @Override
    public void run(Document file, Problems problems) {
        String name = file.fileName();
        if (name != null && !isCorrect(name)) {
            problems.add(() -> describe(name));
            if (file.kinds().identifiers.isEmpty() && !file.kinds().isEmpty()) {
                problems.declareNotAMap(); // It has no header either, so the wrong file was given.
            }
        }
    }

    /** Returns true for null too, which means that there is no name to check. */
    static boolean isCorrect(@Nullable String name) {
        return name == null || (name.endsWith(".cub") && !name.equals(".cub"));
    }

    private static Problem describe(String name) {
        int doubleExtension = name.lastIndexOf(".cub.");
        if (doubleExtension > 0) {
            return Problem.ofFile(
                    "the name ends in " + quote(name.substring(doubleExtension + 4))
                            + ", which a file manager may hide",
                    "rename it to " + quote(name.substring(0, doubleExtension + 4)));
        }
        return Problem.ofFile(
                name.equals(".cub") ? "the file's name is only .cub" : "the name does not end in .cub, in lower case",
                "give it a name such as level.cub");
    }
}
