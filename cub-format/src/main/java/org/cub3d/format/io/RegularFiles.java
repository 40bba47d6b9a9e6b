package org.cub3d.format.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/** Opens files that are sure to end: reading a pipe or a device might not. */
public final class RegularFiles {
    private RegularFiles() {}

    public static InputStream open(Path file) throws IOException {
        BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
        if (attributes.isDirectory() && !Files.isReadable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        if (!attributes.isRegularFile()) {
            throw new IOException(attributes.isDirectory() ? "it is a folder" : "it is not a regular file");
        }
        // The kernel's pseudo-files pass for regular and empty, and some block when read.
        return attributes.size() == 0 ? InputStream.nullInputStream() : Files.newInputStream(file);
    }

    /** The reason for a failure, without the path, which the reader of a diagnostic already knows. */
    public static String explain(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = failure instanceof FileSystemException e ? e.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, "input failed");
    }

    /** Empty if the stream is longer than the limit. A file's bytes are read into an array of their own size. */
    public static Optional<byte[]> readAtMost(InputStream in, int limit) throws IOException {
        int announced = in.available();
        if (announced > limit) {
            return Optional.empty();
        }
        byte[] start = new byte[announced];
        int length = in.readNBytes(start, 0, announced);
        byte[] rest = in.readNBytes(limit - length + 1);
        if (length + rest.length > limit) {
            return Optional.empty();
        }
        byte[] whole = length + rest.length == announced ? start : Arrays.copyOf(start, length + rest.length);
        System.arraycopy(rest, 0, whole, length, rest.length);
        return Optional.of(whole);
    }
}
