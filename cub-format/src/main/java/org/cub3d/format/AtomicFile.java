package org.cub3d.format;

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
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.ThreadLocalRandom;
import org.cub3d.format.io.RegularFiles;

/**
 * Replaces a file atomically. If the program is killed or the disk fills up, the file has either its old content or
 * its new content, and is never half written.
 *
 * @since 0.2.0
 */
public final class AtomicFile {
    /** The longest chain of symbolic links that is followed. Linux has the same limit. */
    private static final int MAX_LINKS = 40;

    private AtomicFile() {}

    /**
     * Writes a temporary file in the same folder as the target, then renames it over the target. If the target is a
     * symbolic link, the link is kept and the file that it points to is replaced. The file keeps its permissions, its
     * access control list and extended attributes, and its owner and group, as far as the system allows.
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
            writeAndRename(target, exists, content);
        } catch (NoSuchFileException e) {
            throw new IOException("its folder does not exist", e);
        } catch (IOException e) {
            throw new IOException(RegularFiles.reasonOf(e), e);
        }
    }

    /** Unlike {@link Path#toRealPath}, this also works when the last link points to a file that does not exist yet. */
    private static Path followLinks(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target) && links < MAX_LINKS; links++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static void writeAndRename(Path target, boolean targetExists, byte[] content) throws IOException {
        String randomName = Long.toHexString(ThreadLocalRandom.current().nextLong());
        Path temporary = target.resolveSibling(".cub3d-" + randomName + ".tmp");
        try {
            if (targetExists) {
                // Copying is the only way that Java has to carry over an access control list on Linux.
                Files.copy(target, temporary, StandardCopyOption.COPY_ATTRIBUTES);
                copyGroupAndPermissions(target, temporary);
            } else {
                Files.createFile(temporary);
            }
            try (FileChannel out =
                    FileChannel.open(temporary, StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING)) {
                ByteBuffer bytes = ByteBuffer.wrap(content);
                while (bytes.hasRemaining()) {
                    out.write(bytes);
                }
                if (targetExists) {
                    // Flush to disk before the rename. Otherwise a power cut could leave an empty file.
                    out.force(false);
                }
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** A copy keeps the group and the permissions only if it can keep the owner, which only root or the owner can. */
    private static void copyGroupAndPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes original = Files.readAttributes(from, PosixFileAttributes.class);
        String mode = PosixFilePermissions.toString(original.permissions());
        try {
            view.setGroup(original.group());
        } catch (FileSystemException notAMember) {
            // The file now belongs to another group, which must get no more than everybody else has.
            mode = mode.substring(0, 3) + mode.substring(6).repeat(2);
        }
        try {
            view.setPermissions(PosixFilePermissions.fromString(mode));
        } catch (FileSystemException notSupported) {
            // Some mounts, such as FAT and many network shares, give every file the same mode.
        }
    }
}
