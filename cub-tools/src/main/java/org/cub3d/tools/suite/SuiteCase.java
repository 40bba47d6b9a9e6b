package org.cub3d.tools.suite;

import java.util.List;
import org.cub3d.format.Rule;
import org.cub3d.tools.TestCase.Expectation;
import org.jspecify.annotations.Nullable;

/**
 * A case that has been classified, and so has an expected answer and a place in a {@link SuiteFolder}.
 *
 * @param definition the case's name and text
 * @param expectation what a parser must do with it
 * @param rule the first rule that it breaks, or null if it breaks none
 * @param reason why that answer is expected, in one line
 * @param file the path of its file, relative to the suite's folder
 * @param arguments what to add to the program's command line
 */
public record SuiteCase(
        CaseDefinition definition,
        Expectation expectation,
        @Nullable Rule rule,
        String reason,
        String file,
        List<String> arguments) {

    public String name() {
        return definition.name();
    }
}
