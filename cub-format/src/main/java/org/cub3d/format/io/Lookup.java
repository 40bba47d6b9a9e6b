package org.cub3d.format.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One question that a read asked of the file system.
 *
 * @param misspeltName null for a look at the path itself; otherwise the path is a folder, searched for a name like this
 */
public record Lookup(Path path, @Nullable String misspeltName) {
    /** Asks again. A folder has no answer of its own, since its time changes with any file in it. */
    public Optional<?> answer() {
        if (misspeltName != null) {
            return Optional.ofNullable(new FolderIndex(path).findSimilar(misspeltName));
        }
        try {
            return Optional.of(Files.readAttributes(path, BasicFileAttributes.class))
                    .filter(BasicFileAttributes::isRegularFile)
                    .map(file -> Arrays.<Object>asList(file.lastModifiedTime(), file.size(), file.fileKey()));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
