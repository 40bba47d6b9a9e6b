package org.cub3d.format.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Document;
import org.cub3d.format.syntax.Oddity;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.KeptText;
import org.cub3d.format.texture.ImageLoader;

/**
 * Applies fixes until none is left. A round applies those of one rule, then reads the text again, so no fix is ever
 * made on a stale view of the file. There are only as many rounds as kinds of fault, so the cost is linear.
 */
public final class Fixer {
    /** What changes how lines and cells are read goes first. */
    private static final List<Rule> FIRST = List.of(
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

    private static final Analysis.Depth EVERY_FAULT = new Analysis.Depth(2_000_000, false);

    /** Far more than any file needs. It only bounds the harm of two fixes that undo each other. */
    private static final int MOST_ROUNDS = 200;

    private final boolean unsafe;
    private final KeptText kept;
    private final Map<Rule, Integer> guesses = new LinkedHashMap<>();
    private String text;

    public Fixer(Source source, Policy policy, String original, boolean unsafe) {
        this.unsafe = unsafe;
        this.kept = new KeptText(original.length());
        this.text = original;
        ImageLoader loader = Analysis.loaderFor(source);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            List<Rule> guessed = new ArrayList<>();
            Collection<Edits.Change> changes =
                    nextChanges(Analysis.parse(source, policy, text, loader, EVERY_FAULT), guessed);
            String changed = Edits.apply(text, changes);
            if (changes.isEmpty() || changed.getBytes(UTF_8).length > Syntax.MAX_BYTES) {
                break;
            }
            kept.apply(changes);
            guessed.forEach(rule -> guesses.merge(rule, 1, Integer::sum));
            text = changed;
        }
    }

    public String text() {
        return text;
    }

    public KeptText kept() {
        return kept;
    }

    public Map<Rule, Integer> guesses() {
        return Collections.unmodifiableMap(guesses);
    }

    private Collection<Edits.Change> nextChanges(Analysis analysis, List<Rule> guessed) {
        Document file = analysis.document();
        NavigableMap<Integer, Edits.Change> accepted = new TreeMap<>();
        if (file == null || !file.isWorthFixing()) {
            return List.of();
        }
        for (Rule rule : order(file, analysis.policy())) {
            analysis.verdict().faultsOf(rule).forEach(fault -> {
                Consumer<Edits> fix = fault.fix();
                if (fix != null && (unsafe || fault.isSafe())) {
                    Edits edits = new Edits(file.lines(), Integer.MAX_VALUE);
                    fix.accept(edits);
                    if (addUnlessInTheWay(edits.changes(), accepted) && !fault.isSafe()) {
                        guessed.add(rule);
                    }
                }
            });
            if (!accepted.isEmpty()) {
                break;
            }
        }
        return accepted.values();
    }

    /** Cells that the dialect lacks are rewritten while the lines that say what they are still stand. */
    private static List<Rule> order(Document file, Policy policy) {
        List<Rule> rules = new ArrayList<>(FIRST);
        ParsedMap map = file.map();
        if (!policy.hasExtensions()
                && map != null
                && map.oddities.stream().anyMatch(oddity -> oddity.reading() == Oddity.Reading.DEFINED)) {
            rules.remove(Rule.UNKNOWN_IDENTIFIER);
            rules.addAll(List.of(Rule.MAP_CHARACTER, Rule.UNKNOWN_IDENTIFIER));
        }
        return Stream.concat(rules.stream(), Stream.of(Rule.values()))
                .distinct()
                .toList();
    }

    /** Returns whether any were added. */
    private static boolean addUnlessInTheWay(List<Edits.Change> changes, NavigableMap<Integer, Edits.Change> accepted) {
        for (Edits.Change change : changes) {
            Map.Entry<Integer, Edits.Change> before = accepted.floorEntry(Math.max(change.from(), change.to() - 1));
            Edits.Change other = before == null ? null : before.getValue();
            if (other != null
                    && (other.to() > change.from() || other.from() == change.from())
                    && !other.equals(change)
                    && !(addsLines(other) && addsLines(change))) {
                return false;
            }
        }
        for (Edits.Change change : changes) {
            accepted.merge(
                    change.from(),
                    change,
                    (first, second) -> first.equals(second)
                            ? first
                            : new Edits.Change(first.from(), first.to(), first.text() + second.text()));
        }
        return !changes.isEmpty();
    }

    /** Two fixes can both add lines at one place. */
    private static boolean addsLines(Edits.Change change) {
        return change.from() == change.to() && change.text().endsWith("\n");
    }
}
