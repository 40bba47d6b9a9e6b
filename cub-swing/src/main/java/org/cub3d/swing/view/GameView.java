package org.cub3d.swing.view;

import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Window;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import javax.swing.JComponent;
import javax.swing.JFrame;
import org.cub3d.format.Result;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Minimap;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.Weapon;
import org.cub3d.raycast.World;
import org.jspecify.annotations.Nullable;

/**
 * A Swing component that shows a world through one player's eyes, and moves that player with the keyboard and mouse.
 *
 * <p>The view runs its own game loop while it is visible on the screen. The loop runs 60 frames a second, and slows to
 * as few as 10 while nothing moves. A frame that would look the same as the last one is not drawn.
 *
 * <p>As with any Swing component, use the view and its world only on the event dispatch thread. You can give it a
 * layout and child components, such as a label for a score, and they are drawn on top of the game.
 *
 * @since 0.2.0
 */
@SuppressWarnings("serial") // Never serialized.
public final class GameView extends JComponent {
    private static final int PREFERRED_WIDTH = 960;
    private static final int PREFERRED_HEIGHT = 540;
    private static final double NANOS_PER_SECOND = 1e9;

    private final World world;
    private final PlayerController controller;
    private final KeyTracker keyboard = new KeyTracker(this::handlePress);
    private final MouseLook mouse;

    private final ViewRenderer renderer;
    private final Pause pause = new Pause(() -> !keyboard.isIgnored(Control.PAUSE));
    private final TextOverlay overlay = new TextOverlay(keyboard, pause);
    private final FramePresenter presenter = new FramePresenter(this);
    private final FrameStatistics statistics = new FrameStatistics();
    private final FrameTimer timer = new FrameTimer(this::runFrame);

    // These lists are copied on write so that a listener can add or remove listeners while it runs.
    private final List<Runnable> tickListeners = new CopyOnWriteArrayList<>();
    private final List<Runnable> frameListeners = new CopyOnWriteArrayList<>();
    private final List<Consumer<Control>> pressListeners = new CopyOnWriteArrayList<>();

    private boolean isPaused;

    /** Converts the player's position for {@link #statistics}, so that it matches the map in the level's file. */
    private DoubleUnaryOperator toFileCoordinate = DoubleUnaryOperator.identity();

    private GameView(World world, Player player, Textures textures) {
        this.world = world;
        this.controller = new PlayerController(player, Camera.at(0, 0, 0).place(player));
        this.renderer = new ViewRenderer(world, player, controller.camera(), textures);
        this.mouse = new MouseLook(controller, new ScreenPointer(this), () -> handlePress(Control.SWING));
        setOpaque(true);
        setFocusable(true);
        setPreferredSize(new Dimension(PREFERRED_WIDTH, PREFERRED_HEIGHT));
        setFocusTraversalKeysEnabled(false); // Otherwise Swing keeps the Tab key for moving the focus.
        enableInputMethods(false); // Otherwise holding a letter opens the accent pop-up on macOS.
        addInputListeners();
    }

    /**
     * Creates a view of a level, in a new world that has one player at the spawn point.
     *
     * @param level a valid level
     * @return the new view
     */
    public static GameView of(Result level) {
        World world = World.of(level.orElseThrow());
        GameView view = of(world, world.addPlayer(), level.textures());
        view.toFileCoordinate = level::toFileCoordinate;
        return view;
    }

    /**
     * Creates a view of an existing world. The view advances the world's time, so your program does not need to.
     *
     * @param world the world to show
     * @param player the player to control, who must belong to that world
     * @param textures the textures of the world's scene
     * @return the new view
     */
    public static GameView of(World world, Player player, Textures textures) {
        return new GameView(world, player, textures);
    }

    /** {@return the world that this view shows} */
    public World world() {
        return world;
    }

    /**
     * {@return the player that this view controls} The view sets the player's steering, {@linkplain #pace pace} and
     * {@linkplain Player#keepSwinging swinging} in every frame.
     */
    public Player player() {
        return controller.player();
    }

    /** {@return the camera, which follows the player} You can change its field of view and its pitch. */
    public Camera camera() {
        return controller.camera();
    }

    /**
     * Starts another level, or restarts the same one.
     *
     * @param level a valid level
     * @return this view
     */
    public GameView load(Result level) {
        world.load(level.orElseThrow());
        renderer.setTextures(level.textures());
        toFileCoordinate = level::toFileCoordinate;
        return this;
    }

    /**
     * Replaces the textures. Call this after you load another scene with {@link World#load}.
     *
     * @param textures the textures of the world's current scene
     * @return this view
     */
    public GameView textures(Textures textures) {
        renderer.setTextures(textures);
        return this;
    }

    /**
     * Changes the rendering options. The default is {@link Look#GAME} on one thread.
     *
     * @param look the options for shading, mipmaps and the sprite limit
     * @param threads how many threads draw each frame, from 1 to {@link Renderer#MAX_THREADS}
     * @return this view
     */
    public GameView look(Look look, int threads) {
        renderer.setLook(look, threads);
        return this;
    }

    /**
     * Changes the key bindings. The default is {@link KeyMap#DEFAULT}.
     *
     * @param keys the new key bindings
     * @return this view
     */
    public GameView keys(KeyMap keys) {
        keyboard.setKeyMap(keys);
        return this;
    }

    /**
     * Changes the weapon that is drawn in the player's hand. The default is a sword.
     *
     * @param weapon the new weapon, or null to draw none
     * @return this view
     */
    public GameView weapon(@Nullable Weapon weapon) {
        renderer.setWeapon(weapon);
        return this;
    }

    /**
     * Adds a listener that runs after each tick of the world. This is the place for your game's own rules. If the
     * listener throws an exception, the game loop stops.
     *
     * @param listener the listener to add
     * @return this view
     */
    public GameView onTick(Runnable listener) {
        tickListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /**
     * Removes a listener that was added with {@link #onTick}. Does nothing if it was not added.
     *
     * @param listener the same object that was added; if it was added twice, it is removed once
     * @return this view
     * @since 0.3.0
     */
    public GameView removeTickListener(Runnable listener) {
        tickListeners.remove(listener);
        return this;
    }

    /**
     * Adds a listener that runs in every frame, after the world has advanced and before it is drawn. It also runs while
     * the view is paused. If the listener throws an exception, the game loop stops.
     *
     * @param listener the listener to add
     * @return this view
     */
    public GameView onFrame(Runnable listener) {
        frameListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /**
     * Removes a listener that was added with {@link #onFrame}. Does nothing if it was not added.
     *
     * @param listener the same object that was added; if it was added twice, it is removed once
     * @return this view
     * @since 0.3.0
     */
    public GameView removeFrameListener(Runnable listener) {
        frameListeners.remove(listener);
        return this;
    }

    /**
     * Adds a listener that is called when the key of any control is pressed. Auto-repeat does not count as a press, and
     * a click of the captured mouse counts as {@link Control#SWING}. Use
     * it for the controls that the view does not carry out itself, such as {@link Control#QUIT}.
     *
     * @param listener the listener to add
     * @return this view
     */
    public GameView onPress(Consumer<Control> listener) {
        pressListeners.add(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /**
     * Removes a listener that was added with {@link #onPress}. Does nothing if it was not added.
     *
     * @param listener the same object that was added; if it was added twice, it is removed once
     * @return this view
     * @since 0.3.0
     */
    public GameView removePressListener(Consumer<Control> listener) {
        pressListeners.remove(listener);
        return this;
    }

    /**
     * Adds a listener that draws on each frame, for example a heads-up display or an effect. It draws over the world,
     * the weapon and the minimap, and under the view's own text. While there is such a listener, every frame is drawn,
     * even if nothing has moved.
     *
     * @param listener the listener to add
     * @return this view
     * @since 0.3.0
     */
    public GameView onDraw(Consumer<Drawing> listener) {
        renderer.addListener(Objects.requireNonNull(listener, "listener"));
        return this;
    }

    /**
     * Removes a listener that was added with {@link #onDraw}. Does nothing if it was not added.
     *
     * @param listener the same object that was added; if it was added twice, it is removed once
     * @return this view
     * @since 0.3.0
     */
    public GameView removeDrawListener(Consumer<Drawing> listener) {
        renderer.removeListener(listener);
        return this;
    }

    /**
     * Stops the view from carrying out a control, so that your {@linkplain #onPress listener} can give it another
     * meaning. A shooter would ignore {@link Control#SWING}, and fire instead.
     *
     * @param control the control
     * @param ignored true to ignore it, or false to carry it out again
     * @return this view
     * @since 0.3.0
     */
    public GameView ignore(Control control, boolean ignored) {
        keyboard.setIgnored(Objects.requireNonNull(control, "control"), ignored);
        return this;
    }

    /**
     * {@return the view's minimap, so that you can change what it shows} By default it shows every cell and sprite.
     *
     * @since 0.3.0
     */
    public Minimap minimap() {
        return renderer.minimap();
    }

    /**
     * Shows or hides the minimap, as {@link Control#MINIMAP} does. It starts shown.
     *
     * @param shown true to show it
     * @return this view
     * @since 0.3.0
     */
    public GameView showMinimap(boolean shown) {
        renderer.showMinimap(shown);
        return this;
    }

    /**
     * Shows or hides the pictures of the keys that the player holds. They start shown.
     *
     * @param shown true to show them
     * @return this view
     * @since 0.3.0
     */
    public GameView showHeldKeys(boolean shown) {
        renderer.showHeldKeys(shown);
        return this;
    }

    /**
     * Sets the {@linkplain Player#pace(double) pace} that the view gives the player in every frame.
     *
     * @param walking the usual pace, from 0 to 4; the default is 1
     * @param running the pace while {@link Control#RUN} is held, from 0 to 4; the default is 1.8
     * @return this view
     * @throws IllegalArgumentException if either is out of range
     * @since 0.3.0
     */
    public GameView pace(double walking, double running) {
        controller.setPace(walking, running);
        return this;
    }

    /**
     * Pauses or resumes the world's time. The player can also pause it, with {@link Control#PAUSE}, by showing the
     * help, or by going to another window.
     *
     * @param paused true to pause, false to resume
     * @return this view
     */
    public GameView pause(boolean paused) {
        isPaused = paused;
        return this;
    }

    /**
     * Shows some text for a few seconds.
     *
     * @param text one line, or a few
     * @return this view
     */
    public GameView notice(String text) {
        overlay.showNotice(text);
        return this;
    }

    /**
     * Shows text in the middle of the view until the next call of this method.
     *
     * @param text any number of lines, or an empty string to remove the banner
     * @return this view
     */
    public GameView banner(String text) {
        overlay.setBanner(text);
        return this;
    }

    /** {@return the text in the middle of the view, or an empty string if there is none} */
    public String banner() {
        return overlay.banner();
    }

    /**
     * Returns the text of the statistics panel, which F3 shows. It is meant for people, and its wording may change.
     *
     * @return the frame times, whether vectors are in use, the size in pixels, and the player's heading and position in
     *     the map of the level's file
     */
    public String statistics() {
        Frame frame = presenter.lastFrame();
        return String.format(
                Locale.ROOT,
                "%s%s\n%dx%d, pose %.2f,%.2f,%.0f",
                statistics.summary(),
                renderer.usesVectors() ? ", vectors" : "",
                frame.width(),
                frame.height(),
                toFileCoordinate.applyAsDouble(player().x()),
                toFileCoordinate.applyAsDouble(player().y()),
                player().heading());
    }

    /** {@return a new image of what the player sees, without the view's own text} */
    public BufferedImage screenshot() {
        FrameBuffer buffer = presenter.newBuffer();
        renderer.draw(buffer);
        return buffer.image();
    }

    /** Starts the game loop. Swing calls this when the view becomes part of a window. */
    @Override
    public void addNotify() {
        super.addNotify();
        timer.start();
    }

    /** Stops the game loop and the rendering threads. Swing calls this when the view leaves its window. */
    @Override
    public void removeNotify() {
        super.removeNotify();
        keyboard.releaseAll();
        // Decide later, because a view that is only moving to another window is added again straight away.
        EventQueue.invokeLater(() -> {
            if (!isDisplayable()) {
                timer.stop();
                renderer.stopThreads();
            }
        });
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (redrawIfChanged() && isShowing()) {
            repaint(); // Swing may have asked for only a part of the view, but all of it has changed.
        }
        presenter.paint(graphics);
    }

    /** Runs one pass of the game loop, and returns true if it drew a new frame. */
    private boolean runFrame(long elapsedNanos) {
        pause.watchFocus(getTopLevelAncestor() instanceof Window window && window.isFocused(), elapsedNanos);
        if (!isShowing() || isMinimized()) {
            return false;
        }
        mouse.setEnabled(!pause.isOn());
        if (pause.isOn()) {
            keyboard.forgetTaps();
        } else {
            keyboard.applyTo(controller, elapsedNanos / NANOS_PER_SECOND);
            player().keepSwinging(!keyboard.isIgnored(Control.SWING)
                    && (keyboard.isHeld(Control.SWING) || mouse.isClickHeld()));
        }
        if (!isPaused && !pause.isOn()) {
            world.advance(elapsedNanos, () -> tickListeners.forEach(Runnable::run));
        }
        frameListeners.forEach(Runnable::run);

        renderer.startFrame();
        long drawStart = System.nanoTime();
        boolean drew = isShowing() && redrawIfChanged(); // A listener may have closed the window.
        if (drew) {
            long showStart = System.nanoTime();
            presenter.show();
            statistics.addFrame(showStart - drawStart, System.nanoTime() - showStart);
        }
        statistics.updateSummary();
        return drew;
    }

    private boolean isMinimized() {
        return getTopLevelAncestor() instanceof JFrame window && (window.getExtendedState() & JFrame.ICONIFIED) != 0;
    }

    private boolean redrawIfChanged() {
        KeyMap keys = keyboard.keyMap();
        List<String> doorPrompt = DoorPrompt.linesFor(player(), world.scene(), keys);
        return presenter.redrawIfChanged(renderer, overlay.captions(world.scene(), this::statistics, doorPrompt));
    }

    private void addInputListeners() {
        addKeyListener(keyboard);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        MouseAdapter wakeOnMouseInput = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
                pause.noticePlayer();
                timer.wake();
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                timer.wake();
            }
        };
        addMouseListener(wakeOnMouseInput);
        addMouseMotionListener(wakeOnMouseInput);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {
                timer.wake();
            }

            @Override
            public void focusLost(FocusEvent event) {
                keyboard.releaseAll();
                mouse.release();
            }
        });
    }

    private void handlePress(Control control) {
        timer.wake();
        boolean needsTime = control == Control.USE || control == Control.SWING;
        if (!keyboard.isIgnored(control) && !(needsTime && pause.isOn())) {
            carryOut(control);
        }
        pause.noticePlayer();
        pressListeners.forEach(listener -> listener.accept(control));
    }

    private void carryOut(Control control) {
        switch (control) {
            case USE -> player().use();
            case SWING -> player().keepSwinging(false).keepSwinging(true);
            case MINIMAP -> renderer.toggleMinimap();
            case FREE_MOUSE -> mouse.release();
            case HELP -> pause.toggleHelp();
            case PAUSE -> pause.toggle();
            case STATISTICS -> overlay.toggleStatistics();
            default -> {} // Movement is applied in each frame, and the other controls are left to the listeners.
        }
    }
}
