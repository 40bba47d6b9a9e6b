package org.cub3d.raycast.paint.box;

/** A chain of pieces, in adjacent columns, that show one surface. The objects are created in advance and reused. */
final class BoxPatch {
    // Flags that tell apart two surfaces with the same part and face.
    static final int USUAL = 0;

    /** It is seen from above a roof, a wall or the void, and so has daylight. */
    static final int OUTDOORS = 1;

    /** It is the near side of a floor or a ceiling that a door cuts in two. */
    static final int BEFORE_DOOR = 2;

    BoxPart part = BoxPart.SKY;

    /** For an upright part, its {@code Face}. For a level one, any face of its cell. */
    int face;

    int variant;

    /** The height of a level part. For an upright one, a height at which its texture starts. */
    double height;

    /** No two pieces of one column have the same. */
    long key;

    int from;
    int to;

    /** The indices of its pieces in the first column and the last. */
    int firstPiece;

    int lastPiece;

    boolean isOutdoors() {
        return (variant & OUTDOORS) != 0;
    }
}
