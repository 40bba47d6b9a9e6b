package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;

public final class FileName implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The name does not end in `.cub`, or is only that",
                "Read it",
                "{header}{map}",
                "{header}{map}",
                "saved as level.txt");
    }

    @Override
    public void run(Document file, Faults faults) {
        String name = file.fileName();
        if (name != null && (name.equals(".cub") || !name.endsWith(".cub"))) {
            faults.add(() -> describe(name));
            if (file.kinds().identifiers.isEmpty() && !file.kinds().isEmpty()) {
                faults.as(Faults.Role.ROOT)
                        .add(() -> describe(name)); // It has no header either: it is some other file.
            }
        }
    }

    private static Fault describe(String name) {
        int hidden = name.lastIndexOf(".cub.");
        if (hidden > 0) {
            return Fault.ofFile(
                    "the name ends in " + quote(name.substring(hidden + 4)) + ", which a file manager may hide",
                    "rename it to " + quote(name.substring(0, hidden + 4)));
        }
        return Fault.ofFile(
                name.equals(".cub") ? "the file's name is only .cub" : "the name does not end in .cub, in lower case",
                "give it a name such as level.cub");
    }
}
