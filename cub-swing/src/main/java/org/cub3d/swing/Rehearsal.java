package org.cub3d.swing;

import org.cub3d.format.Scene;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Minimap;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;

/**
 * Draws small frames of a level out of sight while the window opens. The JIT compiler then has the renderer ready by
 * the time that the first real frame is due.
 */
final class Rehearsal {
    // The compiler counts calls and turns of loops, so small frames do as well as large ones, and sooner.
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;
    private static final int FRAMES = 150;

    /** A rehearsal has a world of its own. For a larger map, that would take memory that the game may need. */
    private static final int MAX_CELLS = 512 * 512;

    private volatile boolean isOver;

    static Rehearsal start(Scene scene, Look look) {
        Rehearsal rehearsal = new Rehearsal();
        Thread thread = new Thread(() -> rehearsal.run(scene, look), "cub3d-rehearsal");
        thread.setDaemon(true);
        if ((long) scene.width() * scene.height() <= MAX_CELLS) {
            thread.start();
        }
        return rehearsal;
    }

    void stop() {
        isOver = true;
    }

    private void run(Scene scene, Look look) {
        try {
            drawFrames(scene, look);
        } catch (OutOfMemoryError e) {
            // The game does not need the rehearsal.
        }
    }

    private void drawFrames(Scene scene, Look look) {
        World world = World.of(scene);
        Player player = world.addPlayer().steer(1, 0, 1);
        Camera camera = Camera.at(scene.spawn());
        Frame frame = Frame.allocate(WIDTH, HEIGHT);
        Textures textures = Textures.builtIn(scene);
        Minimap minimap = Minimap.of(world).showSprites(true).showOnlySeen(true);
        try (Renderer renderer =
                Renderer.builder(world, textures).look(look).vectors(false).build()) {
            for (int i = 0; i < FRAMES && !isOver; i++) {
                world.tick();
                renderer.render(camera.place(player.turn(37)), frame);
                minimap.draw(camera, frame);
            }
        }
    }
}
