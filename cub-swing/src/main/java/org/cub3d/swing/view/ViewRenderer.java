package org.cub3d.swing.view;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.cub3d.format.CellKind;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.KeyRing;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Minimap;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.Weapon;
import org.cub3d.raycast.World;
import org.jspecify.annotations.Nullable;

/** Draws what one player sees: first the world, then the heads-up display (HUD) of weapon, keys and minimap. */
final class ViewRenderer {
    /** What can change the HUD while the world's image stays the same. */
    private record HudState(boolean showsMinimap, int swingFrame, List<Character> heldKeys) {}

    /** The depth and the label of each pixel. */
    static final class DepthsAndLabels {
        private final float[] depths;
        private final int[] labels;

        DepthsAndLabels(int pixelCount) {
            depths = new float[pixelCount];
            labels = new int[pixelCount];
        }

        float[] depths() {
            return depths;
        }

        int[] labels() {
            return labels;
        }
    }

    /** Copied on write, so that a listener can add or remove listeners while it runs. */
    private final List<Consumer<Drawing>> listeners = new CopyOnWriteArrayList<>();

    /** Null unless a listener has asked for them. */
    private @Nullable DepthsAndLabels depthsAndLabels;

    /** A future, so that the default sword is decoded in the background while the window opens. */
    private CompletableFuture<Optional<Weapon>> weapon =
            CompletableFuture.supplyAsync(() -> Optional.of(Weapon.of(loadSword())));

    private final World world;
    private final Player player;
    private final Camera camera;
    private final Minimap minimap;

    private Textures textures;
    private KeyRing keyRing;
    private Look look = Look.GAME;
    private int threads = 1;
    private boolean showsMinimap = true;
    private boolean showsHeldKeys = true;

    /** Null until it is first needed, and again after {@link #stopThreads}. */
    private @Nullable Renderer worldRenderer;

    /** The HUD of the last frame, or null if the next frame must be drawn in any case. */
    private @Nullable HudState drawnHud;

    ViewRenderer(World world, Player player, Camera camera, Textures textures) {
        this.world = world;
        this.player = player;
        this.camera = camera;
        this.minimap = Minimap.of(world).showSprites(true);
        this.textures = textures;
        this.keyRing = KeyRing.of(world.scene(), textures);
    }

    void setTextures(Textures textures) {
        this.textures = textures;
        keyRing = KeyRing.of(world.scene(), textures);
        if (worldRenderer != null) {
            // If memory runs out, the half-updated renderer is dropped, and the next frame makes a new one.
            boolean isUpdated = false;
            try {
                worldRenderer.textures(textures);
                isUpdated = true;
            } finally {
                if (!isUpdated) {
                    stopThreads();
                }
            }
        }
    }

    void setLook(Look look, int threads) {
        // This comes first, so that a bad argument throws before anything has changed.
        Renderer replacement =
                Renderer.builder(world, textures).look(look).threads(threads).build();
        stopThreads();
        this.worldRenderer = replacement;
        this.look = look;
        this.threads = threads;
    }

    void setWeapon(@Nullable Weapon newWeapon) {
        weapon = CompletableFuture.completedFuture(Optional.ofNullable(newWeapon));
        drawnHud = null;
    }

    void addListener(Consumer<Drawing> listener) {
        listeners.add(listener);
        drawnHud = null;
    }

    void removeListener(Consumer<Drawing> listener) {
        listeners.remove(listener);
        depthsAndLabels = listeners.isEmpty() ? null : depthsAndLabels;
        drawnHud = null;
    }

    /** Returns the minimap for the caller to change, so the next frame is drawn in any case. */
    Minimap minimap() {
        drawnHud = null;
        return minimap;
    }

    void showMinimap(boolean shown) {
        showsMinimap = shown;
    }

    void showHeldKeys(boolean shown) {
        showsHeldKeys = shown;
        drawnHud = null;
    }

    void toggleMinimap() {
        showsMinimap = !showsMinimap;
    }

    /** Ends the rendering threads. The next call of {@link #draw} starts new ones. */
    void stopThreads() {
        if (worldRenderer != null) {
            worldRenderer.close();
            worldRenderer = null;
        }
    }

    boolean usesVectors() {
        return worldRenderer != null && worldRenderer.usesVectors();
    }

    /**
     * Call this once in each pass of the game loop. A listener may draw anything, so it makes every pass a new frame.
     */
    void startFrame() {
        if (!listeners.isEmpty()) {
            drawnHud = null;
        }
    }

    /** Returns true if drawing again would not change the frame. */
    boolean isUpToDate(Frame frame) {
        return worldRenderer != null
                && worldRenderer.isCurrent(camera.place(player), frame)
                && currentHud().equals(drawnHud);
    }

    void draw(FrameBuffer buffer) {
        Frame frame = buffer.frame();
        if (depthsAndLabels == null) {
            worldRenderer().render(camera.place(player), frame);
        } else {
            renderWithDepthsAndLabels(frame);
        }
        weapon.join().ifPresent(held -> held.draw(player, frame));
        if (showsHeldKeys) {
            keyRing.draw(player, frame);
        }
        if (showsMinimap) {
            minimap.draw(camera, frame);
        } else {
            minimap.explore(camera, frame);
        }
        drawnHud = currentHud();
        listeners.forEach(listener -> runListener(listener, buffer));
    }

    private void runListener(Consumer<Drawing> listener, FrameBuffer buffer) {
        Graphics2D graphics = buffer.image().createGraphics();
        try {
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            listener.accept(new Drawing(buffer.frame(), graphics, this));
        } finally {
            graphics.dispose();
        }
    }

    /**
     * The first request comes after the frame has been drawn without them, so it draws the world again, out of sight.
     */
    DepthsAndLabels depthsAndLabels(Frame frame) {
        return depthsAndLabels != null
                ? depthsAndLabels
                : renderWithDepthsAndLabels(Frame.allocate(frame.width(), frame.height()));
    }

    private DepthsAndLabels renderWithDepthsAndLabels(Frame frame) {
        int pixelCount = frame.width() * frame.height();
        if (depthsAndLabels == null || depthsAndLabels.depths().length < pixelCount) {
            depthsAndLabels = new DepthsAndLabels(pixelCount);
        }
        worldRenderer().render(camera.place(player), frame, depthsAndLabels.depths(), depthsAndLabels.labels());
        return depthsAndLabels;
    }

    private Renderer worldRenderer() {
        if (worldRenderer == null) {
            worldRenderer = Renderer.builder(world, textures)
                    .look(look)
                    .threads(threads)
                    .build();
        }
        return worldRenderer;
    }

    private HudState currentHud() {
        List<Character> heldKeys = world.scene().legend().stream()
                .map(CellKind::symbol)
                .filter(player::hasKey)
                .toList();
        return new HudState(showsMinimap, player.swingFrame(), heldKeys);
    }

    private static Texture loadSword() {
        try (InputStream in = Objects.requireNonNull(ViewRenderer.class.getResourceAsStream("sword.png"))) {
            return Texture.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
