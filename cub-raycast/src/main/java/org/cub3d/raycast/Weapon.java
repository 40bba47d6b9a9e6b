package org.cub3d.raycast;

import org.cub3d.format.Texture;
import org.cub3d.raycast.paint.sprite.SpriteBlitter;
import org.cub3d.raycast.paint.texture.SpriteTexture;

/**
 * An overlay that shows the weapon in a player's hand, and animates its swing. Only one thread may use it at a time.
 *
 * @since 0.1.0
 */
public final class Weapon {
    private final SpriteBlitter blitter = new SpriteBlitter(Frame.MAX_SIDE);
    private final SpriteTexture pictures;
    private final int pictureCount;

    private Weapon(Texture strip) {
        this.pictureCount = strip.frameCount();
        this.pictures = SpriteTexture.of(strip, pictureCount);
    }

    /**
     * Creates a weapon from a strip of pictures. Ideally there are {@link Player#SWING_FRAMES} of them. Any other
     * {@linkplain Texture#frameCount number} is spread evenly over the swing.
     *
     * @param strip square pictures with transparency, side by side, starting with the weapon at rest
     * @return the new weapon
     */
    public static Weapon of(Texture strip) {
        return new Weapon(strip);
    }

    /**
     * Draws the weapon as large as will fit, in the middle of the frame's bottom edge. It allocates nothing.
     *
     * @param player the player whose swing to show
     * @param frame the frame to draw over
     */
    public void draw(Player player, Frame frame) {
        draw(player.swingFrame() * pictureCount / Player.SWING_FRAMES, frame);
    }

    /**
     * Draws one picture of the strip in the same place, for a weapon that has timing of its own.
     *
     * @param picture the picture's number, from 0 to one less than the strip's {@link Texture#frameCount}
     * @param frame the frame to draw over
     * @throws IllegalArgumentException if there is no such picture
     * @since 0.3.0
     */
    public void draw(int picture, Frame frame) {
        Arguments.between(0, pictureCount - 1, picture, "the picture");
        int size = Math.min(frame.width(), frame.height());
        int left = (frame.width() - size) / 2;
        blitter.place(pictures, picture, left + size / 2.0, frame.height() - size / 2.0, size);
        blitter.paintOverlay(frame, left, left + size);
    }
}
