package org.cub3d.raycast;

/**
 * What a pixel shows, as an int. A wall or a door is its character in the map, such as {@code '1'}; the rest are here.
 * They come from {@link Renderer#render(Camera, Frame, float[], int[])} and {@link Renderer#pick}.
 */
public final class Labels {
    /** The floor: its character, {@code '0'}. */
    public static final int FLOOR = '0';

    /** The ceiling. */
    public static final int CEILING = 0;

    private static final int FIRST_SPRITE = 256;

    private Labels() {}

    /**
     * Gives a sprite's label.
     *
     * @param id its {@linkplain Sprite#id number}
     * @return that number plus 256
     */
    public static int ofSprite(int id) {
        return FIRST_SPRITE + id;
    }

    /**
     * Tells a sprite from a cell.
     *
     * @param label any label
     * @return whether it is a sprite's
     */
    public static boolean isSprite(int label) {
        return label >= FIRST_SPRITE;
    }

    /**
     * Tells which sprite a label is.
     *
     * @param label a sprite's
     * @return the number to give {@link World#sprite}
     * @throws IllegalArgumentException if it is not a sprite's
     */
    public static int spriteId(int label) {
        if (!isSprite(label)) {
            throw new IllegalArgumentException("the label " + label + " is not a sprite's");
        }
        return label - FIRST_SPRITE;
    }
}
