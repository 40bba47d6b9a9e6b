package org.cub3d.raycast;

import java.util.List;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.paint.sprite.SpriteBlitter;
import org.cub3d.raycast.paint.texture.SpriteTexture;

/**
 * An overlay that shows the keys that a player holds, along the bottom of a frame from the left. Only one thread may
 * use it at a time.
 *
 * @since 0.2.0
 */
public final class KeyRing {
    /** The size of a key, as a fraction of the frame's shorter side. */
    private static final double KEY_SIZE = 0.1;

    private final SpriteBlitter blitter = new SpriteBlitter(Frame.MAX_SIDE);
    private final List<CellKind> keys;
    private final List<SpriteTexture> pictures;

    private KeyRing(Scene scene, Textures textures) {
        this.keys = scene.legend().stream()
                .filter(kind -> kind.type() == CellKind.Type.KEY)
                .toList();
        this.pictures = keys.stream().map(key -> prepare(key, textures.of(key))).toList();
    }

    private static SpriteTexture prepare(CellKind key, Texture texture) {
        return SpriteTexture.of(texture, key.frames().orElse(texture.frameCount()));
    }

    /**
     * Creates a key ring.
     *
     * @param scene the scene whose legend defines the keys
     * @param textures the scene's textures
     * @return the new key ring
     */
    public static KeyRing of(Scene scene, Textures textures) {
        return new KeyRing(scene, textures);
    }

    /**
     * Draws a player's keys, in the order of the legend. It allocates nothing.
     *
     * @param player the player who holds the keys
     * @param frame the frame to draw over
     */
    public void draw(Player player, Frame frame) {
        int size = Math.max(1, (int) (KEY_SIZE * Math.min(frame.width(), frame.height())));
        int keysPerRow = frame.width() / size;
        int drawn = 0;
        for (int i = 0; i < keys.size(); i++) {
            if (player.hasKey(keys.get(i).symbol())) {
                int left = (drawn % keysPerRow) * size;
                int bottom = frame.height() - (drawn / keysPerRow) * size;
                blitter.place(pictures.get(i), 0, left + size / 2.0, bottom - size / 2.0, size);
                blitter.paintOverlay(frame, left, left + size);
                drawn++;
            }
        }
    }
}
