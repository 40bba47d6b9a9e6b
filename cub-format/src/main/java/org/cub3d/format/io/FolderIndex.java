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
    /** Typos are not looked for in shorter names, counting any extension, because nearly all of them would match. */
    private static final int MIN_TYPO_LENGTH = 4;

    /** Typos are not looked for in longer names, because the cost grows with the square of the length. */
    private static final int MAX_TYPO_LENGTH = 99;

    private static final Pattern IMAGE_NAME = Pattern.compile("(?i).*\\.(xpm|xpm42|png|bmp)");

    private final Map<String, String> byFoldedName = new HashMap<>();
    private final Map<String, String> imagesByStem = new HashMap<>();
    private final Map<String, String> byShortenedName = new HashMap<>();

    FolderIndex(Path folder) {
        for (String name : sortedNamesIn(folder)) {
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

    /** Returns a name that differs only in case, or else only in its image extension, or else by one typo. */
    @Nullable
    String findSimilar(String name) {
        String same = byFoldedName.getOrDefault(fold(name), imagesByStem.get(stem(name)));
        if (same != null) {
            return same;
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
