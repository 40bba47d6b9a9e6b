package org.cub3d.tools;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.cub3d.tools.suite.SuiteCase;

/**
 * One case of a {@link TestSuite}: an input for a parser, and what the parser must do with it.
 *
 * @since 0.2.0
 */
public final class TestCase {
    /**
     * What a parser must do with a case.
     *
     * @since 0.2.0
     */
    public enum Expectation {
        /** The parser must accept the file. Even {@link Dialect#PEDANTIC} accepts it. */
        VALID,
        /**
         * The parser must print {@code Error} and exit. The project's subject clearly forbids the input, and {@link
         * Dialect#MANDATORY} refuses it.
         */
        INVALID,
        /** The parser may accept or refuse the file, but it must not crash. The subject does not settle the case. */
        DISPUTED;

        /** {@return the name in lower case, as used in reports and for the folder that holds such cases} */
        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final SuiteCase suiteCase;

    TestCase(SuiteCase suiteCase) {
        this.suiteCase = suiteCase;
    }

    /** {@return the case's name, which says what it tests, such as {@code floor-in-north-side}} */
    public String name() {
        return suiteCase.name();
    }

    /** {@return what a parser must do with this case} */
    public Expectation expectation() {
        return suiteCase.expectation();
    }

    /** {@return the first rule that this case breaks, or empty if it breaks none} */
    public Optional<Rule> rule() {
        return Optional.ofNullable(suiteCase.rule());
    }

    /** {@return one line that explains the expectation} */
    public String reason() {
        return suiteCase.reason();
    }

    /** {@return the command-line arguments for the tested program, which are nearly always a single path} */
    public List<String> arguments() {
        return suiteCase.arguments();
    }

    /** {@return the case's name} */
    @Override
    public String toString() {
        return name();
    }
}
