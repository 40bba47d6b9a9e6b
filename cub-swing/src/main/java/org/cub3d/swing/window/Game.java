package org.cub3d.swing.window;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.cub3d.format.Texture;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Minimap;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.Weapon;
import org.cub3d.raycast.World;

/** One player in a world, and what that player sees. */
public final class Game {
    final World world;
    final Player player;

    private final Renderer renderer;
    private final Camera camera;
    private final Minimap minimap;
    /** Decoded while the window opens. */
    private final CompletableFuture<Weapon> sword = CompletableFuture.supplyAsync(Game::loadSword);

    private boolean showsMinimap = true;

    public Game(World world, Renderer renderer, Camera camera) {
        this.world = world;
        this.player = world.addPlayer();
        this.renderer = renderer;
        this.camera = camera;
        this.minimap = Minimap.of(world);
    }

    void toggleMinimap() {
        showsMinimap = !showsMinimap;
    }

    void draw(Frame frame) {
        renderer.render(camera.place(player), frame);
        sword.join().draw(player, frame);
        if (showsMinimap) {
            minimap.draw(camera, frame);
        }
    }

    private static Weapon loadSword() {
        try (InputStream in = Objects.requireNonNull(Game.class.getResourceAsStream("sword.png"))) {
            return Weapon.of(Texture.read(in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
