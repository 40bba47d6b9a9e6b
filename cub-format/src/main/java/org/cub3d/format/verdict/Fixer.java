package org.cub3d.format.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.cub3d.format.Fixes;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Document;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.UnchangedText;
import org.cub3d.format.texture.ImageLoader;
import org.jspecify.annotations.Nullable;

/**
 * Applies fixes until none is left. Each round applies the fixes of one rule and then parses the text again, so no fix
 * is based on an outdated view of the file. The number of rounds depends on how many rules are broken, not on how
 * often, so the time is linear in the size of the file.
 */
public final class Fixer {
    /**
     * These change how lines and cells are read, so they are fixed first. The other rules follow in their own order.
     */
    private static final List<Rule> FIXED_FIRST = List.of(
            Rule.BYTE_ORDER_MARK,
            Rule.LINE_ENDING,
            Rule.ROW_PUNCTUATION,
            Rule.SPACED_ROWS,
            Rule.UNKNOWN_IDENTIFIER,
            Rule.MAP_NOT_LAST,
            Rule.BLANK_LINE_IN_MAP,
            Rule.TAB_IN_MAP,
            Rule.EXTRA_VALUE);

    private record Round(Rule rule, FixBatch batch, int rowsBefore) {}

    /** This is far more than any file needs. It only stops two fixes from undoing each other for ever. */
    private static final int MAX_ROUNDS = 200;

    private final Set<Rule> rulesToTry = new LinkedHashSet<>(FIXED_FIRST);

    private final boolean appliesUnsafeFixes;
    private final UnchangedText unchanged;
    private final Map<Rule, Integer> unsafeFixCounts = new LinkedHashMap<>();
    private String text;

    private Fixer(String original, boolean appliesUnsafeFixes) {
        this.appliesUnsafeFixes = appliesUnsafeFixes;
        this.unchanged = new UnchangedText(original.length());
        this.text = original;
        rulesToTry.addAll(List.of(Rule.values()));
    }

    /** Fixes a text, and returns an object that holds the outcome. */
    public static Fixer fix(Source source, Policy policy, KnownLevels levels, String original, Fixes fixes) {
        Fixer fixer = new Fixer(original, fixes == Fixes.ALL);
        ImageLoader loader = source.newImageLoader(); // Shared by all rounds, so that each image is decoded once.
        Function<String, Analysis> analyze =
                text -> Analysis.analyze(source, policy, levels, text, null, loader, Analysis.Purpose.FIX);
        Round round = fixer.plan(analyze.apply(original));
        for (int rounds = 0; round != null && rounds < MAX_ROUNDS; rounds++) {
            round = fixer.run(round, analyze);
        }
        return fixer;
    }

    public String text() {
        return text;
    }

    public UnchangedText unchanged() {
        return unchanged;
    }

    /** Returns how many unsafe fixes were applied for each rule. */
    public Map<Rule, Integer> unsafeFixCounts() {
        return Collections.unmodifiableMap(unsafeFixCounts);
    }

    /** Plans the fixes of the first rule that has any, or returns null if none has. */
    private @Nullable Round plan(Analysis analysis) {
        Document file = analysis.document();
        if (file == null || !file.isWorthFixing()) {
            return null;
        }
        FixGuard guard = new FixGuard(file, analysis.policy());
        for (Rule rule : rulesToTry) {
            FixBatch batch = new FixBatch();
            analysis.verdict()
                    .problemsOf(rule)
                    .filter(problem -> appliesUnsafeFixes || problem.isSafe())
                    .forEach(problem ->
                            batch.addUnlessOverlapping(guard.changesOf(problem, Integer.MAX_VALUE), problem.isSafe()));
            if (!batch.changes().isEmpty()) {
                return new Round(rule, batch, file.kinds().rows.cardinality());
            }
        }
        return null;
    }

    /** Applies a round, and plans the next. */
    private @Nullable Round run(Round round, Function<String, Analysis> analyze) {
        String changed = Edits.apply(text, round.batch.changes());
        if (changed.getBytes(UTF_8).length > Limits.MAX_FILE_BYTES) {
            return null;
        }
        Analysis after = analyze.apply(changed);
        Document file = after.document();
        if (file == null || file.kinds().rows.cardinality() < round.rowsBefore) {
            // These fixes make a row look like something else, which a later round would be free to discard.
            rulesToTry.remove(round.rule);
            return plan(analyze.apply(text));
        }
        text = changed;
        unchanged.apply(round.batch.changes());
        if (round.batch.unsafeCount() > 0) {
            unsafeFixCounts.merge(round.rule, round.batch.unsafeCount(), Integer::sum);
        }
        return plan(after);
    }
}
