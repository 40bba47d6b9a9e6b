package org.cub3d.format;

/**
 * Where a cell is solid: up to its level, and again from its roof to its top. All three are measured upward from plain
 * floor, in cells. Get them from {@link Scene#heights}.
 *
 * @param level the height of a floor, or of the top of a wall
 * @param roof the height of the ceiling. It is infinite under the sky, and equals the level for a wall
 * @param top the outer height of the roof. It is infinite under the sky, and equals the level for a wall
 * @since 0.4.0
 */
public record Heights(double level, double roof, double top) {
    /** The greatest height of a wall or a roof. */
    public static final int MAX_HEIGHT = 32;

    /** The furthest that a floor can be above or below plain floor. */
    public static final int MAX_LEVEL = 8;

    /** The highest step that a player or a sprite can climb. */
    public static final double MAX_STEP = 0.3;

    /** The height that a player or a sprite needs between the floor and the ceiling. */
    public static final double HEADROOM = 0.7;

    /** How far above or below a player's feet those of a sprite can be, for the sword to hit it. */
    public static final double SWORD_REACH = 1;

    /** Decimals are not exact in binary: 0.9 - 0.6 is a little over 0.3. */
    private static final double ROUNDING = 1e-9;

    /** {@return whether there is a roof, and not the sky} */
    public boolean hasRoof() {
        return roof < Double.POSITIVE_INFINITY;
    }

    /** {@return whether a body fits between the floor and the ceiling} */
    public boolean hasHeadroom() {
        return hasRoomAt(level);
    }

    /**
     * {@return whether a body whose feet are at a height is clear of the ceiling}
     *
     * @param feet the height of its feet
     */
    public boolean hasRoomAt(double feet) {
        return feet + HEADROOM <= roof + ROUNDING;
    }

    /**
     * Checks whether the heights let a body walk from this floor to the one beside it. It can drop any distance.
     *
     * @param next the heights of the other floor
     * @return false if the step is too high, or the opening between the two cells is too low
     */
    public boolean allowsStepTo(Heights next) {
        double feet = Math.max(level, next.level);
        return next.level - level <= MAX_STEP + ROUNDING && hasRoomAt(feet) && next.hasRoomAt(feet);
    }
}
