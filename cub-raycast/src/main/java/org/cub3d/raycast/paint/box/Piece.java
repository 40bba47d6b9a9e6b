package org.cub3d.raycast.paint.box;

/** The rows of one column that show one surface. The objects are created in advance and reused. */
final class Piece {
    static final int NONE = -1;

    // Flags that tell apart two surfaces with the same part and face.
    static final int USUAL = 0;

    /** It is seen from above a roof, a wall or the void, and so has daylight. */
    static final int OUTDOORS = 1;

    /** It is the near side of a floor or a ceiling that a door cuts in two. */
    static final int BEFORE_DOOR = 2;

    int column;
    int top;
    int bottom;

    BoxPart part = BoxPart.SKY;

    /** For an upright part, its {@code Face}. For a level one, any face of its cell. */
    int face;

    int variant;

    /** The depth of an upright part, or of the near edge of a level one. */
    double depth;

    /** The height of a level part. For an upright one, a height at which its texture starts. */
    double height;

    /** Equal for the pieces of one patch, and different for all the pieces of one column. */
    long key;

    /** The index of the piece that continues this one in the next column, or {@link #NONE}. */
    int next;

    /** True if no piece continues into this one. */
    boolean startsPatch;

    boolean isOutdoors() {
        return (variant & OUTDOORS) != 0;
    }
}
