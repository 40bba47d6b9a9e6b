package org.cub3d.raycast;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Cub;
import org.cub3d.format.Direction;
import org.cub3d.format.Fog;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Square;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;

/** Test fixtures: worlds, textures and cameras, both fixed and random. */
final class Worlds {
    private static final int[] TEXTURE_SIDES = {1, 2, 3, 8, 16, 25, 64, 75, 100, 300};
    private static final String CELL_MIX = "00000000000000000000000011DD22BAGPJtbkX";

    /** The kinds of every random world. It holds those whose characters are in {@link #CELL_MIX}. */
    static final List<CellKind> LEGEND = List.of(
            CellKind.of('B', CellKind.Type.WALL, "200,30,30"),
            CellKind.of('A', CellKind.Type.WALL, "a.xpm").withFrames(3),
            CellKind.of('G', CellKind.Type.DOOR, "g.xpm").lockedBy('k').withFrames(2),
            CellKind.of('P', CellKind.Type.DOOR, "p.xpm").secret(),
            CellKind.of('J', CellKind.Type.DOOR, "j.xpm").auto().withJamb('B'),
            CellKind.of('t', CellKind.Type.SPRITE, "t.xpm").solid(),
            CellKind.of('b', CellKind.Type.SPRITE, "b.xpm").solid().breakable().withFrames(2),
            CellKind.of('k', CellKind.Type.KEY, "k.xpm").withScale(0.5),
            CellKind.of('X', CellKind.Type.EXIT, "x.xpm"));

    /** The kinds that a world with {@linkplain #addPlaces places} adds to {@link #LEGEND}. */
    private static final List<CellKind> PLACES = List.of(
            CellKind.of('g', CellKind.Type.FLOOR, "g.xpm").withSkyCeiling(),
            CellKind.of('r', CellKind.Type.FLOOR, "120,20,20").withCeiling("r.xpm"),
            CellKind.of('c', CellKind.Type.FLOOR, "9,90,9").withCeiling("70,70,200"),
            CellKind.of('v', CellKind.Type.FLOOR, "v.xpm").withLight(0x902000).withLightRange(2.5),
            CellKind.of('L', CellKind.Type.SPRITE, "l.xpm")
                    .solid()
                    .withLight(0xFFAA50)
                    .withFloor('r'),
            CellKind.of('w', CellKind.Type.SPRITE, "w.xpm")
                    .solid()
                    .breakable()
                    .withChaseSpeed(2)
                    .withHits(3)
                    .withRemains('b')
                    .withLight(0x206050),
            CellKind.of('#', CellKind.Type.BARS, "bars.xpm").withFrames(2),
            CellKind.of('H', CellKind.Type.DOOR, "h.xpm").seeThrough(),
            CellKind.of('O', CellKind.Type.DOOR, "o.xpm"),
            CellKind.of('V', CellKind.Type.WALL, "v.xpm").withOpens('O').withBecomes('T'),
            CellKind.of('T', CellKind.Type.WALL, "t.xpm").withLight(0x80C040).withLightRange(3),
            CellKind.of('z', CellKind.Type.FLOOR, "9,9,90"));

    private static final String PLACES_MIX = "ggggggrrrcccvLL####HHwwOVT";

    private static final String HEIGHTS_MIX = "g".repeat(24) + "ssssssuuuuuuhhhhhhY";

    private Worlds() {}

    /** Returns true for a random world that has floors, a sky, lamps, bars, chasers and switches. */
    static boolean hasPlaces(World world) {
        return world.scene().legend().size() >= LEGEND.size() + PLACES.size();
    }

    private static List<CellKind> addPlaces(SceneBuilder builder, Random random) {
        List<CellKind> kinds = new ArrayList<>(PLACES);
        builder.sky("sky.xpm");
        if (random.nextInt(4) == 0) {
            builder.skyCeiling();
        }
        if (random.nextInt(3) > 0) {
            builder.ambientLight(random.nextInt() & 0x7F7F7F);
            kinds.set(0, kinds.get(0).withAmbientLight(random.nextInt()));
        }
        return kinds;
    }

    /** Gives the floors and the walls random heights, and adds stairs, a hall and a tree. */
    private static void addHeights(SceneBuilder builder, List<CellKind> legend, Random random) {
        builder.defaultHeight(List.of(0.6, 1.0, 1.0, 1.5, 2.0).get(random.nextInt(5)));
        legend.add(
                CellKind.of('s', CellKind.Type.FLOOR, "s.xpm").withHeight(0.25).withSide('A'));
        legend.add(
                CellKind.of('u', CellKind.Type.FLOOR, "u.xpm").withHeight(0.5).withSkyCeiling());
        legend.add(CellKind.of('h', CellKind.Type.FLOOR, "h.xpm")
                .withCeiling("1,2,3")
                .withRoof(2.5)
                .withTop(3));
        legend.add(CellKind.of('Y', CellKind.Type.SPRITE, "y.xpm").withScale(1 + 4 * random.nextDouble()));
        legend.replaceAll(kind -> {
            double level = random.nextBoolean() ? 0.25 * (random.nextInt(9) - 4) : 3 * random.nextDouble() - 1.5;
            double roof = level + List.of(0.4, 0.8, 1.0, 2.3).get(random.nextInt(4));
            return switch (kind.symbol()) {
                case 'A', 'B' -> kind.withHeight(0.25 * (1 + random.nextInt(16)));
                case 'g' -> kind.withHeight(Math.min(0, level)).withSide('B');
                case 'r', 'c', 'v' -> kind.withHeight(level).withRoof(roof).withTop(roof + 0.5 * random.nextInt(3));
                default -> kind;
            };
        });
    }

    /** Adds a teleporter and its target, unless one of them would be at the spawn or on the other. */
    private static void addTeleporter(SceneBuilder builder, int firstColumn, Random random) {
        Scene scene = builder.build();
        List<Square> places = Stream.generate(() -> new Square(
                        firstColumn + random.nextInt(scene.width() - 1 - firstColumn),
                        1 + random.nextInt(scene.height() - 2)))
                .limit(2)
                .distinct()
                .filter(place -> place.x() != scene.spawn().x()
                        || place.y() != scene.spawn().y())
                .toList();
        if (places.size() == 2) {
            builder.cell(places.get(0).x(), places.get(0).y(), 'z');
            builder.put(
                    places.get(1).x(),
                    places.get(1).y(),
                    CellKind.of('Q', CellKind.Type.FLOOR, "90,9,90").withTarget('z'));
        }
    }

    /** Puts void in the north-west corner, so that a view over the walls can show nothing. */
    private static void cutCorner(SceneBuilder builder) {
        for (int cell = 0; cell < 9; cell++) {
            builder.cell(cell % 3, cell / 3, cell % 3 < 2 && cell / 3 < 2 ? Cell.VOID : Cell.WALL);
        }
    }

    /** Gives a camera a random height, unless that is inside something. */
    static void lift(Camera camera, World world, Random random) {
        double height = random.nextBoolean() ? 0.25 * random.nextInt(20) : 6 * random.nextDouble() - 1;
        if (world.state.terrain.isOpen(camera.x(), camera.y(), height)) {
            camera.height(height);
        } else if (world.scene().isFlat()) {
            camera.height(0.3);
        }
    }

    static World of(String... rows) {
        return World.of(SceneBuilder.ofRows(rows).build());
    }

    static World withLegend(String... rows) {
        return World.of(SceneBuilder.ofRows(LEGEND, rows).build());
    }

    /** Takes all the unread events, and returns each as text such as "KEY_TAKEN k 3,1". */
    static List<String> pollEvents(World world) {
        List<String> events = new ArrayList<>();
        for (Event event = new Event(); world.poll(event); ) {
            events.add(event.type() + " " + event.symbol() + " " + event.cellX() + "," + event.cellY());
        }
        return events;
    }

    /** Returns a random world, with any kind of cell, partly open doors, added sprites, and sometimes fog or places. */
    static World random(Random random) {
        return random(random, 16, 12);
    }

    /** Returns a random world that has heights one time in three. */
    static World randomOfAnySort(Random random) {
        return random.nextInt(3) == 0 ? randomWithHeights(random, 16, 12) : random(random);
    }

    static World randomWithHeights(Random random, int maxWidth, int maxHeight) {
        return random(random, maxWidth, maxHeight, true);
    }

    static World random(Random random, int maxWidth, int maxHeight) {
        return random(random, maxWidth, maxHeight, false);
    }

    private static World random(Random random, int maxWidth, int maxHeight, boolean hasHeights) {
        int width = 3 + random.nextInt(maxWidth - 2);
        int height = 3 + random.nextInt(maxHeight - 2);
        String mix = CELL_MIX + "1".repeat(random.nextInt(10));
        SceneBuilder builder = SceneBuilder.solid(width, height);
        List<CellKind> legend = new ArrayList<>(LEGEND);
        if (hasHeights || random.nextBoolean()) {
            legend.addAll(addPlaces(builder, random));
            mix += PLACES_MIX;
        } else if (random.nextInt(5) == 0) {
            builder.ambientLight(random.nextInt());
        }
        if (hasHeights) {
            addHeights(builder, legend, random);
            mix += HEIGHTS_MIX;
        }
        legend.forEach(builder::define);
        builder.fog(random.nextInt(3) == 0 ? new Fog(random.nextInt(1 << 24), 0.7 + random.nextInt(12)) : null);
        for (int y = 1; y < height - 1; y++) {
            for (int x = 1; x < width - 1; x++) {
                char symbol = mix.charAt(random.nextInt(mix.length()));
                for (Cell cell : Cell.values()) {
                    if (cell.symbol() == symbol) {
                        builder.cell(x, y, cell);
                    }
                }
                for (CellKind kind : legend) {
                    if (kind.symbol() == symbol) {
                        builder.put(x, y, kind);
                    }
                }
            }
        }
        if (hasHeights && width > 6 && height > 6) {
            cutCorner(builder);
        }
        int corner = hasHeights && width > 6 && height > 6 ? 3 : 1;
        builder.spawn(
                corner + random.nextInt(width - 1 - corner),
                1 + random.nextInt(height - 2),
                List.of(Direction.values()).get(random.nextInt(4)));
        if (legend.size() > LEGEND.size()) {
            addTeleporter(builder, corner, random);
        }
        World world = World.of(builder.build());
        for (int tick = 0; tick < 90; tick++) {
            for (int cell = 0; cell < width * height; cell++) {
                if (world.scene().cell(cell % width, cell / width) == Cell.DOOR && random.nextInt(70) == 0) {
                    world.toggleDoor(cell % width, cell / width);
                }
            }
            world.tick();
        }
        for (int tries = random.nextInt(12); tries > 0; tries--) {
            double x = width * random.nextDouble();
            double y = height * random.nextDouble();
            if (world.isFree((int) x, (int) y)) {
                Sprite sprite = world.addSprite("2tbk".charAt(random.nextInt(4)), x, y)
                        .scale(0.1 + 0.9 * random.nextDouble())
                        .elevation(random.nextBoolean() ? 0 : random.nextDouble());
                if (random.nextInt(3) == 0) {
                    sprite.light(random.nextInt(), 16 * random.nextDouble());
                }
            }
        }
        return world;
    }

    /** Returns textures of random sizes. The floor and ceiling may be plain or textured, and equal in size or not. */
    static Textures randomTextures(World world, Random random) {
        Textures textures = Textures.builtIn(world.scene());
        for (Surface surface : Surface.values()) {
            textures = textures.with(surface, noise(side(random), side(random), random));
        }
        for (CellKind kind : world.scene().legend()) {
            int frames = kind.frames().orElse(1);
            if (kind.color().isEmpty()) {
                textures = textures.with(
                        kind.symbol(),
                        kind.type().cell() == Cell.SPRITE || kind.isSeeThrough()
                                ? sprite(frames, random)
                                : noise(frames * Math.min(75, side(random)), side(random), random));
            }
        }
        textures = textures.withSky(noise(side(random), side(random), random))
                .withCeiling('r', noise(side(random), side(random), random));
        Texture floor = textures.get(Surface.FLOOR);
        textures = textures.with(Surface.SPRITE, sprite(1, random));
        return switch (random.nextInt(6)) {
            case 0 -> textures;
            case 1 -> textures.with(Surface.CEILING, noise(floor.width(), floor.height(), random));
            case 2 -> textures.with(Surface.FLOOR, Texture.ofColor(1));
            default -> textures.with(Surface.FLOOR, Texture.ofColor(1)).with(Surface.CEILING, Texture.ofColor(2));
        };
    }

    private static int side(Random random) {
        return TEXTURE_SIDES[random.nextInt(TEXTURE_SIDES.length)];
    }

    static Texture noise(int width, int height, Random random) {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> 0xFF000000 | random.nextInt());
        return Texture.of(width, height, argb);
    }

    private static Texture sprite(int frames, Random random) {
        int height = 1 + random.nextInt(random.nextBoolean() ? 12 : 60);
        int width = frames * (random.nextBoolean() ? 4 * height : 1 + random.nextInt(12));
        int[] alphas = {0, 0, 0xFF, 0xFF, random.nextBoolean() ? 0xFF : 0x60};
        int[] argb = random.ints((long) width * height)
                .map(rgb -> alphas[random.nextInt(5)] << 24 | rgb >>> 8)
                .toArray();
        return Texture.of(width, height, argb);
    }

    /** Returns a random camera. It is often centred in a cell and aligned to the grid, so that rays hit corners. */
    static Camera randomCamera(World world, Random random) {
        while (true) {
            boolean centred = random.nextInt(3) == 0;
            double x = random.nextInt(world.scene().width()) + (centred ? 0.5 : random.nextDouble());
            double y = random.nextInt(world.scene().height()) + (centred ? 0.5 : random.nextDouble());
            if (world.isClear(x, y)) {
                Camera camera =
                        Camera.at(x, y, random.nextBoolean() ? 45 * random.nextInt(8) : 360 * random.nextDouble());
                camera.pitch(
                        switch (random.nextInt(8)) {
                            case 0 -> -0.5;
                            case 1 -> 0.5;
                            case 2, 3 -> random.nextDouble() - 0.5;
                            default -> 0;
                        });
                return random.nextInt(4) == 0 ? camera.fieldOfView(20 + random.nextInt(150)) : camera;
            }
        }
    }

    static Look randomLook(Random random) {
        return Look.PLAIN.withShading(random.nextBoolean()).withMipmaps(random.nextBoolean());
    }

    static Frame render(World world, Textures textures, Camera camera, int width, int height) {
        return render(world, textures, Look.PLAIN, camera, width, height);
    }

    static Frame render(World world, Textures textures, Look look, Camera camera, int width, int height) {
        Frame frame = Frame.allocate(width, height);
        try (Renderer renderer = Renderer.builder(world, textures).look(look).build()) {
            renderer.render(camera, frame);
        }
        return frame;
    }

    /** Returns the largest difference between two colours in any channel, alpha included. */
    static int colorDistance(int first, int second) {
        int largest = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            largest = Math.max(largest, Math.abs((first >>> shift & 255) - (second >>> shift & 255)));
        }
        return largest;
    }

    /** Reads a level with white walls, floor and ceiling, so that each pixel shows the light itself. */
    static World white(String headerLines, String... rows) {
        String walls = Stream.of("NO", "SO", "WE", "EA")
                .map(side -> side + " built-in/north.xpm\n")
                .collect(Collectors.joining());
        String text = walls + "F 255,255,255\nC 255,255,255\n" + headerLines + "\n\n" + String.join("\n", rows);
        return World.of(Cub.reader().textOnly().parse("white.cub", text).orElseThrow());
    }

    static Textures whiteTextures(World world) {
        Textures textures = Textures.builtIn(world.scene());
        for (Surface surface : Surface.values()) {
            textures = textures.with(surface, Texture.ofColor(0xFFFFFF));
        }
        return textures;
    }

    static void run(World world, int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick();
        }
    }

    /** Describes a view, for the message of a test that fails. */
    static String describe(World world, Camera camera, Frame frame) {
        return "%s,%s,%s at %dx%d in%n%s"
                .formatted(
                        camera.x(),
                        camera.y(),
                        camera.heading(),
                        frame.width(),
                        frame.height(),
                        Cub.write(world.scene()));
    }
}
