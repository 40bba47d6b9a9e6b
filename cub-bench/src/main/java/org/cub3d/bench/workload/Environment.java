package org.cub3d.bench.workload;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Event;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Labels;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;

/** Each episode is a new cave, with coins to collect and an exit to find. It allocates nothing after construction. */
public class Environment {
    public enum Action {
        FORWARD,
        LEFT,
        RIGHT
    }

    private static final int SIZE = 64;
    private static final int CAVE_SIDE = 13;
    private static final int TICKS_PER_STEP = 8;
    private static final int MAX_STEPS = 500;
    private static final Direction[] DIRECTIONS = Direction.values();

    /** The observation. Every reset and step overwrites it. */
    public final ByteBuffer rgb = ByteBuffer.allocate(3 * SIZE * SIZE);

    public final float[] depth = new float[SIZE * SIZE];
    public final int[] labels = new int[SIZE * SIZE];

    private final World world = World.of(SceneBuilder.solid(CAVE_SIDE, CAVE_SIDE)
            .define(CellKind.of('c', CellKind.Type.KEY, "255,200,0").withScale(0.2))
            .define(CellKind.of('X', CellKind.Type.EXIT, "0,255,0").withScale(0.6))
            .spawn(1, 1, Direction.EAST)
            .build());
    private final Player player = world.addPlayer();
    private final Renderer renderer = Renderer.of(world, Textures.builtIn(world.scene()));
    private final Frame frame = Frame.allocate(SIZE, SIZE);
    private final Camera camera = Camera.at(world.scene().spawn());
    private final Event event = new Event();
    private final Random random = new Random();

    /** Digs the cave by a random walk from the spawn, so every cell of it is reachable. */
    public void reset(long seed) {
        world.reset();
        random.setSeed(seed);
        int x = 1;
        int y = 1;
        for (int dug = 0; dug < 150 || x + y < 6; dug++) {
            Direction direction = DIRECTIONS[random.nextInt(DIRECTIONS.length)];
            char cell = x + y > 3 && random.nextInt(12) == 0 ? 'c' : '0';
            if (world.setCell(x + direction.dx(), y + direction.dy(), cell)) { // The outer wall cannot be dug.
                x += direction.dx();
                y += direction.dy();
            }
        }
        world.setCell(x, y, 'X');
        player.turn(360 * random.nextDouble());
        observe();
    }

    /** Applies the action, and returns its reward. */
    public double step(Action action) {
        player.steer(action == Action.FORWARD ? 1 : 0, 0, action == Action.LEFT ? -1 : action == Action.RIGHT ? 1 : 0);
        for (int tick = 0; tick < TICKS_PER_STEP; tick++) {
            world.tick();
        }
        double reward = 0;
        while (world.poll(event)) {
            reward += event.type() == Event.Type.EXIT_REACHED ? 10 : event.type() == Event.Type.KEY_TAKEN ? 1 : 0;
        }
        observe();
        return reward;
    }

    public boolean isDone() {
        return player.exit() != null || world.ticks() >= MAX_STEPS * TICKS_PER_STEP;
    }

    private void observe() {
        renderer.render(camera.place(player), frame, depth, labels);
        frame.writeRgb(rgb.clear());
    }

    /** An agent that needs no training: it heads for any sprite in view, and otherwise turns away from walls. */
    public Action chooseAction() {
        int row = 34 * SIZE;
        for (int column = 0; column < SIZE; column++) {
            if (Labels.isSprite(labels[row + column])) {
                return column < 19 ? Action.LEFT : column > 32 ? Action.RIGHT : Action.FORWARD;
            }
        }
        return depth[row + 32] < 0.7 || random.nextInt(9) == 0 ? Action.RIGHT : Action.FORWARD;
    }

    private double play(long seed) {
        double total = 0;
        for (reset(seed); !isDone(); ) {
            total += step(chooseAction());
        }
        return total;
    }

    public static void main(String[] args) {
        Environment cave = new Environment();
        List<Double> rewards = List.of(cave.play(1), cave.play(2), cave.play(3), cave.play(1));
        System.out.println("Rewards: " + rewards);
        System.out.println("Repeatable: " + rewards.get(0).equals(rewards.get(3))); // prints: Repeatable: true
    }
}
