package org.cub3d.raycast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;
import org.cub3d.format.Heights;
import org.cub3d.format.Scene;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.SlowRenderer.Crossing;
import org.cub3d.raycast.SlowRenderer.Light;
import org.cub3d.raycast.SlowRenderer.Pixel;

/**
 * The part of the {@link SlowRenderer} that defines heights. It builds the level out of boxes, by the rules in
 * docs/format.md, and tests one ray for each pixel against them. Sprites and panels are then drawn over the nearest.
 */
final class SlowBoxes {
    private static final double FOREVER = Double.POSITIVE_INFINITY;

    /**
     * Something solid, within the cell (x, y).
     *
     * @param side the wall or door whose look is on its upright faces
     * @param above the texture on its top, or null if that has the side's look
     * @param below the same for its underside
     */
    @SuppressWarnings("ArrayRecordComponent") // The corners are indexed by axis, and never change.
    record Box(
            int x,
            int y,
            double[] min,
            double[] max,
            char side,
            Texture above,
            Texture below,
            int label,
            boolean isDoor) {}

    /** The face of a box by which a ray enters it. The axis is 0 for x, 1 for y and 2 for height. */
    record Entry(Box box, int axis, boolean isAtMax) {}

    private final SlowRenderer slow;
    private final World world;
    private final Scene scene;
    private final Textures textures;
    private final Look look;
    private final Camera camera;
    private final double focalLength;
    private final List<Box> boxes = new ArrayList<>();
    private final Map<Double, List<Box>> boxesByColumn = new HashMap<>();
    private final Map<List<Double>, List<Crossing>> layersByColumn = new HashMap<>();

    SlowBoxes(SlowRenderer slow, World world, Textures textures, Look look, Camera camera, Frame frame) {
        this.slow = slow;
        this.world = world;
        this.scene = world.scene();
        this.textures = textures;
        this.look = look;
        this.camera = camera;
        this.focalLength = camera.focalLength(frame);
        for (int y = 0; y < scene.height(); y++) {
            for (int x = 0; x < scene.width(); x++) {
                if (world.cell(x, y) == Cell.WALL) {
                    boxes.add(box(x, y, -FOREVER, wallTop(x, y), world.symbol(x, y), null, null, world.symbol(x, y)));
                } else if (world.cell(x, y) != Cell.VOID) {
                    addFloorAndRoof(x, y);
                }
            }
        }
    }

    List<Box> boxes() {
        return boxes;
    }

    private static Box box(int x, int y, double low, double high, char side, Texture above, Texture below, int label) {
        return new Box(
                x, y, new double[] {x, y, low}, new double[] {x + 1, y + 1, high}, side, above, below, label, false);
    }

    private Heights floorAt(int x, int y) {
        return scene.heights(world.floor(x, y));
    }

    private double wallTop(int x, int y) {
        return IntStream.range(0, 9)
                .filter(i -> world.cell(x - 1 + i % 3, y - 1 + i / 3).isWalkable())
                .mapToDouble(i -> floorAt(x - 1 + i % 3, y - 1 + i / 3).top())
                .filter(Double::isFinite)
                .reduce(scene.heights(world.symbol(x, y)).top(), Math::max);
    }

    private void addFloorAndRoof(int x, int y) {
        char floor = world.floor(x, y);
        Heights heights = floorAt(x, y);
        char side = scene.kind(floor).flatMap(CellKind::side).orElse('1');
        Texture ceiling = scene.kind(floor).map(textures::ceilingOf).orElse(textures.get(Surface.CEILING));
        boxes.add(box(x, y, -FOREVER, heights.level(), side, slow.textureOf(floor, Surface.FLOOR), null, floor));
        if (heights.hasRoof()) {
            boxes.add(box(x, y, heights.roof(), heights.top(), side, null, ceiling, Labels.CEILING));
        }
        boolean isDoor = world.cell(x, y) == Cell.DOOR;
        if ((isDoor || slow.isBars(x, y)) && heights.hasRoof() && heights.roof() > heights.level() + 1) {
            char wall = Stream.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST)
                    .filter(beside -> world.cell(x + beside.dx(), y + beside.dy()) == Cell.WALL)
                    .map(beside -> world.symbol(x + beside.dx(), y + beside.dy()))
                    .findFirst()
                    .orElse(side);
            boxes.add(box(x, y, heights.level() + 1, heights.roof(), wall, null, null, wall));
        }
        if (isDoor && !slow.isPanel(world.symbol(x, y)) && world.doorOpening(x, y) < 1) {
            addDoor(x, y, heights);
        }
    }

    private void addDoor(int x, int y, Heights floor) {
        char shape = slow.doorShapeAt(x, y);
        boolean slidesEast = Character.toLowerCase(shape) == 'e';
        double inset = Character.isUpperCase(shape) ? 0.5 : 0;
        double open = world.doorOpening(x, y);
        double[] min = {x + (slidesEast ? open : inset), y + (slidesEast ? inset : open), floor.level()};
        double[] max = {
            x + 1 - (slidesEast ? 0 : inset),
            y + 1 - (slidesEast ? inset : 0),
            Math.min(floor.roof(), floor.level() + 1)
        };
        boxes.add(new Box(x, y, min, max, world.symbol(x, y), null, null, world.symbol(x, y), true));
    }

    private double[] origin() {
        return new double[] {camera.x(), camera.y(), slow.eye};
    }

    private double[] direction(double column, double row) {
        double slope = slow.slope(column);
        return new double[] {
            slow.forwardX - slow.forwardY * slope, slow.forwardY + slow.forwardX * slope, -slow.downwardSlope(row)
        };
    }

    /** Returns the nearest face that the ray of a pixel enters, or null if it meets nothing. */
    Entry cast(double column, double row) {
        double[] origin = origin();
        double[] direction = direction(column, row);
        Entry nearest = null;
        double least = FOREVER;
        for (Box box : boxesByColumn.computeIfAbsent(
                column,
                key -> boxes.stream()
                        .filter(candidate -> enter(candidate, origin, direction, 2, true) != null)
                        .toList())) {
            Entry entry = enter(box, origin, direction, 3, false);
            if (entry != null && depthOf(entry, direction) < least) {
                nearest = entry;
                least = depthOf(entry, direction);
            }
        }
        return nearest;
    }

    /** The slab method, on the first two axes or on all three. */
    private static Entry enter(Box box, double[] origin, double[] direction, int axes, boolean mayStartInside) {
        double enter = -FOREVER;
        double leave = FOREVER;
        int enterAxis = 0;
        for (int axis = 0; axis < axes; axis++) {
            double toMin = (box.min[axis] - origin[axis]) / direction[axis];
            double toMax = (box.max[axis] - origin[axis]) / direction[axis];
            if (Math.min(toMin, toMax) > enter) {
                enter = Math.min(toMin, toMax);
                enterAxis = axis;
            }
            leave = Math.min(leave, Math.max(toMin, toMax));
        }
        return enter <= leave && (mayStartInside ? leave : enter) > 0
                ? new Entry(box, enterAxis, direction[enterAxis] < 0)
                : null;
    }

    private double depthOf(Entry entry, double[] direction) {
        double plane = (entry.isAtMax ? entry.box.max : entry.box.min)[entry.axis];
        return (plane - origin()[entry.axis]) / direction[entry.axis];
    }

    /** Returns the pixel that the plane of a face has, even a little beyond the face's edge. */
    Pixel shade(Entry entry, double column, double row) {
        if (entry == null) {
            return scene.hasSky() ? slow.sky(column, row) : new Pixel(0xFF000000, FOREVER, Labels.SKY);
        }
        double[] direction = direction(column, row);
        double depth = depthOf(entry, direction);
        double[] point = origin();
        Arrays.setAll(point, axis -> point[axis] + depth * direction[axis]);
        int texel = entry.axis == 2 ? levelTexel(entry, point, depth) : uprightTexel(entry, point, depth);
        return new Pixel(slow.fogged(SlowRenderer.lit(texel, lightOn(entry, point)), depth), depth, entry.box.label);
    }

    private int levelTexel(Entry entry, double[] point, double depth) {
        Texture own = entry.isAtMax ? entry.box.above : entry.box.below;
        SlowTexture picture = own != null
                ? slow.ground(own)
                : slow.picture(entry.box.side, entry.box.isDoor ? Surface.DOOR : Surface.NORTH);
        double across = focalLength / depth;
        double size = Math.sqrt(across * Math.min(across, across * Math.abs(point[2] - slow.eye) / depth));
        return picture.sample(fraction(point[0]), fraction(point[1]), slow.sizeForMipmap(size));
    }

    private int uprightTexel(Entry entry, double[] point, double depth) {
        Box box = entry.box;
        boolean isEastOrWest = entry.axis == 0;
        double along = Math.max(0, Math.min(1, point[1 - entry.axis] - box.min[1 - entry.axis]));
        Surface surface = isEastOrWest
                ? (entry.isAtMax ? Surface.WEST : Surface.EAST)
                : (entry.isAtMax ? Surface.NORTH : Surface.SOUTH);
        int texel = slow.picture(jambOr(entry, point), box.isDoor ? Surface.DOOR : surface)
                .sample(
                        isEastOrWest == entry.isAtMax ? 1 - along : along,
                        fraction((box.isDoor ? box.min[2] : 0) - point[2]),
                        slow.sizeForMipmap(focalLength / depth));
        return isEastOrWest && look.hasShading() ? SlowRenderer.shaded(texel) : texel;
    }

    private char jambOr(Entry entry, double[] point) {
        int[] front = cellInFront(entry);
        boolean isSideOfDoorway = world.cell(entry.box.x, entry.box.y) == Cell.WALL
                && world.cell(front[0], front[1]) == Cell.DOOR
                && slow.doorShapeAt(front[0], front[1]) == (entry.axis == 0 ? 'E' : 'S')
                && !isOutdoors(front, point[2]);
        return scene.kind(world.symbol(front[0], front[1]))
                .flatMap(CellKind::jamb)
                .filter(jamb -> isSideOfDoorway)
                .orElse(entry.box.side);
    }

    private static int[] cellInFront(Entry entry) {
        int[] cell = {entry.box.x, entry.box.y};
        if (entry.axis < 2) {
            double plane = (entry.isAtMax ? entry.box.max : entry.box.min)[entry.axis];
            cell[entry.axis] = (int) Math.floor(plane + (entry.isAtMax ? 1e-7 : -1e-7));
        }
        return cell;
    }

    private boolean isOutdoors(int[] cell, double height) {
        return !world.cell(cell[0], cell[1]).isWalkable()
                || height >= floorAt(cell[0], cell[1]).top();
    }

    private Light lightOn(Entry entry, double[] point) {
        int[] cell = cellInFront(entry);
        double height = entry.axis < 2 ? point[2] : entry.isAtMax ? entry.box.max[2] : entry.box.min[2] - 1e-9;
        if (!entry.box.isDoor && isOutdoors(cell, height)) {
            return daylight();
        }
        return slow.lightAt(
                Math.max(cell[0], Math.min(cell[0] + 1 - 1e-9, point[0])),
                Math.max(cell[1], Math.min(cell[1] + 1 - 1e-9, point[1])));
    }

    /**
     * In each channel, the most ambient light that any kind of floor under the sky has. With no such floor, the
     * level's.
     */
    private Light daylight() {
        double[] channels = new double[3];
        Arrays.setAll(
                channels,
                channel -> Stream.concat(
                                        Stream.of('0'),
                                        scene.legend().stream()
                                                .filter(kind -> kind.type() == CellKind.Type.FLOOR)
                                                .map(CellKind::symbol))
                                .filter(floor -> !scene.heights(floor).hasRoof())
                                .mapToInt(floor -> scene.kind(floor)
                                        .map(kind -> kind.ambientLight().orElse(scene.ambientLight()))
                                        .orElse(scene.ambientLight()))
                                .map(color -> color >> (8 * channel) & 255)
                                .max()
                                .orElse(scene.ambientLight() >> (8 * channel) & 255)
                        / 255.0);
        return new Light(channels[0], channels[1], channels[2]);
    }

    private static double fraction(double value) {
        return value - Math.floor(value);
    }

    /**
     * Returns the sprites and panels that a column's ray crosses, nearest first. Sprites may be given another column.
     */
    List<Crossing> layers(double column, double columnOfSprites) {
        return layersByColumn.computeIfAbsent(List.of(column, columnOfSprites), key -> {
            double[] direction = direction(column, 0);
            List<Crossing> panels = new ArrayList<>();
            for (int y = 0; y < scene.height(); y++) {
                for (int x = 0; x < scene.width(); x++) {
                    if (slow.isBars(x, y)) {
                        slow.addBars(panels, x, y, direction[0], direction[1]);
                    } else if (slow.isPanel(world.symbol(x, y)) && world.doorOpening(x, y) < 1) {
                        slow.addDoor(panels, x, y, direction[0], direction[1]);
                    }
                }
            }
            panels.sort(Comparator.comparingDouble(Crossing::depth));
            List<Crossing> all = new ArrayList<>(panels.subList(0, Math.min(SlowRenderer.MAX_PANELS, panels.size())));
            for (int id = world.spriteCount() - 1; id >= 0; id--) {
                slow.addSprite(all, world.sprite(id), slow.slope(columnOfSprites));
            }
            all.sort(Comparator.comparingDouble(Crossing::depth));
            return all;
        });
    }

    /**
     * Draws a sprite or a panel over a pixel, if it is nearer than the box there. A roof cuts off the top of a panel.
     */
    Pixel draw(Crossing layer, double row, double boxDepth, Pixel behind) {
        boolean isCutOff = layer.surface() != Surface.SPRITE
                && slow.eye - slow.downwardSlope(row) * layer.depth() > world.roof(layer.cellX(), layer.cellY());
        return layer.depth() < boxDepth && !isCutOff ? slow.pixel(List.of(layer), row, behind) : behind;
    }

    Pixel pixel(double column, double row) {
        Pixel box = shade(cast(column, row), column, row);
        Pixel pixel = box;
        List<Crossing> layers = layers(column, column);
        for (int i = layers.size() - 1; i >= 0; i--) {
            pixel = draw(layers.get(i), row, box.depth(), pixel);
        }
        return pixel;
    }
}
