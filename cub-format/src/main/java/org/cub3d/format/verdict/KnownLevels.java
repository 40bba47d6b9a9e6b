package org.cub3d.format.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.cub3d.format.Severity;
import org.cub3d.format.check.Document;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * The levels that have been read to check an exit. Sharing one of these among many reads makes checking a folder of
 * chained levels take linear time, because each level is read once, and not once for every level before it.
 */
public final class KnownLevels {
    /** A level to read, and a key that is equal for all the paths that lead to it. */
    record Link(Source source, Object identity) {
        static Link to(Source source) {
            return new Link(source, source.identity());
        }
    }

    /**
     * The result of reading one level, without following its exits.
     *
     * @param error why the level cannot be played, or null if it can
     */
    record Level(@Nullable String error, List<Link> next) {}

    private final Map<Object, Level> byIdentity = new ConcurrentHashMap<>();

    Level read(Link link, Policy policy) {
        Source source = link.source();
        Supplier<Level> read = () -> toLevel(Analysis.readAsNextLevel(source, policy, source::read));
        // A name that is not a file on disk can mean something else to the next level that uses it.
        return source.file() == null ? read.get() : byIdentity.computeIfAbsent(link.identity(), key -> read.get());
    }

    /** Makes a level's fixed text stand for its file. */
    public void replace(Source source, Policy policy, String text) {
        if (source.file() != null) {
            byIdentity.put(
                    source.identity(),
                    toLevel(Analysis.readAsNextLevel(source, policy, () -> Optional.of(text.getBytes(UTF_8)))));
        }
    }

    private static Level toLevel(Analysis analysis) {
        Document document = analysis.document();
        if (document == null || !analysis.verdict().isValid()) {
            return new Level(describeFirstError(analysis), List.of());
        }
        List<Link> next = document.header().legend().kinds().stream()
                .flatMap(kind -> kind.next().stream())
                .map(path -> Link.to(analysis.source().next(path)))
                .toList();
        return new Level(null, next);
    }

    /** An error in the text is named only by its rule. Its message could leak part of a file that is not a map. */
    private static String describeFirstError(Analysis analysis) {
        Verdict.Finding first = analysis.verdict().findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .findFirst()
                .orElseThrow();
        Span span = first.problem().span();
        if (analysis.document() == null && span == null) {
            return "cannot be loaded: " + first.problem().message();
        }
        return "is invalid: " + first.rule().code() + (span == null ? "" : " at " + span.describe());
    }
}
