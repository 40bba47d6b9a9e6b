package org.cub3d.format.tester;

import org.cub3d.format.Rule;
import org.cub3d.format.TestCase;
import org.cub3d.format.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * A case, and what came of it.
 *
 * @param shrunk for a generated case that failed, the smallest file that was found to fail alike
 */
public record Trial(
        SuiteFolder.Written written,
        Outcome outcome,
        @Nullable Trial shrunk) {
    public boolean passed() {
        return outcome.meets(written.expectation());
    }

    /** The same for failures that one bug is likely to be behind. */
    String cause() {
        return switch (outcome.answer()) {
            case CRASHED ->
                "Crashes with " + outcome.signal() + (outcome.saidError() ? " after printing Error" : " on " + area());
            case MEMORY_ERROR -> "Leaks or misuses memory (exit code " + outcome.exitCode() + ")";
            case ACCEPTED ->
                written.rule() == null
                        ? "Accepts being given no map"
                        : "Accepts what breaks " + family(written.rule()).code();
            case REFUSED, REFUSED_WITHOUT_MESSAGE ->
                written.expectation() == TestCase.Expectation.INVALID
                        ? "Refuses without printing a line that starts with Error"
                        : "Refuses a valid map" + complaint();
        };
    }

    /** A small parser has one check where we have several rules. */
    private static Rule family(Rule rule) {
        return switch (rule) {
            case TAB_IN_MAP, ROW_PUNCTUATION, MERGE_CONFLICT -> Rule.MAP_CHARACTER;
            case SPACED_ROWS -> Rule.OPEN_MAP;
            default -> rule;
        };
    }

    /** The part of a parser that the case is aimed at. */
    private String area() {
        String code = written.rule() == null ? "" : family(written.rule()).code();
        if (written.expectation() != TestCase.Expectation.INVALID) {
            return "a file that it might accept";
        }
        return code.matches("color-.*")
                ? "a bad colour"
                : code.matches("texture-.*")
                        ? "a bad texture"
                        : code.matches(".*(map|player).*")
                                ? "a bad map"
                                : code.matches(".*(identifier|value)") ? "a bad header" : "a bad file or argument";
    }

    /** Without what differs from case to case. */
    private String complaint() {
        String words = outcome.complaint()
                .replace(written.file(), "FILE")
                .replaceAll("\\S*/\\S+", "FILE")
                .replaceAll("\\d+", "N");
        return words.isEmpty() ? "" : ", saying " + Printable.quote(words);
    }
}
