package org.cub3d.format.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleManualTest {
    private static final Explanation EXPLANATION =
            new Explanation("The map has a hole", "A wall is added.", "111\n1N0\n", "111\n1N1\n", "see the last cell");

    @Test
    void aPageHasTheMeaningTwoExamplesTheSeveritiesAndTheRecovery() {
        assertThat(RuleManual.page(Rule.OPEN_MAP, EXPLANATION)).isEqualTo("""
                open-map

                The map has a hole.

                Wrong (see the last cell):
                  | 111
                  | 1N0

                Right:
                  | 111
                  | 1N1

                Severity:
                  pedantic   error
                  mandatory  error
                  bonus      error
                  lenient    warning

                In `lenient` this is a warning. A wall is added.
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            EXTRA_VALUE | In `bonus` and `lenient` this is not reported.
            LINE_ENDING | In `mandatory`, `bonus` and `lenient` this is not reported.
            DOOR_FRAME  | In every dialect this is a warning.
            UNUSED_CELL | In every dialect this is not reported.
            """)
    void theRecoveryNamesTheDialectsThatUseIt(Rule rule, String sentence) {
        assertThat(RuleManual.page(rule, EXPLANATION)).endsWith("\n\n" + sentence + " A wall is added.\n");
    }

    @Test
    void aRuleThatIsAlwaysAnErrorShowsNoRecovery() {
        assertThat(RuleManual.page(Rule.MISSING_MAP, EXPLANATION)).endsWith("  lenient    error\n");
    }
}
