package org.cub3d.format.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cub3d.format.Fixes;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Document;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.UnchangedText;
import org.cub3d.format.texture.ImageLoader;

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
            Rule.MERGE_CONFLICT,
            Rule.ROW_PUNCTUATION,
            Rule.SPACED_ROWS,
            Rule.UNKNOWN_IDENTIFIER,
            Rule.MAP_NOT_LAST,
            Rule.BLANK_LINE_IN_MAP,
            Rule.TAB_IN_MAP,
            Rule.EXTRA_VALUE);

    /** This is far more than any file needs. It only stops two fixes from undoing each other for ever. */
    private static final int MAX_ROUNDS = 200;

    private final boolean appliesUnsafeFixes;
    private final UnchangedText unchanged;
    private final Map<Rule, Integer> unsafeFixCounts = new LinkedHashMap<>();
    private String text;

    private Fixer(String original, boolean appliesUnsafeFixes) {
        this.appliesUnsafeFixes = appliesUnsafeFixes;
        this.unchanged = new UnchangedText(original.length());
        this.text = original;
    }

    /** Fixes a text, and returns an object that holds the outcome. */
    public static Fixer fix(Source source, Policy policy, KnownLevels levels, String original, Fixes fixes) {
        Fixer fixer = new Fixer(original, fixes == Fixes.ALL);
        ImageLoader loader = source.newImageLoader(); // Shared by all rounds, so that each image is decoded once.
        boolean changed = true;
        for (int round = 0; round < MAX_ROUNDS && changed; round++) {
            changed =
                    fixer.runRound(Analysis.analyze(source, policy, levels, fixer.text, loader, Analysis.Purpose.FIX));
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

    /** Applies the fixes of the first rule that has any. Returns whether to run another round. */
    private boolean runRound(Analysis analysis) {
        Document file = analysis.document();
        if (file == null || !file.isWorthFixing()) {
            return false;
        }
        for (Rule rule : orderOfRules(file, analysis.policy())) {
            FixBatch batch = new FixBatch(file.lines());
            analysis.verdict()
                    .problemsOf(rule)
                    .filter(problem -> appliesUnsafeFixes || problem.isSafe())
                    .forEach(batch::addUnlessOverlapping);
            if (!batch.changes().isEmpty()) {
                return apply(rule, batch);
            }
        }
        return false;
    }

    private boolean apply(Rule rule, FixBatch batch) {
        String changed = Edits.apply(text, batch.changes());
        if (changed.getBytes(UTF_8).length > Limits.MAX_FILE_BYTES) {
            return false;
        }
        text = changed;
        unchanged.apply(batch.changes());
        if (batch.unsafeCount() > 0) {
            unsafeFixCounts.merge(rule, batch.unsafeCount(), Integer::sum);
        }
        return true;
    }

    private static List<Rule> orderOfRules(Document file, Policy policy) {
        List<Rule> first = new ArrayList<>(FIXED_FIRST);
        ParsedMap map = file.map();
        boolean hasExtensionCells = map != null
                && map.extraCharacters.stream()
                        .anyMatch(character -> character.meaning() == ExtraCharacter.Meaning.DEFINED);
        if (hasExtensionCells && !policy.hasExtensions()) {
            // The cells must be rewritten before the CELL lines that say what they are get deleted.
            first.remove(Rule.UNKNOWN_IDENTIFIER);
            first.addAll(List.of(Rule.MAP_CHARACTER, Rule.UNKNOWN_IDENTIFIER));
        }
        return Stream.concat(first.stream(), Stream.of(Rule.values()))
                .distinct()
                .toList();
    }
}
