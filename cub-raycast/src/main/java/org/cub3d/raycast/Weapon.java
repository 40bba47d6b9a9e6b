package org.cub3d.raycast;

import org.cub3d.format.Texture;
import org.cub3d.raycast.paint.SpriteSheet;
import org.cub3d.raycast.paint.Stamp;

/** Draws what a player holds, over a rendered frame. One thread may use it at a time. */
public final class Weapon {
    private final Stamp stamp = new Stamp(Frame.MAX_SIDE);
    private final SpriteSheet pictures;
    private final int frameCount;

    private Weapon(Texture strip) {
        this.frameCount = strip.frameCount();
        this.pictures = SpriteSheet.of(strip, frameCount);
    }

    /**
     * Makes a weapon from its pictures.
     *
     * @param strip square frames side by side, with transparency, the one at rest first. There should be
     *     {@link Player#SWING_FRAMES}; another {@linkplain Texture#frameCount count} is spread over the swing
     * @return the weapon
     */
    public static Weapon of(Texture strip) {
        return new Weapon(strip);
    }

    /**
     * Draws the weapon as large as fits, centred on the bottom edge, without allocating.
     *
     * @param player whose swing to show
     * @param frame what to draw over
     */
    public void draw(Player player, Frame frame) {
        int size = Math.min(frame.width(), frame.height());
        int left = (frame.width() - size) / 2;
        stamp.place(
                pictures,
                player.swingFrame() * frameCount / Player.SWING_FRAMES,
                left + size / 2.0,
                frame.height() - size / 2.0,
                size);
        stamp.paint(frame, left, left + size);
    }
}
