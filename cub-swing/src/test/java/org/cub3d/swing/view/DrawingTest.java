package org.cub3d.swing.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.cub3d.format.Cub;
import org.cub3d.format.Result;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.World;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Tests the hooks that let a game draw on a view, and take over its controls. */
class DrawingTest {
    private final World world =
            World.of(SceneBuilder.ofRows("11111", "1E001", "11111").build());
    private final GameView view = GameView.of(world, world.addPlayer(), Textures.builtIn(world.scene()));

    @BeforeEach
    void setSize() {
        view.setSize(200, 100);
        view.weapon(null);
    }

    @Test
    void aListenerDrawsOnTheFrameUntilItIsRemoved() {
        Consumer<Drawing> listener = drawing -> {
            drawing.frame().pixels()[0] = 0xFF123456;
            drawing.graphics().setColor(Color.RED);
            drawing.graphics().fillRect(1, 0, 1, 1);
        };
        view.onDraw(listener);
        BufferedImage image = view.screenshot();
        assertThat(List.of(image.getRGB(0, 0), image.getRGB(1, 0))).containsExactly(0xFF123456, 0xFFFF0000);
        view.removeDrawListener(listener);
        assertThat(view.screenshot().getRGB(0, 0)).isNotEqualTo(0xFF123456);
    }

    @Test
    void theHeldKeysAndTheMinimapCanBeHidden() {
        Result level = Cub.read(Path.of("../maps/campaign/1-gatehouse.cub"));
        view.load(level);
        view.showMinimap(false);
        int[] bare = pixels();
        view.player().holdKey('k', true);
        assertThat(pixels()).isNotEqualTo(bare);
        view.showHeldKeys(false);
        assertThat(pixels()).isEqualTo(bare);
        view.showMinimap(true);
        assertThat(pixels()).isNotEqualTo(bare);
    }

    private int[] pixels() {
        BufferedImage image = view.screenshot();
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }

    @Test
    void depthsAndLabelsAreRightFromTheFirstRequestAndAfterAResize() {
        List<String> centers = new ArrayList<>();
        view.onDraw(drawing -> {
            Frame frame = drawing.frame();
            int center = frame.height() / 2 * frame.width() + frame.width() / 2;
            centers.add(drawing.depths()[center] + " " + (char) drawing.labels()[center]);
        });
        view.screenshot();
        view.player().place(2.5, 1.5, 90);
        view.setSize(400, 300);
        view.screenshot();
        assertThat(centers).containsExactly("2.5 1", "1.5 1");
    }

    @Test
    void anIgnoredControlReachesOnlyTheListeners() {
        List<Control> pressed = new ArrayList<>();
        view.onPress(pressed::add);
        view.ignore(Control.SWING, true);
        assertThat(swingFrameAfterSpace()).isZero();
        view.ignore(Control.SWING, false);
        assertThat(swingFrameAfterSpace()).isPositive();
        assertThat(pressed).containsExactly(Control.SWING, Control.SWING);
    }

    private int swingFrameAfterSpace() {
        for (KeyListener listener : view.getKeyListeners()) {
            listener.keyPressed(new KeyEvent(view, KeyEvent.KEY_PRESSED, 0, 0, KeyEvent.VK_SPACE, ' '));
            listener.keyReleased(new KeyEvent(view, KeyEvent.KEY_RELEASED, 0, 0, KeyEvent.VK_SPACE, ' '));
        }
        world.advance(100_000_000);
        return view.player().swingFrame();
    }

    @Test
    void paintingDoesNotRunAListenerAgainForTheSameFrame() {
        List<Drawing> drawings = new ArrayList<>();
        view.onDraw(drawings::add);
        Graphics2D screen = new BufferedImage(200, 100, BufferedImage.TYPE_INT_RGB).createGraphics();

        view.paint(screen);
        view.paint(screen);

        assertThat(drawings).hasSize(1);
    }
}
