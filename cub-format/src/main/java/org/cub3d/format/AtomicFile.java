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
import java.util.concurrent.ThreadLocalRandom;
import org.cub3d.format.io.RegularFiles;

/** Replaces a file so that a kill, a crash or a full disk leaves the old content or the new, and never a part. */
public final class AtomicFile {
    private static final int MOST_LINKS = 40;

    private AtomicFile() {}

    /**
     * Writes a file beside the target, and renames it over the target. A symbolic link stays, and what it leads to is
     * replaced. Permissions are kept, and so are the owner and group where that is allowed.
     *
     * @param file to replace or to make
     * @param content all of its bytes
     * @throws IOException if it cannot be done; the message gives the reason alone, and the file is as it was
     */
    public static void replace(Path file, byte[] content) throws IOException {
        try {
            Path target = file.toAbsolutePath();
            for (int links = 0; Files.isSymbolicLink(target) && links < MOST_LINKS; links++) {
                target = target.resolveSibling(Files.readSymbolicLink(target));
            }
            boolean exists = Files.exists(target, LinkOption.NOFOLLOW_LINKS);
            if (exists && !Files.isRegularFile(target)) {
                throw new IOException("it is not a regular file");
            }
            if (exists && !Files.isWritable(target)) {
                throw new AccessDeniedException(target.toString());
            }
            writeAndRename(target, exists, content);
        } catch (IOException e) {
            throw new IOException(
                    e instanceof NoSuchFileException ? "its folder does not exist" : RegularFiles.explain(e), e);
        }
    }

    private static void writeAndRename(Path target, boolean exists, byte[] content) throws IOException {
        Path draft = target.resolveSibling(
                ".cub3d-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel out = FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists) {
                    copyPermissions(target, draft);
                }
                for (ByteBuffer bytes = ByteBuffer.wrap(content); bytes.hasRemaining(); ) {
                    out.write(bytes);
                }
                if (exists) {
                    out.force(false); // Or a power cut could leave the new name on an empty file.
                }
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (view == null) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        view.setPermissions(old.permissions());
        try {
            view.setGroup(old.group());
            view.setOwner(old.owner());
        } catch (FileSystemException notAllowed) {
            // Only root may give a file away. It becomes the writer's, as after any editor.
        }
    }
}
