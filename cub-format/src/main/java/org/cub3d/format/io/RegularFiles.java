package org.cub3d.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;

/** Opens and reads files safely. Only regular files are opened, because reading a pipe or a device may never end. */
public final class RegularFiles {
    private RegularFiles() {}

    /** Opens a regular file, and throws for anything else. */
    public static InputStream open(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (attributes.isDirectory() && !Files.isReadable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        if (!attributes.isRegularFile()) {
            throw new IOException(attributes.isDirectory() ? "it is a folder" : "it is not a regular file");
        }
        // Files such as those in /proc look like empty regular files, but reading some of them blocks.
        return attributes.size() == 0 ? InputStream.nullInputStream() : Files.newInputStream(file);
    }

    /** Returns the reason for a failure without the path, which the diagnostic already shows. */
    public static String reasonOf(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, "an input or output error occurred");
    }

    /** Reads a whole stream, or returns empty if it has more than {@code limit} bytes. */
    public static Optional<byte[]> readAtMost(InputStream in, int limit) throws IOException {
        return Optional.of(in.readNBytes(limit + 1)).filter(bytes -> bytes.length <= limit);
    }
}
