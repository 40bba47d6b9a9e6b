package org.cub3d.tools.suite;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Copies a folder's contents into another folder, without replacing anything that is there. */
public final class FolderCopy {
    private FolderCopy() {}

    /** Copies what the target lacks. If it has other content under any of the names, this throws and writes nothing. */
    public static void addMissing(Path source, Path target) throws IOException {
        List<Path> missing = new ArrayList<>();
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.sorted().toList()) {
                Path copy = counterpart(file, source, target);
                if (!Files.exists(copy, LinkOption.NOFOLLOW_LINKS)) {
                    missing.add(file);
                } else if (!isSame(file, copy)) {
                    throw new FileAlreadyExistsException(
                            copy.toString(),
                            null,
                            "it exists, with other content. Nothing was written, so choose an empty folder");
                }
            }
        }
        for (Path file : missing) {
            Path copy = counterpart(file, source, target);
            if (Files.isDirectory(file)) {
                Files.createDirectories(copy);
            } else if (UnreadableFile.isOne(file)) {
                UnreadableFile.copy(file, copy);
            } else {
                Files.copy(file, copy);
            }
        }
    }

    private static Path counterpart(Path file, Path source, Path target) {
        return target.resolve(source.relativize(file).toString());
    }

    private static boolean isSame(Path file, Path copy) throws IOException {
        if (Files.isDirectory(file) || !Files.isRegularFile(copy)) {
            return Files.isDirectory(file) && Files.isDirectory(copy);
        }
        // Files that cannot be read can be compared only by their size.
        return UnreadableFile.isOne(file)
                ? UnreadableFile.isOne(copy) && Files.size(file) == Files.size(copy)
                : Files.isReadable(copy) && Files.mismatch(file, copy) < 0;
    }
}
