package org.cub3d.format.verdict;

import static org.cub3d.format.text.Printable.quote;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.cub3d.format.Severity;
import org.cub3d.format.TextureResolver;
import org.cub3d.format.check.Document;
import org.cub3d.format.io.Resolvers;
import org.cub3d.format.recovery.PathGuess;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/** Checks the levels that a level's exits lead to, breadth first. Each is read once, so a chain may branch and loop. */
final class LevelChain {
    static final int MAX_LEVELS = 1000;

    /**
     * The result of reading one level, without following its exits.
     *
     * @param error why the level cannot be played, or null if it can
     */
    private record Level(@Nullable String error, List<Source> next) {}

    private final Policy policy;
    private final Map<Object, Level> levelsByIdentity = new HashMap<>();

    private LevelChain(Source start, Policy policy) {
        this.policy = policy;
        if (start.file() != null) {
            // The first level counts as valid here, because its own errors are reported directly.
            levelsByIdentity.put(start.identity(), new Level(null, List.of()));
        }
    }

    static List<Document.BrokenExit> findBrokenExits(Source source, Policy policy, Header header) {
        TextureResolver resolver = source.resolver();
        if (resolver == null || header.cellLines().isEmpty()) {
            return List.of();
        }
        LevelChain chain = new LevelChain(source, policy);
        List<Document.BrokenExit> broken = new ArrayList<>();
        for (CellLine line : header.cellLines()) {
            line.kind()
                    .next()
                    .ifPresent(path -> chain.firstErrorFrom(source.next(path))
                            .ifPresent(error ->
                                    broken.add(new Document.BrokenExit(line, error, suggestPath(resolver, path)))));
        }
        return broken;
    }

    private static @Nullable PathGuess suggestPath(TextureResolver resolver, String path) {
        if (Resolvers.canOpen(resolver, path)) {
            return null;
        }
        return PathGuess.find(resolver, path)
                .filter(guess -> guess.path().endsWith(".cub"))
                .orElse(null);
    }

    private Optional<String> firstErrorFrom(Source first) {
        Set<Object> seen = new HashSet<>(Set.of(first.identity()));
        Deque<Source> queue = new ArrayDeque<>(List.of(first));
        while (!queue.isEmpty()) {
            Source source = queue.remove();
            if (levelsByIdentity.size() >= MAX_LEVELS && !levelsByIdentity.containsKey(source.identity())) {
                return Optional.of("leads on to more than the limit of " + MAX_LEVELS + " levels");
            }
            Level level = levelsByIdentity.computeIfAbsent(source.identity(), identity -> read(source));
            if (level.error != null) {
                String route = source.equals(first) ? "" : "leads on to " + quote(source.name()) + ", which ";
                return Optional.of(route + level.error);
            }
            level.next.stream().filter(next -> seen.add(next.identity())).forEach(queue::add);
        }
        return Optional.empty();
    }

    private Level read(Source source) {
        Analysis analysis = Analysis.read(source, policy, source::read, Analysis.Purpose.CHECK_NEXT_LEVEL);
        Document document = analysis.document();
        if (document == null || !analysis.verdict().isValid()) {
            return new Level(describeFirstError(analysis), List.of());
        }
        List<Source> next = document.header().legend().kinds().stream()
                .flatMap(kind -> kind.next().stream())
                .map(source::next)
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
