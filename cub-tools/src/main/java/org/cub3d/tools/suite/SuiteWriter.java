package org.cub3d.tools.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.Rule;
import org.cub3d.tools.output.ShellQuoting;
import org.jspecify.annotations.Nullable;

/** Classifies a list of cases, and writes their files and an index into a {@link SuiteFolder}. */
public final class SuiteWriter {
    private SuiteWriter() {}

    /**
     * Writes the cases, and returns those that were written. A case that cannot work for this user is left out.
     *
     * @param onlyRule if not null, only the first case and those whose first error is of this rule are kept
     */
    public static List<SuiteCase> write(SuiteFolder folder, List<CaseDefinition> definitions, @Nullable Rule onlyRule)
            throws IOException {
        CaseClassifier classifier = new CaseClassifier(folder);
        List<SuiteCase> cases = new ArrayList<>();
        for (CaseDefinition definition : definitions) {
            if (definition.needsUnreadableFile() && !folder.canMakeFilesUnreadable()) {
                continue;
            }
            SuiteCase suiteCase = classifier.classify(definition);
            if (cases.isEmpty() || onlyRule == null || suiteCase.rule() == onlyRule) {
                folder.write(suiteCase);
                cases.add(suiteCase);
            }
        }
        Files.write(folder.root().resolve("index.tsv"), indexOf(cases).getBytes(UTF_8));
        return cases;
    }

    /** Returns a tab-separated table of the cases, for people who run the suite from a script of their own. */
    private static String indexOf(List<SuiteCase> cases) {
        StringBuilder index = new StringBuilder("name\texpected\targuments\trule\treason\n");
        for (SuiteCase suiteCase : cases) {
            Rule rule = suiteCase.rule();
            String line = String.join(
                    "\t",
                    suiteCase.name(),
                    suiteCase.expectation().code(),
                    ShellQuoting.join(suiteCase.arguments()),
                    rule == null ? "-" : rule.code(),
                    suiteCase.reason());
            index.append(line).append('\n');
        }
        return index.toString();
    }
}
