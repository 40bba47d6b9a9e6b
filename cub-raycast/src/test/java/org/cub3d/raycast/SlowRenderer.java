package org.cub3d.raycast;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;

/**
 * The reference renderer, which defines what each pixel should be. It computes one pixel at a time, as plainly as it
 * can, and shares no code with the engine. To trace a ray, it intersects it with every grid line, door and sprite, and
 * sorts the results by depth. {@link SlowBoxes} extends the definition to heights.
 */
final class SlowRenderer {
    /**
     * A point where a ray crosses a wall, a door, bars or a sprite.
     *
     * @param u the horizontal texture coordinate, from 0 to 1
     * @param bottom the height of the object's bottom edge above plain floor
     * @param size the object's width and height
     * @param light the light on it
     */
    record Crossing(
            double depth,
            Surface surface,
            double u,
            int cellX,
            int cellY,
            SlowTexture picture,
            boolean isShaded,
            int label,
            double bottom,
            double size,
            Light light) {}

    /** The light in each channel, from 0 to 1. */
    record Light(double blue, double green, double red) {}

    static final Light FULL_LIGHT = new Light(1, 1, 1);
    static final int MAX_PANELS = 8;

    record Pixel(int color, double depth, int label) {}

    /** The possible pairs of cells on opposite sides of a door: # for a wall or the void, D for a door, . for floor. */
    private static final List<String> SIDES = List.of("##", "#D", "DD", "#.", ".D", "..");

    /**
     * The shape of a door. The row is its west and east neighbours, and the column its north and south ones, both as
     * indices into {@link #SIDES}. The letter says whether it slides east or south. A capital is a thin panel, and a
     * small letter is a block.
     */
    private static final List<String> DOOR_SHAPES = List.of("EEEEEE", "Seeeee", "Seeeee", "Ssseee", "Ssseee", "Ssssse");

    /** A depth can lie exactly between two mipmaps, or two levels of fog. A factor just off 1 pushes it either way. */
    double depthBias = 1;

    /** How far each channel of a pixel may be from the one given here. The engine rounds light in its own way. */
    final int colorTolerance;

    final double eye;

    private final World world;
    private final Scene scene;
    private final Textures textures;
    private final Look look;
    private final Camera camera;
    private final Frame frame;
    final double forwardX;
    final double forwardY;
    private final long animationStep;
    private final SlowLight light;
    private final IdentityHashMap<Texture, SlowTexture> grounds = new IdentityHashMap<>();
    private final Map<List<Object>, SlowTexture> pictures = new HashMap<>();
    private final Map<List<Double>, List<Crossing>> traces = new HashMap<>();

    SlowRenderer(World world, Textures textures, Look look, Camera camera, Frame frame) {
        this.world = world;
        this.eye = eyeOf(world, camera);
        this.scene = world.scene();
        this.textures = textures;
        this.look = look;
        this.camera = camera;
        this.frame = frame;
        this.forwardX = Math.sin(Math.toRadians(camera.heading()));
        this.forwardY = -Math.cos(Math.toRadians(camera.heading()));
        this.animationStep = world.ticks() * 10 / World.TICKS_PER_SECOND;
        this.colorTolerance = SlowLight.isLit(scene) ? 2 : 0;
        this.light = SlowLight.isLit(scene) ? new SlowLight(world) : null;
    }

    private static double eyeOf(World world, Camera camera) {
        double level = world.level((int) camera.x(), (int) camera.y());
        double room = world.roof((int) camera.x(), (int) camera.y()) - level;
        return Double.isNaN(camera.height()) ? level + (room < 0.6999 ? room / 2 : 0.5) : camera.height();
    }

    /** Returns what the ray of a column crosses, nearest first: any sprites and panels, and then one wall or door. */
    List<Crossing> trace(double column) {
        return trace(column, column);
    }

    /** Does the same, but tests sprites against the ray of a slightly different column. */
    List<Crossing> trace(double column, double columnOfSprites) {
        return traces.computeIfAbsent(List.of(column, columnOfSprites), key -> findCrossings(column, columnOfSprites));
    }

    private List<Crossing> findCrossings(double column, double columnOfSprites) {
        double slope = slope(column);
        double dx = forwardX - forwardY * slope;
        double dy = forwardY + forwardX * slope;
        List<Crossing> all = new ArrayList<>();
        for (int line = 0; line <= Math.max(scene.width(), scene.height()); line++) {
            double toVertical = (line - camera.x()) / dx;
            double y = camera.y() + toVertical * dy;
            addWall(
                    all,
                    toVertical,
                    dx,
                    dy,
                    dx > 0 ? line : line - 1,
                    (int) Math.floor(y),
                    dx > 0 ? Direction.EAST : Direction.WEST,
                    dx > 0 ? y : -y);
            double toHorizontal = (line - camera.y()) / dy;
            double x = camera.x() + toHorizontal * dx;
            addWall(
                    all,
                    toHorizontal,
                    dx,
                    dy,
                    (int) Math.floor(x),
                    dy > 0 ? line : line - 1,
                    dy > 0 ? Direction.SOUTH : Direction.NORTH,
                    dy > 0 ? -x : x);
        }
        for (int y = 0; y < scene.height(); y++) {
            for (int x = 0; x < scene.width(); x++) {
                if (world.cell(x, y) == Cell.DOOR && world.doorOpening(x, y) < 1) {
                    addDoor(all, x, y, dx, dy);
                } else if (isBars(x, y)) {
                    addBars(all, x, y, dx, dy);
                }
            }
        }
        // If two sprites are at the same depth, the one with the higher id is in front.
        for (int id = world.spriteCount() - 1; id >= 0; id--) {
            addSprite(all, world.sprite(id), slope(columnOfSprites));
        }
        all.sort(Comparator.comparingDouble(Crossing::depth));
        List<Crossing> seen = new ArrayList<>();
        int panels = 0;
        for (Crossing crossing : all) {
            boolean isPanel = isPanel(crossing.label());
            if (!isPanel || ++panels <= MAX_PANELS) {
                seen.add(crossing);
            }
            if (!isPanel && crossing.surface() != Surface.SPRITE) {
                break;
            }
        }
        return seen;
    }

    double slope(double column) {
        return (column + 0.5 - frame.width() / 2.0) / camera.focalLength(frame);
    }

    private void addWall(
            List<Crossing> all, double depth, double dx, double dy, int x, int y, Direction looking, double rightward) {
        if (depth <= 0 || world.cell(x, y).isWalkable()) {
            return;
        }
        int fromX = x - looking.dx();
        int fromY = y - looking.dy();
        char symbol = world.symbol(x, y);
        if (world.cell(fromX, fromY) == Cell.DOOR && doorShapeAt(fromX, fromY) == (looking.dx() != 0 ? 'E' : 'S')) {
            symbol = scene.kind(world.symbol(fromX, fromY))
                    .flatMap(CellKind::jamb)
                    .orElse(symbol);
        }
        all.add(face(
                depth,
                dx,
                dy,
                Surface.valueOf(looking.name()),
                rightward - Math.floor(rightward),
                x,
                y,
                symbol,
                looking.dx() != 0));
    }

    private Crossing face(
            double depth,
            double dx,
            double dy,
            Surface surface,
            double u,
            int x,
            int y,
            char looksLike,
            boolean isEastOrWest) {
        return new Crossing(
                depth,
                surface,
                u,
                x,
                y,
                picture(looksLike, surface),
                isEastOrWest && look.hasShading(),
                world.symbol(x, y),
                world.cell(x, y).isWalkable() ? world.level(x, y) : 0,
                1,
                lightAt(camera.x() + (depth - 1e-9) * dx, camera.y() + (depth - 1e-9) * dy));
    }

    char doorShapeAt(int x, int y) {
        char shape = DOOR_SHAPES.get(sides(x, y, 1, 0)).charAt(sides(x, y, 0, 1));
        return scene.kind(world.symbol(x, y)).filter(CellKind::isSecret).isPresent()
                ? Character.toLowerCase(shape)
                : shape;
    }

    private int sides(int x, int y, int dx, int dy) {
        return SIDES.indexOf(Stream.of(barsAsWall(x - dx, y - dy), barsAsWall(x + dx, y + dy))
                .map(cell -> cell == Cell.DOOR ? "D" : cell.isWalkable() ? "." : "#")
                .sorted()
                .collect(Collectors.joining()));
    }

    void addDoor(List<Crossing> all, int x, int y, double dx, double dy) {
        boolean slidesEast = Character.toLowerCase(doorShapeAt(x, y)) == 'e';
        double inset = Character.isUpperCase(doorShapeAt(x, y)) ? 0.5 : 0;
        double west = x + (slidesEast ? world.doorOpening(x, y) : inset);
        double east = x + 1 - (slidesEast ? 0 : inset);
        double north = y + (slidesEast ? inset : world.doorOpening(x, y));
        double south = y + 1 - (slidesEast ? inset : 0);

        double toSide = ((dx > 0 ? west : east) - camera.x()) / dx;
        double down = camera.y() + toSide * dy - north;
        if (toSide > 0 && down >= 0 && down < south - north) {
            all.add(face(toSide, dx, dy, Surface.DOOR, dx > 0 ? down : 1 - down, x, y, world.symbol(x, y), true));
        }
        double toEnd = ((dy > 0 ? north : south) - camera.y()) / dy;
        double across = camera.x() + toEnd * dx - west;
        if (toEnd > 0 && across >= 0 && across < east - west) {
            all.add(face(toEnd, dx, dy, Surface.DOOR, dy > 0 ? 1 - across : across, x, y, world.symbol(x, y), false));
        }
    }

    boolean isBars(int x, int y) {
        return world.cell(x, y) == Cell.SPRITE && isPanel(world.symbol(x, y));
    }

    private Cell barsAsWall(int x, int y) {
        return isBars(x, y) ? Cell.WALL : world.cell(x, y);
    }

    boolean isPanel(int symbol) {
        return symbol < 128
                && scene.kind((char) symbol)
                        .filter(kind -> kind.type() == CellKind.Type.BARS || kind.isSeeThrough())
                        .isPresent();
    }

    void addBars(List<Crossing> all, int x, int y, double dx, double dy) {
        long westAndEast = Stream.of(barsAsWall(x - 1, y), barsAsWall(x + 1, y))
                .filter(Cell.WALL::equals)
                .count();
        long northAndSouth = Stream.of(barsAsWall(x, y - 1), barsAsWall(x, y + 1))
                .filter(Cell.WALL::equals)
                .count();
        boolean runSouth = northAndSouth > westAndEast;
        double depth = runSouth ? (x + 0.5 - camera.x()) / dx : (y + 0.5 - camera.y()) / dy;
        double along = runSouth ? camera.y() + depth * dy - y : camera.x() + depth * dx - x;
        if (depth > 0 && along >= 0 && along < 1) {
            double u = (runSouth ? dx > 0 : dy < 0) ? along : 1 - along;
            all.add(face(depth, dx, dy, Surface.DOOR, u, x, y, world.symbol(x, y), runSouth));
        }
    }

    void addSprite(List<Crossing> all, Sprite sprite, double slope) {
        double east = sprite.x() - camera.x();
        double south = sprite.y() - camera.y();
        double depth = east * forwardX + south * forwardY;
        double u = 0.5 + (slope * depth - (south * forwardX - east * forwardY)) / sprite.scale();
        if (sprite.isPresent()
                && depth > 1e-6
                && u >= 0
                && u < 1
                && (sprite.scale() > 1 || !isThroughClosedCorner(sprite, depth, slope))) {
            int defaultFrames = textureOf(sprite.symbol(), Surface.SPRITE).frameCount();
            int frames = scene.kind(sprite.symbol())
                    .map(kind -> kind.frames().orElse(defaultFrames))
                    .orElse(defaultFrames);
            all.add(new Crossing(
                    depth,
                    Surface.SPRITE,
                    u,
                    (int) sprite.x(),
                    (int) sprite.y(),
                    picture(sprite.symbol(), Surface.SPRITE, frames, animationStep),
                    false,
                    256 + sprite.id(),
                    world.state.footing.bottomOf(sprite.state),
                    sprite.scale(),
                    sprite.lightRange() > 0 ? FULL_LIGHT : lightAt(sprite.x(), sprite.y())));
        }
    }

    /** A picture does not show in a cell that is diagonal to the sprite's own, if both cells between them are shut. */
    private boolean isThroughClosedCorner(Sprite sprite, double depth, double slope) {
        int x = (int) Math.floor(camera.x() + depth * (forwardX - forwardY * slope));
        int y = (int) Math.floor(camera.y() + depth * (forwardY + forwardX * slope));
        return x != (int) sprite.x()
                && y != (int) sprite.y()
                && isShut(x, (int) sprite.y())
                && isShut((int) sprite.x(), y);
    }

    private boolean isShut(int x, int y) {
        boolean isShutDoor = world.cell(x, y) == Cell.DOOR
                && !(world.doorOpening(x, y) == 1 && world.door(x, y).isOpening());
        return (isShutDoor || !world.cell(x, y).isWalkable()) && !isPanel(world.symbol(x, y));
    }

    Texture textureOf(char symbol, Surface surface) {
        return scene.kind(symbol).map(textures::of).orElseGet(() -> textures.get(surface));
    }

    private SlowTexture picture(char symbol, Surface surface, int frames, long step) {
        return pictures.computeIfAbsent(
                List.of(symbol, surface),
                key -> SlowTexture.of(
                        textureOf(symbol, surface),
                        frames,
                        (int) (step % frames),
                        surface == Surface.SPRITE || isPanel(symbol)));
    }

    /** Returns the frame that a wall or a door shows now. */
    SlowTexture picture(char symbol, Surface surface) {
        return picture(
                symbol,
                surface,
                scene.kind(symbol).map(kind -> kind.frames().orElse(1)).orElse(1),
                animationStep);
    }

    SlowTexture ground(Texture texture) {
        return grounds.computeIfAbsent(texture, key -> SlowTexture.of(texture, 1, 0, false));
    }

    /** Returns the pixel in one row of a column, by drawing its crossings from far to near over the ground. */
    Pixel pixel(List<Crossing> crossings, double row, Pixel ground) {
        Pixel pixel = ground;
        for (int i = crossings.size() - 1; i >= 0; i--) {
            Crossing hit = crossings.get(i);
            double v = (hit.bottom() + hit.size() - eye + downwardSlope(row) * hit.depth()) / hit.size();
            int texel = v >= 0 && v < 1
                    ? hit.picture()
                            .sample(hit.u(), v, sizeForMipmap(hit.size() * camera.focalLength(frame) / hit.depth()))
                    : 0;
            if (texel != 0) {
                int lit = lit(hit.isShaded() ? shaded(texel) : texel, hit.light());
                pixel = new Pixel(alphaBlend(pixel.color(), fogged(lit, hit.depth())), hit.depth(), hit.label());
            }
        }
        return pixel;
    }

    /** With mipmaps off, every texture counts as infinitely large on the screen, so the full one is sampled. */
    double sizeForMipmap(double pixelsAcross) {
        return look.hasMipmaps() ? pixelsAcross * depthBias : Double.POSITIVE_INFINITY;
    }

    /** Returns how far the ray of a row goes down, for each unit of depth. */
    double downwardSlope(double row) {
        return (row + 0.5 - frame.height() / 2.0 - Math.rint(camera.pitch() * frame.height()))
                / camera.focalLength(frame);
    }

    /** Returns the pixel of the floor, the ceiling or the sky, as if there were no walls. */
    Pixel ground(double column, double row) {
        double slope = slope(column);
        double depth = 0.5 / Math.abs(downwardSlope(row));
        double x = camera.x() + depth * (forwardX - forwardY * slope);
        double y = camera.y() + depth * (forwardY + forwardX * slope);
        // The floor is foreshortened: its size is the geometric mean of its width and its height on the screen.
        double across = camera.focalLength(frame) / depth;
        double size = Math.sqrt(across * Math.min(across, across / (2 * depth)));
        boolean isFloor = downwardSlope(row) > 0;
        char floor = world.floor((int) Math.floor(x), (int) Math.floor(y));
        Optional<CellKind> kind = scene.kind(floor);
        boolean hasOwnCeiling = kind.filter(own ->
                        own.ceilingPath().isPresent() || own.ceilingColor().isPresent())
                .isPresent();
        if (!isFloor
                && (kind.filter(CellKind::hasSkyCeiling).isPresent() || (scene.hasSkyCeiling() && !hasOwnCeiling))) {
            return sky(column, row);
        }
        Texture texture = isFloor
                ? textureOf(floor, Surface.FLOOR)
                : kind.map(textures::ceilingOf).orElse(textures.get(Surface.CEILING));
        int texel = ground(texture).sample(x - Math.floor(x), y - Math.floor(y), sizeForMipmap(size));
        return new Pixel(fogged(lit(texel, lightAt(x, y)), depth), depth, isFloor ? floor : 0);
    }

    Pixel sky(double column, double row) {
        Texture sky = textures.sky();
        double turns = (camera.heading() + Math.toDegrees(Math.atan(slope(column)))) / 360;
        int x = Math.min(sky.width() - 1, (int) ((turns - Math.floor(turns)) * sky.width()));
        int y = Math.max(0, Math.min(sky.height() - 1, (int) ((1 + downwardSlope(row)) * sky.height())));
        return new Pixel(0xFF000000 | sky.texel(x, y), Double.POSITIVE_INFINITY, Labels.SKY);
    }

    Light lightAt(double x, double y) {
        if (light == null || !(x >= 0 && x < scene.width() && y >= 0 && y < scene.height())) {
            return FULL_LIGHT;
        }
        char doorShape = world.cell((int) x, (int) y) == Cell.DOOR ? doorShapeAt((int) x, (int) y) : ' ';
        double[] channels = light.at(x, y, doorShape, camera);
        return new Light(channels[0], channels[1], channels[2]);
    }

    static int shaded(int texel) {
        return mix(texel, 0, (own, none) -> own * 3 / 4);
    }

    static int lit(int texel, Light light) {
        return (texel & 0xFF000000)
                | (int) Math.round((texel >> 16 & 255) * light.red()) << 16
                | (int) Math.round((texel >> 8 & 255) * light.green()) << 8
                | (int) Math.round((texel & 255) * light.blue());
    }

    /** Adds fog to a colour. The share of fog is rounded to 256ths. */
    int fogged(int color, double depth) {
        return scene.fog()
                .map(fog -> {
                    double share = Math.round(256 * Math.min(1, depthBias * depth / fog.distance())) / 256.0;
                    return mix(color, fog.color(), (own, other) -> (int) Math.round(own * (1 - share) + other * share));
                })
                .orElse(color);
    }

    private static int alphaBlend(int behind, int texel) {
        double alpha = (texel >>> 24) / 255.0;
        return 0xFF000000 | mix(texel, behind, (own, other) -> (int) Math.round(own * alpha + other * (1 - alpha)));
    }

    /** Combines two colours channel by channel, and keeps the alpha of the first. */
    private static int mix(int first, int second, IntBinaryOperator channel) {
        int color = first & 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            color |= channel.applyAsInt((first >> shift) & 255, (second >> shift) & 255) << shift;
        }
        return color;
    }

    /**
     * Returns true if a pixel is as close as it must be to the right one. The tolerance is the depth's relative error.
     */
    boolean agrees(Pixel actual, Pixel expected, double tolerance) {
        return Worlds.colorDistance(actual.color(), expected.color()) <= colorTolerance
                && actual.label() == expected.label()
                && (actual.depth() == expected.depth() || Math.abs(actual.depth() / expected.depth() - 1) < tolerance);
    }
}
