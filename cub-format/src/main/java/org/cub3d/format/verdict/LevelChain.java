package org.cub3d.format.verdict;

import static org.cub3d.format.text.Printable.quote;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.cub3d.format.Severity;
import org.cub3d.format.TextureResolver;
import org.cub3d.format.check.Document;
import org.cub3d.format.io.Resolvers;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.text.Span;
import org.cub3d.format.texture.PathRepair;

/** Follows exits from level to level. Each level is read once, so a chain may branch and loop. */
final class LevelChain {
    static final int MAX_LEVELS = 1000;

    /**
     * What was learnt of one level.
     *
     * @param trouble empty if it is valid in itself
     */
    private record Level(String trouble, List<Source> next) {}

    private final Policy policy;
    private final Map<Object, Level> known = new HashMap<>();

    private LevelChain(Source start, Policy policy) {
        this.policy = policy;
        if (start.file() != null) {
            known.put(start.identity(), new Level("", List.of())); // Its own faults are reported where they are.
        }
    }

    static List<Document.BrokenExit> brokenExits(Source source, Policy policy, Header header) {
        TextureResolver resolver = source.resolver();
        List<Document.BrokenExit> broken = new ArrayList<>();
        if (resolver == null || header.cellLines().isEmpty()) {
            return broken;
        }
        LevelChain chain = new LevelChain(source, policy);
        for (CellLine line : header.cellLines()) {
            Objects.requireNonNull(line.kind())
                    .next()
                    .ifPresent(path -> chain.troubleFrom(source.next(path)).ifPresent(trouble -> {
                        PathRepair meant = Resolvers.opens(resolver, path)
                                ? null
                                : PathRepair.find(resolver, path)
                                        .filter(repair -> repair.path().endsWith(".cub"))
                                        .orElse(null);
                        broken.add(new Document.BrokenExit(line, trouble, meant));
                    }));
        }
        return broken;
    }

    private Optional<String> troubleFrom(Source first) {
        Set<Object> seen = new HashSet<>(Set.of(first.identity()));
        Deque<Source> pending = new ArrayDeque<>(List.of(first));
        while (!pending.isEmpty()) {
            Source source = pending.remove();
            if (known.size() >= MAX_LEVELS && !known.containsKey(source.identity())) {
                return Optional.of("leads on to more than the limit of " + MAX_LEVELS + " levels");
            }
            Level level = known.computeIfAbsent(source.identity(), identity -> read(source));
            if (!level.trouble.isEmpty()) {
                return Optional.of((source.equals(first) ? "" : "leads on to " + quote(source.name()) + ", which ")
                        + level.trouble);
            }
            level.next.stream().filter(next -> seen.add(next.identity())).forEach(pending::add);
        }
        return Optional.empty();
    }

    /** A fault is named by its rule alone, since its message may quote a file that is not a map at all. */
    private Level read(Source source) {
        Analysis analysis = Analysis.read(source, policy, source::read, new Analysis.Depth(1, false));
        Document document = analysis.document();
        if (document != null && analysis.verdict().isValid()) {
            return new Level(
                    "",
                    document.header().legend().kinds().stream()
                            .flatMap(kind -> kind.next().stream())
                            .map(source::next)
                            .toList());
        }
        Verdict.Finding first = analysis.verdict().findings().stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .findFirst()
                .orElseThrow();
        Span span = first.fault().span();
        return new Level(
                document == null && span == null
                        ? "is no good: " + first.fault().message()
                        : "is invalid: " + first.rule().code() + (span == null ? "" : " at " + span.describe()),
                List.of());
    }
}
