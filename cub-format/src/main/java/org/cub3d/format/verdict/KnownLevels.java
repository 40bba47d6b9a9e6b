package org.cub3d.format.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.cub3d.format.Severity;
import org.cub3d.format.check.Document;
import org.cub3d.format.io.FolderResolver;
import org.cub3d.format.io.Lookups;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * The levels that have been read to check an exit. Sharing one of these among many reads makes checking a folder of
 * chained levels take linear time, because each level is read once, and not once for every level before it.
 */
public final class KnownLevels {
    /**
     * A level to read.
     *
     * @param identity is equal for all the paths that lead to its file
     * @param place its name in its real folder, or null if it is not a file on disk. A symbolic link to a level has its
     *     own place, because the level's textures are looked for from there
     */
    record Link(Source source, Object identity, @Nullable Path place) {
        static Link to(Source source) {
            Path file = source.file() == null ? null : source.file().toAbsolutePath();
            Path folder = file == null ? null : file.getParent();
            return new Link(
                    source,
                    source.identity(),
                    file == null || folder == null
                            ? null
                            : FolderResolver.realPath(folder).resolve(file.getFileName()));
        }
    }

    /**
     * The result of reading one level, without following its exits.
     *
     * @param error why the level cannot be played, or null if it can
     */
    record Level(@Nullable String error, List<Link> next) {}

    /** A level can be valid for one project, and not for another that cannot open its textures. */
    private record Key(Path place, Object reach) {
        static Key of(Path place, Source source) {
            return new Key(place, source.resolver() instanceof FolderResolver folders ? folders.reach() : "");
        }
    }

    final Lookups lookups = new Lookups();

    private final Map<Key, Level> byPlace = new ConcurrentHashMap<>();

    Level read(Link link, Policy policy) {
        Source source = link.source();
        Supplier<Level> read = () -> toLevel(Analysis.readAsNextLevel(source, policy, source::read));
        // A name that is not a file on disk can mean something else to the next level that uses it.
        return link.place() == null
                ? read.get()
                : byPlace.computeIfAbsent(Key.of(link.place(), source), key -> read.get());
    }

    /** Makes a level's fixed text stand for its file. */
    public void replace(Source source, Policy policy, String text) {
        Path place = Link.to(source).place();
        if (place != null) {
            byPlace.put(
                    Key.of(place, source),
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
