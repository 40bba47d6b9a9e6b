package org.cub3d.format.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a {@link Lookups.Lookup} at one moment. A file is known by its attributes. Two saves can fall within
 * one tick of the file system's clock, so a file that was saved recently is also known by a checksum. Git does the same
 * for the files that it calls "racily clean".
 *
 * @param attributes whatever identifies the answer, short of a file's content; empty if nothing was found
 * @param checksum of the content, or 0 if that has not been read
 * @param isRecent true if the file could be saved again without a change to its attributes
 */
public record PathState(List<Object> attributes, long checksum, boolean isRecent) {
    /** FAT has the coarsest clock, which ticks every two seconds. */
    private static final Duration COARSEST_TICK = Duration.ofSeconds(3);

    /** No larger file can be part of a level. */
    private static final long MAX_CHECKED_BYTES = 128 << 20;

    private static final PathState ABSENT = new PathState(List.of(), 0, false);

    /** Looks at the file system. The previous state of the same lookup, if there is one, spares reading the file. */
    public static PathState of(Lookups.Lookup lookup, @Nullable PathState previous) {
        Path path = lookup.path();
        if (lookup.isForSimilarName()) {
            Path folder = path.getParent();
            String name = folder == null ? null : SearchFolder.closestName(folder, String.valueOf(path.getFileName()));
            return name == null ? ABSENT : new PathState(List.of(name), 0, false);
        }
        try {
            BasicFileAttributes basic = Files.readAttributes(path, BasicFileAttributes.class);
            // The time of a folder changes whenever any file is added to it, which is of no interest.
            return basic.isRegularFile()
                    ? ofFile(path, basic, previous)
                    : new PathState(List.of(path.toRealPath()), 0, false);
        } catch (IOException e) {
            return ABSENT;
        }
    }

    private static PathState ofFile(Path file, BasicFileAttributes basic, @Nullable PathState previous)
            throws IOException {
        // On Unix, the change time also shows a new mode, and a save by a tool that puts the old time back.
        boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
        List<Object> attributes = List.of(
                basic.lastModifiedTime(),
                basic.size(),
                Optional.ofNullable(basic.fileKey()),
                isUnix ? Files.getAttribute(file, "unix:ctime") : "");
        boolean hasSameAttributes = previous != null && previous.attributes.equals(attributes);
        if (previous != null && hasSameAttributes && !previous.isRecent) {
            return previous;
        }
        boolean isRecent = Duration.between(basic.lastModifiedTime().toInstant(), Instant.now())
                        .abs()
                        .compareTo(COARSEST_TICK)
                < 0;
        return new PathState(attributes, isRecent || hasSameAttributes ? checksumOf(file) : 0, isRecent);
    }

    private static long checksumOf(Path file) {
        try (CheckedInputStream in = new CheckedInputStream(RegularFiles.open(file), new CRC32C())) {
            byte[] buffer = new byte[1 << 16];
            for (long total = 0; total < MAX_CHECKED_BYTES && in.read(buffer) >= 0; ) {
                total += buffer.length;
            }
            return in.getChecksum().getValue();
        } catch (IOException e) {
            return 0;
        }
    }

    public boolean isSameAs(@Nullable PathState other) {
        return other != null && attributes.equals(other.attributes) && checksum == other.checksum;
    }
}
