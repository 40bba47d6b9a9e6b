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
import org.cub3d.format.TextureResolver;
import org.cub3d.format.check.Document;
import org.cub3d.format.io.Resolvers;
import org.cub3d.format.recovery.PathGuess;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Header;
import org.jspecify.annotations.Nullable;

/** Checks the levels that a level's exits lead to, breadth first. Each is read once, so a chain may branch and loop. */
final class LevelChain {
    static final int MAX_LEVELS = 1000;

    private final Policy policy;
    private final KnownLevels known;
    private final Object startIdentity;

    /** The levels reached so far, other than the first. */
    private final Map<Object, KnownLevels.Level> reached = new HashMap<>();

    private LevelChain(Source start, Policy policy, KnownLevels known) {
        this.policy = policy;
        this.known = known;
        this.startIdentity = start.file() == null ? new Object() : start.identity();
    }

    static List<Document.BrokenExit> findBrokenExits(Source source, Policy policy, Header header, KnownLevels known) {
        TextureResolver resolver = source.resolver();
        if (resolver == null || header.cellLines().isEmpty()) {
            return List.of();
        }
        LevelChain chain = new LevelChain(source, policy, known);
        List<Document.BrokenExit> broken = new ArrayList<>();
        for (CellLine line : header.cellLines()) {
            line.kind()
                    .next()
                    .ifPresent(path -> chain.firstErrorFrom(source.next(path)).ifPresent(error -> {
                        boolean exists = Resolvers.canOpen(resolver, path);
                        broken.add(new Document.BrokenExit(
                                line, error, exists, exists ? null : chain.suggestPath(resolver, path)));
                    }));
        }
        return broken;
    }

    /** The level itself, or one with another number, is not a correction: the next level has not been written yet. */
    private @Nullable PathGuess suggestPath(TextureResolver resolver, String path) {
        return PathGuess.find(resolver, path)
                .filter(guess -> guess.path().endsWith(".cub"))
                .filter(guess -> digitsOf(guess.path()).equals(digitsOf(path)))
                .filter(guess -> !Resolvers.identity(resolver, guess.path()).equals(startIdentity))
                .orElse(null);
    }

    private static String digitsOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1).replaceAll("\\D", "");
    }

    private Optional<String> firstErrorFrom(Source next) {
        KnownLevels.Link first = KnownLevels.Link.to(next);
        // The level that is being checked counts as valid here, because its own errors are reported directly.
        Set<Object> seen = new HashSet<>(Set.of(startIdentity));
        Deque<KnownLevels.Link> queue = new ArrayDeque<>();
        if (seen.add(first.identity())) {
            queue.add(first);
        }
        while (!queue.isEmpty()) {
            KnownLevels.Link link = queue.remove();
            if (reached.size() >= MAX_LEVELS && !reached.containsKey(link.identity())) {
                return Optional.of("leads on to more than the limit of " + MAX_LEVELS + " levels");
            }
            KnownLevels.Level level = reached.computeIfAbsent(link.identity(), identity -> known.read(link, policy));
            if (level.error() != null) {
                String route = link.equals(first)
                        ? ""
                        : "leads on to " + quote(link.source().name()) + ", which ";
                return Optional.of(route + level.error());
            }
            for (KnownLevels.Link onward : level.next()) {
                if (seen.add(onward.identity())) {
                    queue.add(onward);
                }
            }
        }
        return Optional.empty();
    }
}
