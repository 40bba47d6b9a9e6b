package org.cub3d.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.cub3d.format.tester.SuiteFolder;

/** One case of a {@link TestSuite}, as it was written to a folder. */
public final class TestCase {
    /** What a parser must do with a case. */
    public enum Expectation {
        /** Accept it: {@link Dialect#PEDANTIC} does. */
        VALID,
        /** Print {@code Error} and exit: {@link Dialect#MANDATORY} refuses it, on the subject's own words. */
        INVALID,
        /** Either, without crashing. */
        DISPUTED;

        /** {@return its name in a report, which is also its folder's} */
        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final SuiteFolder.Written written;

    TestCase(SuiteFolder.Written written) {
        this.written = written;
    }

    /** {@return what it tries, such as {@code floor-in-north-side}} */
    public String name() {
        return written.draft().name();
    }

    /** {@return what a parser must do with it} */
    public Expectation expectation() {
        return written.expectation();
    }

    /** {@return the first rule that it breaks, if any} */
    public Optional<Rule> rule() {
        return Optional.ofNullable(written.rule());
    }

    /** {@return why it is expected, in one line} */
    public String reason() {
        return written.reason();
    }

    /** {@return what to give a program that runs in the suite's folder: nearly always, one path} */
    public List<String> arguments() {
        return written.arguments();
    }

    /** {@return its name} */
    @Override
    public String toString() {
        return name();
    }
}
