package org.cub3d.raycast;

import java.util.Objects;
import java.util.function.Predicate;
import org.cub3d.format.Direction;
import org.cub3d.raycast.world.BreadthFirstSearch;
import org.cub3d.raycast.world.Tiles;
import org.jspecify.annotations.Nullable;

/**
 * Finds shortest ways through a world, in steps to the north, east, south and west. It measures every cell's distance
 * from one goal, and then any number of walkers can step toward that goal. It allocates nothing. Only one thread may
 * use it at a time.
 *
 * <pre>{@code
 * int[] distances = new int[scene.width() * scene.height()];
 * paths.distancesFrom(goalX, goalY, distances);
 * Direction step = paths.nextStep(x, y, distances);
 * }</pre>
 *
 * @since 0.3.0
 */
public final class PathFinder {
    /** The distance of a cell from which there is no way to the goal. */
    public static final int UNREACHABLE = BreadthFirstSearch.UNREACHED;

    private static final Direction[] SIDES = {Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST};

    private final World world;
    private final BreadthFirstSearch search;
    private Predicate<? super Door> canPass = door -> false;

    private PathFinder(World world) {
        this.world = world;
        this.search = new BreadthFirstSearch(world.state, this::isBlocked);
    }

    /**
     * Creates a path finder.
     *
     * @param world the world to search
     * @return the new path finder
     */
    public static PathFinder of(World world) {
        return new PathFinder(world);
    }

    /**
     * Lets ways lead through doors that are not open, for a walker who can open them. By default they do not.
     *
     * @param canOpen says whether a door counts as open. It must not change the world
     * @return this path finder
     */
    public PathFinder throughDoors(Predicate<? super Door> canOpen) {
        canPass = Objects.requireNonNull(canOpen, "canOpen");
        return this;
    }

    private boolean isBlocked(int cell) {
        Tiles tiles = world.state.tiles;
        return world.state.collisions.blocks(cell)
                && !(tiles.kind(cell).isDoor() && canPass.test(world.door(tiles.x(cell), tiles.y(cell))));
    }

    /**
     * Measures the walking distance to one cell from every other, through the cells that are
     * {@linkplain World#isFree free} now. That one cell need not be free, so it can be a closed door or a solid sprite.
     * A sprite that has moved, or was added by {@link World#addSprite}, blocks no cell. A drop leads only down.
     *
     * @param cellX the cell's column
     * @param cellY the cell's row
     * @param distances receives the number of steps for cell (x, y), or {@link #UNREACHABLE}, at {@code y * width + x}
     * @throws IllegalArgumentException if the cell is a wall or outside the map, or the array is shorter than the map
     */
    public void distancesFrom(int cellX, int cellY, int[] distances) {
        requireLength(distances);
        if (!world.cell(cellX, cellY).isWalkable()) {
            throw new IllegalArgumentException("the cell (" + cellX + ", " + cellY + ") is a wall or outside the map");
        }
        search.fill(distances, world.state.tiles.index(cellX, cellY));
    }

    /**
     * Finds the neighbour of a cell that has the least distance, and can be stepped to. A tie goes to the first of
     * north, east, south and west. The cell itself need not have a distance, so this also works for a solid sprite that
     * fills its own cell.
     *
     * @param cellX the cell's column
     * @param cellY the cell's row
     * @param distances the result of {@link #distancesFrom}
     * @return the direction to step in, or null if this cell is the goal or there is no way
     * @throws IllegalArgumentException if the cell is off the map, or the array is shorter than the map
     */
    public @Nullable Direction nextStep(int cellX, int cellY, int[] distances) {
        requireLength(distances);
        world.requireOnMap(cellX, cellY);
        Tiles tiles = world.state.tiles;
        Direction best = null;
        int least = distanceAt(cellX, cellY, distances);
        for (Direction side : SIDES) {
            int distance = distanceAt(cellX + side.dx(), cellY + side.dy(), distances);
            if (distance < least
                    && world.state.terrain.allowsStep(
                            tiles.index(cellX, cellY), tiles.index(cellX + side.dx(), cellY + side.dy()))) {
                best = side;
                least = distance;
            }
        }
        return best;
    }

    private int distanceAt(int x, int y, int[] distances) {
        Tiles tiles = world.state.tiles;
        int distance = tiles.contains(x, y) ? distances[tiles.index(x, y)] : UNREACHABLE;
        return distance == UNREACHABLE ? Integer.MAX_VALUE : distance;
    }

    private void requireLength(int[] distances) {
        Tiles tiles = world.state.tiles;
        if (distances.length < tiles.width() * tiles.height()) {
            throw new IllegalArgumentException(
                    distances.length + " distances are too few for a map of " + tiles.width() + "x" + tiles.height());
        }
    }
}
