package org.cub3d.raycast;

/**
 * Constants and functions for <em>labels</em>. A label is an int that says what a pixel shows, as in a segmentation
 * mask. The label of a wall, a door, bars or a floor is its character in the map, such as {@code '1'}. This class
 * defines the others. Get labels from {@link Renderer#render(Camera, Frame, float[], int[])} or {@link Renderer#pick}.
 *
 * @since 0.2.0
 */
public final class Labels {
    /** The label of plain floor, which is its character in the map, {@code '0'}. */
    public static final int FLOOR = '0';

    /** The label of the ceiling. */
    public static final int CEILING = 0;

    /**
     * The label of the sky, whose depth is infinite.
     *
     * @since 0.3.0
     */
    public static final int SKY = 1;

    private static final int FIRST_SPRITE = 256;

    private Labels() {}

    /**
     * Returns the label of a sprite.
     *
     * @param id the sprite's {@linkplain Sprite#id id}
     * @return the id plus 256
     */
    public static int ofSprite(int id) {
        return FIRST_SPRITE + id;
    }

    /**
     * Checks whether a label belongs to a sprite.
     *
     * @param label any label
     * @return true for a sprite, and false for anything else
     */
    public static boolean isSprite(int label) {
        return label >= FIRST_SPRITE;
    }

    /**
     * Returns the id of the sprite that a label belongs to.
     *
     * @param label the label of a sprite
     * @return the id, which you can pass to {@link World#sprite}
     * @throws IllegalArgumentException if the label does not belong to a sprite
     */
    public static int spriteId(int label) {
        if (!isSprite(label)) {
            throw new IllegalArgumentException("the label " + label + " does not belong to a sprite");
        }
        return label - FIRST_SPRITE;
    }
}
