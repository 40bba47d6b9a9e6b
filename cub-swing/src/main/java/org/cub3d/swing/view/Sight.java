package org.cub3d.swing.view;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.cub3d.format.CellKind;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.KeyRing;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Minimap;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.Weapon;
import org.cub3d.raycast.World;
import org.jspecify.annotations.Nullable;

/** What one player sees: the world, and over it the sword, the keys held and the minimap. */
final class Sight {
    /** Decoded while the window opens. */
    private CompletableFuture<Optional<Weapon>> weapon =
            CompletableFuture.supplyAsync(() -> Optional.of(Weapon.of(loadSword())));

    boolean showsMinimap = true;

    private final World world;
    private final Avatar avatar;
    private final Minimap minimap;
    private Textures textures;
    private KeyRing keyRing;
    private Look look = Look.GAME;
    private int threads = 1;
    private @Nullable Renderer renderer;

    private List<Object> drawn = List.of();

    Sight(World world, Avatar avatar, Textures textures) {
        this.world = world;
        this.avatar = avatar;
        this.minimap = Minimap.of(world).showSprites(true);
        this.textures = textures;
        this.keyRing = KeyRing.of(world.scene(), textures);
    }

    void use(Textures others) {
        textures = others;
        keyRing = KeyRing.of(world.scene(), others);
        if (renderer != null) {
            renderer.textures(others);
        }
    }

    void use(Look other, int threadCount) {
        Renderer next = Renderer.of(world, textures, other, threadCount);
        rest();
        renderer = next;
        look = other;
        threads = threadCount;
    }

    void hold(@Nullable Weapon other) {
        weapon = CompletableFuture.completedFuture(Optional.ofNullable(other));
        drawn = List.of();
    }

    /** Ends the renderer's threads, until the next frame. */
    void rest() {
        if (renderer != null) {
            renderer.close();
            renderer = null;
        }
    }

    boolean isCurrent(Frame frame) {
        return renderer != null
                && renderer.isCurrent(avatar.camera().place(avatar.player()), frame)
                && drawn.equals(foreground());
    }

    void draw(Frame frame) {
        renderer = renderer != null ? renderer : Renderer.of(world, textures, look, threads);

        renderer.render(avatar.camera().place(avatar.player()), frame);
        weapon.join().ifPresent(held -> held.draw(avatar.player(), frame));
        keyRing.draw(avatar.player(), frame);
        if (showsMinimap) {
            minimap.draw(avatar.camera(), frame);
        }
        drawn = foreground();
    }

    private List<Object> foreground() {
        Player player = avatar.player();
        return List.of(
                showsMinimap,
                player.swingFrame(),
                world.scene().legend().stream()
                        .filter(kind -> player.hasKey(kind.symbol()))
                        .map(CellKind::symbol)
                        .toList());
    }

    private static Texture loadSword() {
        try (InputStream in = Objects.requireNonNull(Sight.class.getResourceAsStream("sword.png"))) {
            return Texture.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
