package org.cub3d.raycast.world;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.cub3d.format.Scene;

/**
 * The format of a saved world. It has a header, and then an {@link Archive} of everything that has changed since the
 * scene was loaded. The header is eight bytes of magic and four big-endian ints: the version, a fingerprint of the
 * scene, the archive's length, and its CRC-32.
 */
public final class SaveFile {
    private static final byte[] MAGIC = "cub3save".getBytes(StandardCharsets.US_ASCII);

    private static final int HEADER_LENGTH = MAGIC.length + 4 * Integer.BYTES;
    private static final int MAX_LENGTH = 256 << 20;
    private static final String TOO_LARGE = "a saved world can be at most 256 MB";
    private static final String CUT_SHORT = "the saved world is cut short";

    private static final String OTHER_LEVEL =
            "the saved world is of another level, or the level's map or rules have changed";

    private SaveFile() {}

    public static void write(WorldState world, OutputStream out) throws IOException {
        ArchiveWriter writer = new ArchiveWriter();
        Fingerprint.transferPlacedKinds(world, writer);
        world.transfer(writer);
        byte[] archive = writer.toByteArray();
        if (archive.length > MAX_LENGTH) {
            throw new IOException(TOO_LARGE);
        }
        out.write(ByteBuffer.allocate(HEADER_LENGTH)
                .put(MAGIC)
                .putInt(Archive.LATEST_VERSION)
                .putInt(Fingerprint.of(world.tiles, Archive.LATEST_VERSION))
                .putInt(archive.length)
                .putInt(checksum(archive))
                .array());
        out.write(archive);
        out.flush();
    }

    /** Returns a new state, so that a file that is refused halfway leaves no trace. */
    public static WorldState read(Scene scene, InputStream in) throws IOException {
        try {
            return readInto(new WorldState(scene), in);
        } catch (Archive.DamageException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static WorldState readInto(WorldState world, InputStream in) throws IOException {
        ByteBuffer header = readHeader(in);
        int version = header.getInt();
        int fingerprint = header.getInt();
        int length = header.getInt();
        if (version < 1 || version > Archive.LATEST_VERSION) {
            throw new IOException("the saved world has version " + version + ", and this release reads versions 1 to "
                    + Archive.LATEST_VERSION);
        }
        if (fingerprint != Fingerprint.of(world.tiles, version)) {
            throw new IOException(OTHER_LEVEL);
        }
        Archive.require(length >= 0 && length <= MAX_LENGTH, TOO_LARGE);
        byte[] archive = in.readNBytes(length); // This takes memory as bytes arrive, so a false length does no harm.
        if (archive.length < length) {
            throw new IOException(CUT_SHORT);
        }
        Archive.require(header.getInt() == checksum(archive), "its checksum is wrong");

        ArchiveReader reader = new ArchiveReader(archive, version);
        if (version >= 2 && !Fingerprint.transferPlacedKinds(world, reader)) {
            throw new IOException(OTHER_LEVEL);
        }
        world.transfer(reader);
        Archive.require(reader.isAtEnd(), "it holds more than it should");
        for (int id = 0; id < world.sprites.idCount(); id++) {
            SpriteState sprite = world.sprites.get(id);
            SaveCheck.checkBeforeIndexing(world, sprite);
            sprite.takeLookFrom(world.tiles.kinds.of(sprite.symbol));
            world.footing.duck(sprite);
        }
        world.doors.indexChangedItems();
        world.sprites.indexChangedItems();
        SaveCheck.run(world);
        world.players.forEach(world.footing::duck);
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
}
