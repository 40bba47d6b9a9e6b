package org.cub3d.format.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.text.Spelling;
import org.jspecify.annotations.Nullable;

/** The names in one folder, arranged so that finding the one nearest to a misspelling does not scan them all. */
final class FolderIndex {
    /** Listing a large folder again for each map in it would be quadratic, so it is remembered for a moment. */
    private static final int LARGE = 200;

    private static final long FRESH_NANOS = 5_000_000_000L;
    private static final int MOST_REMEMBERED = 16;
    private static final Map<Path, FolderIndex> REMEMBERED = new ConcurrentHashMap<>();

    /** Shorter names are all one letter from each other. */
    private static final int SHORTEST_MISSPELLING = 4;

    private static final Pattern IMAGE = Pattern.compile("(?i).*\\.(xpm|xpm42|png|bmp)");

    private final long madeAt = System.nanoTime();
    private final Map<String, String> byFoldedName = new HashMap<>();
    private final Map<String, String> imageByStem = new HashMap<>();
    private final Map<String, String> byShortening = new HashMap<>();

    private FolderIndex(List<String> names) {
        for (String name : names) {
            byFoldedName.putIfAbsent(fold(name), name);
            if (IMAGE.matcher(name).matches()) {
                imageByStem.merge(stem(name), name, (first, second) -> second.endsWith(".xpm") ? second : first);
            }
            if (name.length() >= SHORTEST_MISSPELLING && name.length() < 100) {
                Spelling.shortenings(fold(name)).forEach(form -> byShortening.putIfAbsent(form, name));
            }
        }
    }

    /** Of a small folder, only the names that could be the one sought are taken in. */
    static FolderIndex of(Path folder, String sought) {
        FolderIndex known = REMEMBERED.get(folder);
        if (known != null && System.nanoTime() - known.madeAt < FRESH_NANOS) {
            return known;
        }
        List<String> names = namesIn(folder);
        if (names.size() <= LARGE) {
            String folded = fold(sought);
            String stem = stem(sought);
            return new FolderIndex(names.stream()
                    .filter(name -> couldBe(fold(name), folded, stem))
                    .toList());
        }
        FolderIndex index = new FolderIndex(names);
        if (REMEMBERED.size() >= MOST_REMEMBERED) {
            REMEMBERED.clear();
        }
        REMEMBERED.put(folder, index);
        return index;
    }

    /** One slip, or two letters in each other's place, leaves one of the first two letters among them. */
    private static boolean couldBe(String name, String sought, String stem) {
        return name.startsWith(stem)
                || (Math.abs(name.length() - sought.length()) <= 1
                        && sought.chars().limit(2).anyMatch(letter -> name.lastIndexOf(letter, 1) >= 0));
    }

    private static List<String> namesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of(); // Opening a pipe would never return.
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** What a file system that ignores letter case and how accents are composed would open. */
    @Nullable
    String same(String name) {
        return byFoldedName.get(fold(name));
    }

    /** The same name with an image's extension, or a name that is one slip away. */
    @Nullable
    String nearest(String name) {
        String found = imageByStem.get(stem(name));
        if (found != null || stem(name).length() < SHORTEST_MISSPELLING || name.length() >= 100) {
            return found;
        }
        return Spelling.shortenings(fold(name)).stream()
                .map(byShortening::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private static String stem(String name) {
        return fold(name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name);
    }
}
