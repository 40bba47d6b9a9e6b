package org.cub3d.tools.suite;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Set;

/** Writes a file that nobody has permission to read, as after {@code chmod 000}. Root can read it all the same. */
final class UnreadableFile {
    private UnreadableFile() {}

    static void write(Path file, byte[] content) throws IOException {
        Files.write(file, content, StandardOpenOption.CREATE_NEW);
        try {
            Files.setPosixFilePermissions(file, Set.of());
        } catch (UnsupportedOperationException | FileSystemException e) {
            // This file system has no permissions. The file stays readable, so the cases that need it are left out.
        }
    }

    static boolean isOne(Path file) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return view != null && view.readAttributes().permissions().isEmpty();
    }

    /** This leaves the original readable by its owner. */
    static void copy(Path from, Path to) throws IOException {
        Files.setPosixFilePermissions(from, Set.of(PosixFilePermission.OWNER_READ));
        write(to, Files.readAllBytes(from));
    }
}
