package org.cub3d.swing.view;

import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Rectangle;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.cub3d.format.Result;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.Weapon;
import org.cub3d.raycast.World;
import org.jspecify.annotations.Nullable;

/**
 * A world, as one player sees it and steers through it. It runs while it is in a window that is on the screen:
 * sixty frames a second, or as few as ten while nothing moves, and those are not drawn. Like any component, it and its
 * world belong to Swing's thread. Give it a layout and children, such as a label for a score, and they are drawn over
 * it.
 */
@SuppressWarnings("serial") // Never serialized.
public final class GameView extends JComponent {
    private static final long NOTICE_NANOS = 2_500_000_000L;

    private final World world;
    private final Avatar avatar;
    private final Sight sight;
    private final Keyboard keyboard = new Keyboard(this::perform);
    private final MouseLook mouse;
    private final Overlay overlay = new Overlay();
    private final Statistics statistics = new Statistics();
    private final Metronome metronome = new Metronome(this::runFrame);
    private final List<Runnable> tickListeners = new CopyOnWriteArrayList<>();
    private final List<Runnable> frameListeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<Control>> pressListeners = new CopyOnWriteArrayList<>();

    private Picture picture = new Picture(new int[1], 1, 1);
    private Captions drawnCaptions = Captions.NONE;
    private List<String> banner = List.of();
    private String notice = "";
    private long noticeEnd = System.nanoTime();
    private boolean showsControls;
    private boolean showsStatistics;
    private boolean isPaused;
    private int addedBorder;

    private GameView(World world, Player player, Textures textures) {
        this.world = world;
        this.avatar = new Avatar(player, Camera.at(0, 0, 0).place(player));
        this.sight = new Sight(world, avatar, textures);
        this.mouse = new MouseLook(avatar, new ScreenPointer(this));
        setOpaque(true);
        setFocusable(true);
        setPreferredSize(new Dimension(960, 540));
        setFocusTraversalKeysEnabled(false); // Or Tab would never arrive.
        enableInputMethods(false); // Or holding a letter would open macOS's accent pop-up.
        listen();
    }

    /**
     * Makes a view of a new world, with one player at its spawn.
     *
     * @param level a valid level
     * @return the view
     */
    public static GameView of(Result level) {
        World world = World.of(level.orElseThrow());
        GameView view = of(world, world.addPlayer(), level.textures());
        view.addedBorder = level.addedBorder();
        return view;
    }

    /**
     * Makes a view of a world that you have. The view advances it.
     *
     * @param world the world
     * @param player one of its players
     * @param textures its look
     * @return the view
     */
    public static GameView of(World world, Player player, Textures textures) {
        return new GameView(world, player, textures);
    }

    private void listen() {
        addKeyListener(keyboard);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        MouseAdapter waker = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
                metronome.wake();
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                metronome.wake();
            }
        };
        addMouseListener(waker);
        addMouseMotionListener(waker);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                keyboard.releaseAll();
                mouse.free();
            }
        });
    }

    /** {@return the world} */
    public World world() {
        return world;
    }

    /** {@return the player, whose steering and pace the view sets in each frame} */
    public Player player() {
        return avatar.player();
    }

    /** {@return the camera, which follows the player; its lens and pitch can be changed} */
    public Camera camera() {
        return avatar.camera();
    }

    /**
     * Starts another level, or the same one again.
     *
     * @param level a valid level
     */
    public void load(Result level) {
        world.load(level.orElseThrow());
        sight.use(level.textures());
        addedBorder = level.addedBorder();
    }

    /**
     * Changes the textures, as after {@link World#load}.
     *
     * @param textures those of the world's scene
     */
    public void textures(Textures textures) {
        sight.use(textures);
    }

    /**
     * Changes how it is drawn, which at first is {@link Look#GAME} on one thread.
     *
     * @param look shading, mipmaps and the cap on sprites
     * @param threads from 1 to {@link Renderer#MAX_THREADS}
     */
    public void look(Look look, int threads) {
        sight.use(look, threads);
    }

    /**
     * Changes the keys.
     *
     * @param keys what each does
     */
    public void keys(KeyMap keys) {
        keyboard.keys = keys;
    }

    /**
     * Changes what the player holds, which at first is a sword.
     *
     * @param weapon null for nothing
     */
    public void weapon(@Nullable Weapon weapon) {
        sight.hold(weapon);
    }

    /**
     * Adds a game's own rules. If one throws, the view stops.
     *
     * @param listener run after each of the world's ticks
     */
    public void onTick(Runnable listener) {
        tickListeners.add(listener);
    }

    /**
     * Listens for frames. If a listener throws, the view stops.
     *
     * @param listener run in each frame, after the world has advanced and before it is drawn, paused or not
     */
    public void onFrame(Runnable listener) {
        frameListeners.add(listener);
    }

    /**
     * Listens for controls, such as those that are left to the window.
     *
     * @param listener told of each press, but not of auto-repeat
     */
    public void onPress(Consumer<Control> listener) {
        pressListeners.add(listener);
    }

    /**
     * Stops or restarts the world's time.
     *
     * @param paused whether it stands still
     */
    public void pause(boolean paused) {
        isPaused = paused;
    }

    /**
     * Shows a line for a moment.
     *
     * @param text what to say
     */
    public void notice(String text) {
        notice = text;
        noticeEnd = System.nanoTime() + NOTICE_NANOS;
    }

    /**
     * Shows text in the middle of the view, until it is changed.
     *
     * @param text any number of lines; empty for none
     */
    public void banner(String text) {
        banner = text.lines().toList();
    }

    /** {@return the text in the middle of the view; empty if there is none} */
    public String banner() {
        return String.join("\n", banner);
    }

    /**
     * Tells what F3 shows. It is for people, and its wording may change.
     *
     * @return the frame times, the size, and the pose as the level's file counts it
     */
    public String statistics() {
        return String.format(
                Locale.ROOT,
                "%s\n%dx%d, pose %.2f,%.2f,%.0f",
                statistics.summary(),
                picture.frame.width(),
                picture.frame.height(),
                player().x() - addedBorder,
                player().y() - addedBorder,
                player().heading());
    }

    /** {@return a new image of what the player sees, without any text} */
    public BufferedImage screenshot() {
        Picture shot = fitted(new Picture(new int[1], 1, 1));
        sight.draw(shot.frame);
        return shot.image;
    }

    private void perform(Control control) {
        metronome.wake();
        switch (control) {
            case USE -> player().use();
            case SWING -> player().swing();
            case MINIMAP -> sight.showsMinimap = !sight.showsMinimap;
            case FREE_MOUSE -> mouse.free();
            case HELP -> showsControls = !showsControls;
            case STATISTICS -> showsStatistics = !showsStatistics;
            default -> {} // The others act for as long as they are held, or are the window's.
        }
        pressListeners.forEach(listener -> listener.accept(control));
    }

    @Override
    public void addNotify() {
        super.addNotify();
        metronome.start();
    }

    @Override
    public void removeNotify() {
        super.removeNotify();
        keyboard.releaseAll();
        // A window that changes its decorations puts its components back at once.
        EventQueue.invokeLater(() -> {
            if (!isDisplayable()) {
                metronome.stop();
                sight.rest();
            }
        });
    }

    private boolean runFrame(long elapsedNanos) {
        if (!isShowing()
                || (getTopLevelAncestor() instanceof JFrame window
                        && (window.getExtendedState() & JFrame.ICONIFIED) != 0)) {
            return false;
        }
        keyboard.steer(avatar, elapsedNanos / 1e9);
        if (!isPaused) {
            world.advance(elapsedNanos, () -> tickListeners.forEach(Runnable::run));
        }
        frameListeners.forEach(Runnable::run);
        long started = System.nanoTime();
        boolean draws = isShowing() && redraw();
        if (draws) {
            long drawn = System.nanoTime();
            present();
            statistics.add(started, drawn, System.nanoTime());
        }
        statistics.update();
        return draws;
    }

    /** Brings the picture up to date, and tells whether it was not. */
    private boolean redraw() {
        picture = fitted(picture);
        Captions captions = captions();
        if (sight.isCurrent(picture.frame) && captions.equals(drawnCaptions)) {
            return false;
        }
        sight.draw(picture.frame);
        overlay.draw(captions, picture.image, scale());
        drawnCaptions = captions;
        return true;
    }

    private Captions captions() {
        List<String> panel = new ArrayList<>(showsControls ? Captions.controls(keyboard.keys) : List.of());
        if (showsStatistics) {
            panel.addAll(statistics().lines().toList());
        }
        return new Captions(
                panel,
                banner,
                System.nanoTime() - noticeEnd < 0
                        ? List.of(notice)
                        : Captions.doorPrompt(world, player(), keyboard.keys));
    }

    /** A picture has one pixel for each of the device's, so that it is sharp at any scaling. */
    private Picture fitted(Picture old) {
        return old.resized(inDevicePixels(getWidth()), inDevicePixels(getHeight()));
    }

    private int inDevicePixels(int length) {
        return Math.max(1, Math.min(Frame.MAX_SIDE, (int) Math.ceil(length * scale())));
    }

    private double scale() {
        GraphicsConfiguration device = getGraphicsConfiguration();
        return device == null ? 1 : device.getDefaultTransform().getScaleX();
    }

    /** Drawing at once saves the copy through Swing's own buffer, but would paint over a child or an open menu. */
    private void present() {
        if (getComponentCount() > 0) {
            repaint();
            return;
        }
        for (Container above = getParent(); above != null; above = above.getParent()) {
            if (above instanceof JComponent parent && !parent.isOptimizedDrawingEnabled() && hasOverlap(parent)) {
                repaint();
                return;
            }
        }
        Graphics graphics = getGraphics();
        blit(graphics);
        graphics.dispose();
    }

    private boolean hasOverlap(JComponent ancestor) {
        Rectangle own = SwingUtilities.convertRectangle(getParent(), getBounds(), ancestor);
        return Stream.of(ancestor.getComponents())
                .anyMatch(other -> other.isVisible()
                        && !SwingUtilities.isDescendingFrom(this, other)
                        && other.getBounds().intersects(own));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (redraw() && isShowing()) {
            repaint(); // This call may be for a part of the view alone.
        }
        blit(graphics);
    }

    private void blit(Graphics graphics) {
        double shrink = 1 / scale();
        ((Graphics2D) graphics).drawImage(picture.image, AffineTransform.getScaleInstance(shrink, shrink), null);
    }
}
