package org.cub3d.format.rules;

import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;

public final class MissingMap implements Check {
    @Override
    public Explanation explain() {
        return new Explanation("There are no rows", Explanation.NONE, "{header}", "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        if (file.rows() == null) {
            faults.add(MissingMap::describe);
        }
    }

    public static Fault describe() {
        return Fault.ofFile("there is no map", "end the file with rows such as 111, 1N1 and 111, one to a line");
    }
}
