package org.cub3d.tools.output;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Replaces a file atomically. If the program is killed or the disk fills up, the file has either its old content or
 * its new content, and is never half written.
 */
public final class AtomicFile {
    /** The longest chain of symbolic links that is followed. Linux has the same limit. */
    private static final int MAX_LINKS = 40;

    private static final String PREFIX = ".cub3d-";
    private static final String SUFFIX = ".tmp";

    private AtomicFile() {}

    /**
     * Replaces or creates a file. If it is a symbolic link, the file that it points to is replaced. An existing file
     * keeps its owner, permissions, access control list, extended attributes and hard links.
     *
     * @param file the file to replace or create
     * @param content the whole new content of the file
     * @throws IOException if the file cannot be replaced, in which case it is unchanged. The message is only the
     *     reason, without the path
     */
    public static void replace(Path file, byte[] content) throws IOException {
        try {
            Path target = followLinks(file.toAbsolutePath());
            boolean exists = Files.exists(target, LinkOption.NOFOLLOW_LINKS);
            if (exists && !Files.isRegularFile(target)) {
                throw new IOException("it is not a regular file");
            }
            if (exists && !Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString());
            }
            if (exists) {
                rewrite(target, content);
            } else {
                create(target, content);
            }
        } catch (NoSuchFileException e) {
            throw new IOException("its folder does not exist", e);
        } catch (AccessDeniedException e) {
            throw new IOException("permission denied", e);
        } catch (IOException e) {
            throw e instanceof FileSystemException failure && failure.getReason() != null
                    ? new IOException(failure.getReason(), e)
                    : e;
        }
    }

    /** Replaces a file only if it still has the content that the new one was made from. */
    public static void replaceIfUnchanged(Path file, byte[] expected, byte[] content) throws IOException {
        if (Files.size(file) != expected.length || !Arrays.equals(Files.readAllBytes(file), expected)) {
            throw new IOException("it was changed in the meantime");
        }
        replace(file, content);
    }

    /** Unlike {@link Path#toRealPath}, this also works when the last link points to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target) && links < MAX_LINKS; links++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void create(Path target, byte[] content) throws IOException {
        Path temporary = temporaryNameBeside(target);
        try {
            Files.write(temporary, content, StandardOpenOption.CREATE_NEW);
            rename(temporary, target);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /**
     * A new file would inherit its folder's access control list, which Java cannot remove. So the old file itself is
     * rewritten, under a second name, while a stand-in with the whole new content holds its place.
     */
    private static void rewrite(Path target, byte[] content) throws IOException {
        CompletableFuture<Boolean> finished = new CompletableFuture<>();
        Thread awaitEnd = new Thread(finished::join);
        try {
            Runtime.getRuntime().addShutdownHook(awaitEnd); // Ctrl-C must not leave the stand-in there.
        } catch (IllegalStateException e) {
            throw new IOException("the program is ending", e);
        }
        try {
            rewriteBehindStandIn(target, content);
        } finally {
            finished.complete(true);
            try {
                Runtime.getRuntime().removeShutdownHook(awaitEnd);
            } catch (IllegalStateException e) {
                // The hook is running already, and now returns.
            }
        }
    }

    private static void rewriteBehindStandIn(Path target, byte[] content) throws IOException {
        Path original = temporaryNameBeside(target);
        Path standIn = Files.createTempFile(target.getParent(), PREFIX, SUFFIX);
        try {
            byte[] old = Files.readAllBytes(target);
            overwrite(standIn, content);
            giveAccessThatEverybodyHas(target, standIn);
            addSecondName(target, original);
            rename(standIn, target);
            try {
                overwrite(original, content);
            } catch (IOException e) {
                overwrite(original, old); // This needs no more room than the file had.
                rename(original, target);
                throw e;
            }
            rename(original, target);
        } finally {
            Files.deleteIfExists(standIn);
            Files.deleteIfExists(original);
        }
    }

    /** The group's bits also let in everyone on an inherited list, so they are no wider than those for others. */
    private static void giveAccessThatEverybodyHas(Path from, Path to) throws IOException {
        try {
            String mode = PosixFilePermissions.toString(Files.getPosixFilePermissions(from));
            Files.setPosixFilePermissions(
                    to,
                    PosixFilePermissions.fromString(
                            mode.substring(0, 3) + mode.substring(6).repeat(2)));
        } catch (UnsupportedOperationException | FileSystemException e) {
            // Some file systems, such as FAT, give every file the same mode.
        }
    }

    private static void addSecondName(Path file, Path name) throws IOException {
        try {
            Files.createLink(name, file);
        } catch (UnsupportedOperationException | FileSystemException noHardLinks) {
            Files.copy(file, name, StandardCopyOption.COPY_ATTRIBUTES); // As on FAT, or in a zip file.
        }
    }

    private static void overwrite(Path file, byte[] content) throws IOException {
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.WRITE)) {
            for (ByteBuffer bytes = ByteBuffer.wrap(content); bytes.hasRemaining(); ) {
                out.write(bytes);
            }
            out.truncate(content.length);
            out.force(false); // Otherwise a power cut after the rename could leave an empty file.
        }
    }

    private static Path temporaryNameBeside(Path file) {
        return file.resolveSibling(
                PREFIX + Long.toHexString(ThreadLocalRandom.current().nextLong()) + SUFFIX);
    }

    private static void rename(Path from, Path to) throws IOException {
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
    }
}
