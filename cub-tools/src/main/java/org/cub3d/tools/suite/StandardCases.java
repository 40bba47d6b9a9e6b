package org.cub3d.tools.suite;

import java.util.ArrayList;
import java.util.List;

/** The list of all the fixed cases, as opposed to those that {@link CaseGenerator} makes. */
public final class StandardCases {
    private StandardCases() {}

    /** Returns the cases. The plain file is first, because a run stops if the first case fails. */
    public static List<CaseDefinition> all() {
        List<CaseDefinition> cases = new ArrayList<>();
        cases.add(CaseDefinition.valid("plain", PlainFile.PLAIN));
        cases.addAll(FileCases.all());
        cases.addAll(HeaderCases.all());
        cases.addAll(MapCases.all());
        return List.copyOf(cases);
    }
}
