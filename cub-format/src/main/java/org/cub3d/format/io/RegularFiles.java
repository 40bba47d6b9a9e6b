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
        // For a file, available() is normally the exact size, so the bytes go into one array and are not copied.
        int expectedLength = in.available();
        if (expectedLength > limit) {
            return Optional.empty();
        }
        byte[] head = new byte[expectedLength];
        int headLength = in.readNBytes(head, 0, expectedLength);

        // Other streams may have more. Reading one byte past the limit shows whether the stream is too long.
        byte[] tail = in.readNBytes(limit - headLength + 1);
        int length = headLength + tail.length;
        if (length > limit) {
            return Optional.empty();
        }
        byte[] whole = length == expectedLength ? head : Arrays.copyOf(head, length);
        System.arraycopy(tail, 0, whole, headLength, tail.length);
        return Optional.of(whole);
    }
}
