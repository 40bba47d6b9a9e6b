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
import org.cub3d.format.Scene;

/**
 * The reference for light, which defines what the light at each point should be. It tests every lamp against every cell
 * of the map, works in real numbers from 0 to 1, and shares no code with the engine.
 */
final class SlowLight {
    private record Lamp(double x, double y, int color, double range) {}

    private record Square(int x, int y) {}

    private final World world;
    private final Scene scene;
    private final List<Lamp> lamps = new ArrayList<>();
    private final Map<Square, double[][][]> cornersByCell = new HashMap<>();

    SlowLight(World world) {
        this.world = world;
        this.scene = world.scene();
        for (int id = 0; id < world.spriteCount(); id++) {
            Sprite sprite = world.sprite(id);
            if (sprite.isPresent() && sprite.lightRange() > 0) {
                lamps.add(new Lamp(sprite.x(), sprite.y(), sprite.lightColor(), sprite.lightRange()));
            }
        }
        for (Square cell : squares(0, 0, scene.width(), scene.height())) {
            scene.kind(world.floor(cell.x(), cell.y()))
                    .filter(floor -> floor.lightColor().isPresent())
                    .ifPresent(floor -> lamps.add(new Lamp(
                            cell.x() + 0.5, cell.y() + 0.5, floor.lightColor().getAsInt(), floor.lightRange())));
            scene.kind(world.symbol(cell.x(), cell.y()))
                    .filter(wall -> wall.type() == CellKind.Type.WALL
                            && wall.lightColor().isPresent())
                    .ifPresent(wall -> Stream.of(Direction.values())
                            .filter(side -> world.cell(cell.x() + side.dx(), cell.y() + side.dy())
                                    .isWalkable())
                            .forEach(side -> lamps.add(new Lamp(
                                    cell.x() + 0.5 + 0.75 * side.dx(),
                                    cell.y() + 0.5 + 0.75 * side.dy(),
                                    wall.lightColor().getAsInt(),
                                    wall.lightRange()))));
        }
    }

    /** Returns true if any light is less than full. */
    static boolean isLit(Scene scene) {
        return scene.ambientLight() != 0xFFFFFF
                || scene.legend().stream().anyMatch(kind -> kind.ambientLight().orElse(0xFFFFFF) != 0xFFFFFF);
    }

    private static List<Square> squares(int left, int top, int width, int height) {
        return IntStream.range(0, width * height)
                .mapToObj(i -> new Square(left + i % width, top + i / width))
                .toList();
    }

    /**
     * Returns the blue, green and red light at a point, by interpolating between the corners of its cell.
     *
     * @param doorShape {@code E} or {@code S} if the cell has a door that is a thin panel, as in {@link SlowRenderer}
     */
    double[] at(double x, double y, char doorShape, Camera camera) {
        Square cell = new Square((int) Math.floor(x), (int) Math.floor(y));
        double u = x - cell.x();
        double v = y - cell.y();
        // A door hides the light of the corners behind it, so the point moves toward the near edge as it shuts.
        if (doorShape == 'E') {
            double near = camera.y() > cell.y() + 0.5 ? 1 : 0;
            v = near + (v - near) * transparency(cell);
        } else if (doorShape == 'S') {
            double near = camera.x() > cell.x() + 0.5 ? 1 : 0;
            u = near + (u - near) * transparency(cell);
        }
        double[][][] corners = cornersByCell.computeIfAbsent(cell, key ->
                new double[][][] {{corner(cell, 0, 0), corner(cell, 1, 0)}, {corner(cell, 0, 1), corner(cell, 1, 1)}});
        double[] light = new double[3];
        for (int c = 0; c < 3; c++) {
            light[c] = (1 - v) * ((1 - u) * corners[0][0][c] + u * corners[0][1][c])
                    + v * ((1 - u) * corners[1][0][c] + u * corners[1][1][c]);
        }
        return light;
    }

    private double[] corner(Square cell, int east, int south) {
        int x = cell.x() + east;
        int y = cell.y() + south;
        double[] light = new double[3];
        List<Square> around = squares(x - 1, y - 1, 2, 2);
        double total =
                around.stream().mapToDouble(other -> connection(cell, other)).sum();
        for (Square other : around) {
            add(light, ambientIn(other), total > 0 ? connection(cell, other) / total : other.equals(cell) ? 1 : 0);
        }
        for (Lamp lamp : lamps) {
            double falloff = 1 - Math.hypot(lamp.x() - x, lamp.y() - y) / lamp.range();
            if (falloff > 0) {
                add(light, lamp.color(), falloff * shareNotInShadow(lamp, x, y, cell));
            }
        }
        return light;
    }

    private int ambientIn(Square cell) {
        return scene.kind(world.floor(cell.x(), cell.y()))
                .map(floor -> floor.ambientLight().orElse(scene.ambientLight()))
                .orElse(scene.ambientLight());
    }

    private static void add(double[] light, int color, double share) {
        Arrays.setAll(light, c -> Math.min(1, light[c] + share * (color >> (8 * c) & 255) / 255));
    }

    /** The weighted mean over the centres of the four cells that are nearest to the lamp. */
    private double shareNotInShadow(Lamp lamp, int cornerX, int cornerY, Square cell) {
        Square home = new Square((int) lamp.x(), (int) lamp.y());
        double sum = 0;
        double total = 0;
        for (Square source : squares(home.x() - 1, home.y() - 1, 3, 3)) {
            double weight = Math.max(0, 1 - Math.abs(source.x() + 0.5 - lamp.x()))
                    * Math.max(0, 1 - Math.abs(source.y() + 0.5 - lamp.y()))
                    * connection(home, source);
            sum += weight == 0 ? 0 : weight * lineOfSight(source, cornerX, cornerY, cell);
            total += weight;
        }
        return total == 0 ? 0 : sum / total;
    }

    /** Lists the cells whose insides the line crosses, in order, and returns the weakest link of that chain. */
    private double lineOfSight(Square source, int cornerX, int cornerY, Square cell) {
        double dx = cornerX - source.x() - 0.5;
        double dy = cornerY - source.y() - 0.5;
        int width = (int) (Math.abs(dx) + 0.5);
        int height = (int) (Math.abs(dy) + 0.5);
        List<Square> chain =
                squares(Math.min(source.x(), cornerX), Math.min(source.y(), cornerY), width, height).stream()
                        .filter(square -> Math.abs((square.x() - source.x()) * dy - (square.y() - source.y()) * dx)
                                < (Math.abs(dx) + Math.abs(dy)) / 2)
                        .sorted(Comparator.comparingInt(
                                square -> Math.abs(square.x() - source.x()) + Math.abs(square.y() - source.y())))
                        .toList();
        double weakest = 1;
        Square previous = source;
        for (Square square : chain) {
            weakest = Math.min(weakest, connection(previous, square));
            previous = square;
        }
        return Math.min(weakest, connection(cell, previous));
    }

    /** Returns how much light gets from a cell into one that touches it, if only at a corner. */
    private double connection(Square from, Square to) {
        boolean isDiagonal = from.x() != to.x() && from.y() != to.y();
        double round = Math.max(transparency(new Square(from.x(), to.y())), transparency(new Square(to.x(), from.y())));
        return Math.min(transparency(to), isDiagonal ? round : 1);
    }

    private double transparency(Square cell) {
        Cell type = world.cell(cell.x(), cell.y());
        if (type == Cell.DOOR
                && scene.kind(world.symbol(cell.x(), cell.y()))
                        .filter(CellKind::isSeeThrough)
                        .isEmpty()) {
            return Math.floor(256 * world.doorOpening(cell.x(), cell.y())) / 256;
        }
        return type.isWalkable() ? 1 : 0;
    }
}
