package org.cub3d.raycast;

import java.util.List;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;
import org.cub3d.format.Textures;
import org.cub3d.raycast.paint.SpriteSheet;
import org.cub3d.raycast.paint.Stamp;

/** Draws the keys that a player holds, along the bottom of a frame from the left. One thread may use it at a time. */
public final class KeyRing {
    /** The share of the frame's shorter side that a key takes. */
    private static final double SHARE = 0.1;

    private final Stamp stamp = new Stamp(Frame.MAX_SIDE);
    private final List<CellKind> keys;
    private final List<SpriteSheet> pictures;

    private KeyRing(Scene scene, Textures textures) {
        this.keys = scene.legend().stream()
                .filter(kind -> kind.type() == CellKind.Type.KEY)
                .toList();
        this.pictures = keys.stream()
                .map(key -> SpriteSheet.of(
                        textures.of(key), key.frames().orElse(textures.of(key).frameCount())))
                .toList();
    }

    /**
     * Makes a key ring.
     *
     * @param scene whose legend has the keys
     * @param textures how they look
     * @return the key ring
     */
    public static KeyRing of(Scene scene, Textures textures) {
        return new KeyRing(scene, textures);
    }

    /**
     * Draws the keys in the legend's order, without allocating.
     *
     * @param player who holds them
     * @param frame what to draw over
     */
    public void draw(Player player, Frame frame) {
        int size = Math.max(1, (int) (SHARE * Math.min(frame.width(), frame.height())));
        int across = frame.width() / size;
        int drawn = 0;
        for (int i = 0; i < keys.size(); i++) {
            if (player.hasKey(keys.get(i).symbol())) {
                int left = drawn % across * size;
                int fromBottom = drawn++ / across * size;
                stamp.place(pictures.get(i), 0, left + size / 2.0, frame.height() - fromBottom - size / 2.0, size);
                stamp.paint(frame, left, left + size);
            }
        }
    }
}
