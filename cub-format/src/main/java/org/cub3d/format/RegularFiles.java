package org.cub3d.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;

/** Opens files that are sure to end: reading a pipe or a device might not. */
final class RegularFiles {
    private RegularFiles() {}

    static InputStream open(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (!attributes.isRegularFile()) {
            throw new IOException(attributes.isDirectory() ? "it is a folder" : "it is not a regular file");
        }
        // The kernel's pseudo-files pass for regular and empty, and some block when read.
        return attributes.size() == 0 ? InputStream.nullInputStream() : Files.newInputStream(file);
    }

    /** The reason for a failure, without the path, which the reader of a diagnostic already knows. */
    static String explain(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, "input failed");
    }
}
