package org.cub3d.raycast.world;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.zip.CRC32;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;
import org.cub3d.format.Spawn;

/**
 * The format of a saved world. It has a header, and then an {@link Archive} of everything that has changed since the
 * scene was loaded. The header is eight bytes of magic and four big-endian ints: the version, a fingerprint of the
 * scene, the archive's length, and its CRC-32.
 */
public final class SaveFile {
    private static final byte[] MAGIC = "cub3save".getBytes(StandardCharsets.US_ASCII);
    private static final int VERSION = 1;
    private static final int HEADER_LENGTH = MAGIC.length + 4 * Integer.BYTES;
    private static final int MAX_LENGTH = 256 << 20;
    private static final String TOO_LARGE = "a saved world can be at most 256 MB";
    private static final String CUT_SHORT = "the saved world is cut short";

    private SaveFile() {}

    public static void write(WorldState world, OutputStream out) throws IOException {
        ArchiveWriter writer = new ArchiveWriter();
        world.transfer(writer);
        byte[] archive = writer.toByteArray();
        if (archive.length > MAX_LENGTH) {
            throw new IOException(TOO_LARGE);
        }
        out.write(ByteBuffer.allocate(HEADER_LENGTH)
                .put(MAGIC)
                .putInt(VERSION)
                .putInt(fingerprint(world.scene()))
                .putInt(archive.length)
                .putInt(checksum(archive))
                .array());
        out.write(archive);
        out.flush();
    }

    /** Returns a new state, so that a file that is refused halfway leaves no trace. */
    public static WorldState read(Scene scene, InputStream in) throws IOException {
        ByteBuffer header = readHeader(in);
        int version = header.getInt();
        int fingerprint = header.getInt();
        int length = header.getInt();
        if (version != VERSION) {
            throw new IOException(
                    "the saved world has version " + version + ", and this release reads only version " + VERSION);
        }
        if (fingerprint != fingerprint(scene)) {
            throw new IOException("the saved world is of another level, or the level's map or rules have changed");
        }
        Archive.require(length >= 0 && length <= MAX_LENGTH, TOO_LARGE);
        byte[] archive = in.readNBytes(length); // This takes memory as bytes arrive, so a false length does no harm.
        if (archive.length < length) {
            throw new IOException(CUT_SHORT);
        }
        Archive.require(header.getInt() == checksum(archive), "its checksum is wrong");

        WorldState world = new WorldState(scene);
        ArchiveReader reader = new ArchiveReader(archive);
        world.transfer(reader);
        Archive.require(reader.isAtEnd(), "it holds more than it should");
        world.doors.indexChangedItems();
        world.sprites.indexChangedItems();
        SaveCheck.run(world);
        return world;
    }

    /** Returns the header, positioned after the magic. */
    private static ByteBuffer readHeader(InputStream in) throws IOException {
        byte[] header = in.readNBytes(HEADER_LENGTH);
        int compared = Math.min(header.length, MAGIC.length);
        if (!Arrays.equals(header, 0, compared, MAGIC, 0, compared)) {
            throw new IOException("this is not a saved world");
        }
        if (header.length < HEADER_LENGTH) {
            throw new IOException(CUT_SHORT);
        }
        return ByteBuffer.wrap(header).position(MAGIC.length);
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes);
        return (int) crc.getValue();
    }

    /** Covers what decides how the world behaves. It leaves out looks, so that new textures do not spoil old saves. */
    private static int fingerprint(Scene scene) {
        CRC32 crc = new CRC32();
        Spawn spawn = scene.spawn();
        add(
                crc,
                scene.width(),
                scene.height(),
                spawn.x(),
                spawn.y(),
                spawn.facing().name());
        scene.legend().stream().sorted(Comparator.comparing(CellKind::symbol)).forEach(kind -> {
            add(
                    crc,
                    kind.symbol(),
                    kind.type().code(),
                    kind.key().orElse(' '),
                    kind.isAuto(),
                    kind.isSecret(),
                    kind.isSeeThrough());
            add(
                    crc,
                    kind.isSolid(),
                    kind.isBreakable(),
                    kind.hits(),
                    kind.remains().orElse(' '),
                    Double.doubleToLongBits(kind.chaseSpeed()));
        });
        byte[] row = new byte[scene.width()];
        for (int y = 0; y < scene.height(); y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = (byte) scene.symbol(x, y);
            }
            crc.update(row);
        }
        return (int) crc.getValue();
    }

    private static void add(CRC32 crc, Object... values) {
        for (Object value : values) {
            crc.update((value + ",").getBytes(StandardCharsets.US_ASCII));
        }
    }
}
