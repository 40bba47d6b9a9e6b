package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;

public final class EmptyFile implements Check {
    @Override
    public Explanation explain() {
        return new Explanation("There is only white space, or only comments", Explanation.NONE, "\n", "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        if (file.kinds().isEmpty()) {
            faults.as(Faults.Role.ROOT)
                    .add(() -> Fault.ofFile("the file is empty", "write NO, SO, WE, EA, F and C, then the map"));
        }
    }
}
