package org.cub3d.raycast;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.cub3d.format.Fog;
import org.cub3d.raycast.cast.HitFinder;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/** Remembers which cells a camera has seen. While it is off, every cell and every sprite counts as seen. */
final class SeenCells {
    /** A camera sees no farther than this, in cells, so looking takes the same time on a map of any size. */
    private static final int RANGE = 16;

    /** A cell whose centre is this close, in cells, is seen even if it is behind the camera. */
    private static final double NEAR = 1.5;

    private static final byte[] MAGIC = "cub3seen".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER_LENGTH = MAGIC.length + 2 * Integer.BYTES;

    private final WorldState world;
    private final HitFinder finder = new HitFinder();
    private boolean isOn;
    private long[] bits = new long[0];
    private long resetCount;

    // The last camera that looked.
    private double x;
    private double y;
    private double east;
    private double south;
    private double halfWidthPerDepth;
    private double range;

    SeenCells(WorldState world) {
        this.world = world;
    }

    void setOn(boolean on) {
        isOn = on;
        if (on) {
            forget();
        }
    }

    private void forget() {
        int length = wordCount();
        if (bits.length < length) {
            bits = new long[length];
        }
        Arrays.fill(bits, 0, length, 0);
        resetCount = world.resetCount();
        range = 0;
    }

    void forgetIfWorldWasReset() {
        if (isOn && resetCount != world.resetCount()) {
            forget();
        }
    }

    /** Adds the open cells whose centres a camera can see now, and the walls and doors around them. */
    void look(Camera camera, double eyeHeight, Frame frame) {
        if (!isOn) {
            return;
        }
        forgetIfWorldWasReset();
        x = camera.x();
        y = camera.y();
        finder.line.from(x, y, eyeHeight);
        east = Compass.east(camera.heading());
        south = Compass.south(camera.heading());
        halfWidthPerDepth = 0.5 * frame.width() / camera.focalLength(frame);
        Fog fog = world.scene().fog().orElse(null);
        range = fog == null ? RANGE : Math.max(NEAR, Math.min(RANGE, fog.distance()));
        for (int row = (int) y - RANGE; row <= (int) y + RANGE; row++) {
            for (int column = (int) x - RANGE; column <= (int) x + RANGE; column++) {
                Kind kind = world.tiles.kind(column, row);
                boolean mayBeNew = !kind.stopsRays && (kind.isDoor() || !contains(column, row));
                if (mayBeNew && isInView(column + 0.5, row + 0.5)) {
                    addWithWalls(column, row);
                }
            }
        }
    }

    private boolean isInView(double pointX, double pointY) {
        double ahead = (pointX - x) * east + (pointY - y) * south;
        double aside = Math.abs((pointY - y) * east - (pointX - x) * south);
        double distance = Math.sqrt(ahead * ahead + aside * aside);
        boolean isInField = distance <= NEAR || aside <= ahead * halfWidthPerDepth;
        return distance < range
                && isInField
                && finder.isInSight(world, pointX, pointY, world.terrain.eyeAt(pointX, pointY));
    }

    private void addWithWalls(int column, int row) {
        Tiles tiles = world.tiles;
        add(tiles.index(column, row));
        if (tiles.kind(column, row).isDoor()
                && !world.doors.at(tiles.index(column, row)).isOpening()) {
            return; // Its far side has not been seen.
        }
        for (int besideY = row - 1; besideY <= row + 1; besideY++) {
            for (int besideX = column - 1; besideX <= column + 1; besideX++) {
                Kind kind = tiles.kind(besideX, besideY);
                if (kind.stopsRays || kind.isDoor()) {
                    add(tiles.index(besideX, besideY));
                }
            }
        }
    }

    private void add(int cell) {
        bits[cell / Long.SIZE] |= 1L << cell; // Java uses only the low six bits of the shift distance.
    }

    boolean contains(int column, int row) {
        if (!isOn) {
            return true;
        }
        int cell = world.tiles.index(column, row);
        return world.tiles.contains(column, row) && (bits[cell / Long.SIZE] & (1L << cell)) != 0;
    }

    /** A sprite that has left its place in the map counts only while it is in view. */
    boolean contains(SpriteState sprite) {
        return !isOn
                || (contains((int) sprite.x(), (int) sprite.y())
                        && (sprite.isAnchored() || isInView(sprite.x(), sprite.y())));
    }

    /** Writes the header, the bits and a CRC-32 of both. */
    void write(OutputStream out) throws IOException {
        forgetIfWorldWasReset();
        byte[] save = new byte[saveLength()];
        ByteBuffer bytes = ByteBuffer.wrap(save).put(header());
        for (int i = 0; i < wordCount(); i++) {
            bytes.putLong(isOn ? bits[i] : -1);
        }
        bytes.putInt(checksum(save));
        out.write(save);
        out.flush();
    }

    void read(InputStream in) throws IOException {
        byte[] header = header();
        byte[] save = in.readNBytes(saveLength());
        if (!Arrays.equals(Arrays.copyOf(save, header.length), header)) {
            throw new IOException("this is not a saved minimap of a map of this size");
        }
        ByteBuffer bytes = ByteBuffer.wrap(save);
        if (save.length < saveLength() || bytes.getInt(save.length - Integer.BYTES) != checksum(save)) {
            throw new IOException("the saved minimap is cut short or damaged");
        }
        setOn(true);
        bytes.position(header.length).asLongBuffer().get(bits, 0, wordCount());
    }

    private byte[] header() {
        return ByteBuffer.allocate(HEADER_LENGTH)
                .put(MAGIC)
                .putInt(world.tiles.width())
                .putInt(world.tiles.height())
                .array();
    }

    private int saveLength() {
        return HEADER_LENGTH + wordCount() * Long.BYTES + Integer.BYTES;
    }

    private static int checksum(byte[] save) {
        CRC32 crc = new CRC32();
        crc.update(save, 0, save.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    private int wordCount() {
        return world.tiles.width() * world.tiles.height() / Long.SIZE + 1;
    }
}
