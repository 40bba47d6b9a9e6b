package org.cub3d.format.tester;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Writes a file that nobody has permission to read, as after {@code chmod 000}. Root can read it all the same. */
final class UnreadableFile {
    private UnreadableFile() {}

    static void write(Path file, byte[] content) throws IOException {
        Files.deleteIfExists(file); // One that an earlier export left cannot be opened for writing.
        Files.write(file, content);
        try {
            Files.setPosixFilePermissions(file, Set.of());
        } catch (UnsupportedOperationException | FileSystemException e) {
            // This file system has no permissions. The file stays readable, so the cases that need it are left out.
        }
    }
}
