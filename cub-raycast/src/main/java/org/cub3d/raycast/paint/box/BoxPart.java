package org.cub3d.raycast.paint.box;

/**
 * The surfaces that a cell can have.
 *
 * <pre>
 *    WALL_TOP              ROOF_TOP
 *   +--------+   +-----------------------+
 *   |        |   | ROOF_SIDE             |
 *   |        |   +-----------+           |
 *   |   WALL |     CEILING   | LINTEL    |
 *   |        |               +-----+-----+ UNDER_LINTEL
 *   |        |     FLOOR           | DOOR
 *   |        |   +-----------------+-----+
 *   |        +---+ RISER
 * </pre>
 */
enum BoxPart {
    WALL,
    RISER,
    LINTEL,
    ROOF_SIDE,
    DOOR,

    FLOOR,
    CEILING,
    UNDER_LINTEL,
    WALL_TOP,
    ROOF_TOP,
    DOOR_TOP,

    SKY;

    boolean isUpright() {
        return compareTo(DOOR) <= 0;
    }

    /** Returns true for a floor, a ceiling or a top. */
    boolean isLevel() {
        return !isUpright() && this != SKY;
    }
}
