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
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.text.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * An index of the file names in one folder, for finding the file that a misspelt name refers to. A lookup takes a few
 * hash table reads, however many files there are.
 *
 * <p>To find typos, each name is also stored under every form of it that lacks one character. Two names that differ by
 * one added, changed or moved character share such a form.
 */
final class FolderIndex {
    /**
     * The index of a folder with more files than this is cached for a few seconds. Otherwise, checking every map in
     * that folder would list it once for each map, which takes quadratic time.
     */
    private static final int MAX_UNCACHED_FILES = 200;

    private static final long CACHE_LIFETIME_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final int MAX_CACHED_FOLDERS = 16;
    private static final Map<Path, FolderIndex> CACHE = new ConcurrentHashMap<>();

    /** Typos are not looked for in shorter names, counting any extension, because nearly all of them would match. */
    private static final int MIN_TYPO_LENGTH = 4;

    /** Typos are not looked for in longer names, because the cost grows with the square of the length. */
    private static final int MAX_TYPO_LENGTH = 99;

    private static final Pattern IMAGE_NAME = Pattern.compile("(?i).*\\.(xpm|xpm42|png|bmp)");

    private final long createdAtNanos = System.nanoTime();
    private final Map<String, String> byFoldedName = new HashMap<>();
    private final Map<String, String> imagesByStem = new HashMap<>();
    private final Map<String, String> byShortenedName = new HashMap<>();

    private FolderIndex(List<String> names) {
        for (String name : names) {
            byFoldedName.putIfAbsent(fold(name), name);
            if (IMAGE_NAME.matcher(name).matches()) {
                imagesByStem.merge(stem(name), name, FolderIndex::preferXpm);
            }
            if (name.length() >= MIN_TYPO_LENGTH && name.length() <= MAX_TYPO_LENGTH) {
                Spelling.withOneLetterDeleted(fold(name)).forEach(form -> byShortenedName.putIfAbsent(form, name));
            }
        }
    }

    private static String preferXpm(String first, String second) {
        return second.endsWith(".xpm") ? second : first;
    }

    /** Returns an index in which {@code wanted} can be looked up. For a small folder, it suits only that name. */
    static FolderIndex of(Path folder, String wanted) {
        FolderIndex cached = CACHE.get(folder);
        if (cached != null && System.nanoTime() - cached.createdAtNanos < CACHE_LIFETIME_NANOS) {
            return cached;
        }
        List<String> names = sortedNamesIn(folder);
        if (names.size() <= MAX_UNCACHED_FILES) {
            return new FolderIndex(candidatesFor(wanted, names));
        }
        FolderIndex index = new FolderIndex(names);
        if (CACHE.size() >= MAX_CACHED_FOLDERS) {
            CACHE.clear();
        }
        CACHE.put(folder, index);
        return index;
    }

    /** Drops the names that cannot match, which is cheaper than indexing them. */
    private static List<String> candidatesFor(String wanted, List<String> names) {
        String foldedWanted = fold(wanted);
        String wantedStem = stem(wanted);
        return names.stream()
                .filter(name -> {
                    String folded = fold(name);
                    return folded.startsWith(wantedStem) || mayDifferByOneTypo(folded, foldedWanted);
                })
                .toList();
    }

    /** After one typo, the length is within one, and one of the first two characters is still among the first two. */
    private static boolean mayDifferByOneTypo(String name, String wanted) {
        return Math.abs(name.length() - wanted.length()) <= 1
                && wanted.chars().limit(2).anyMatch(character -> name.lastIndexOf(character, 1) >= 0);
    }

    private static List<String> sortedNamesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of(); // It may be a named pipe, and opening one could block for ever.
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.map(entry -> String.valueOf(entry.getFileName()))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** Returns the name that is equal to this one after {@linkplain #fold folding}, or null if there is none. */
    @Nullable
    String findIgnoringCase(String name) {
        return byFoldedName.get(fold(name));
    }

    /** Returns an image that differs only in its extension, or else a name that differs by one typo, or else null. */
    @Nullable
    String findSimilar(String name) {
        String image = imagesByStem.get(stem(name));
        if (image != null) {
            return image;
        }
        if (name.length() < MIN_TYPO_LENGTH || name.length() > MAX_TYPO_LENGTH) {
            return null;
        }
        return Spelling.withOneLetterDeleted(fold(name)).stream()
                .map(byShortenedName::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Removes the differences that some file systems ignore: letter case, and how accented letters are encoded. */
    static String fold(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** Returns the folded name without its extension. */
    private static String stem(String name) {
        int dot = name.lastIndexOf('.');
        return fold(dot > 0 ? name.substring(0, dot) : name);
    }
}
