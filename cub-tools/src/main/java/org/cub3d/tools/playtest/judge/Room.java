package org.cub3d.tools.playtest.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;

/**
 * A map that is made for testing. Its plan is written for a player who faces north, and is turned to suit the spawn, so
 * the silhouette of the view is the same for every spawn.
 *
 * @param textureScale the size of its textures, as a multiple of the size that the program is known to take
 */
public record Room(Plan plan, Direction facing, double textureScale) {
    /** The shapes of the rooms. Each is square. */
    public enum Plan {
        /** The view differs in each direction and in a mirror. The pillar ahead and to the right shows the heading. */
        HALL("""
                11111111111
                11100000011
                11100010011
                11100000011
                11100000011
                11100N00001
                11100000011
                11100000011
                11100100011
                11100000011
                11111111111"""),
        /** The player starts close to a wall, and nothing lies beyond the walls. */
        CLOSET("""
                11111
                10N01
                10001
                10001
                11111""");

        private final String rows;

        Plan(String rows) {
            this.rows = rows;
        }
    }

    public static final Room CLOSET = new Room(Plan.CLOSET, Direction.NORTH, 1);

    static final List<Direction> CLOCKWISE = List.of(Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST);

    public static Room hall(Direction facing) {
        return new Room(Plan.HALL, facing, 1);
    }

    public Room withTextureScale(double scale) {
        return new Room(plan, facing, scale);
    }

    /** Returns what the names of its files end with. */
    public String suffix() {
        return textureScale == 1 ? "" : textureScale > 1 ? "-large" : "-small";
    }

    /** Returns the direction that is some quarter turns clockwise from another. */
    static Direction turned(Direction direction, int quarterTurns) {
        return CLOCKWISE.get(Math.floorMod(CLOCKWISE.indexOf(direction) + quarterTurns, CLOCKWISE.size()));
    }

    /** Returns a direction as a word of a sentence, such as {@code north}. */
    public static String word(Direction direction) {
        return direction.name().toLowerCase(Locale.ROOT);
    }

    public String fileName() {
        return plan.name().toLowerCase(Locale.ROOT) + "-" + word(facing) + suffix() + ".cub";
    }

    public List<String> rows() {
        List<String> rows =
                plan.rows.replace('N', facing.name().charAt(0)).lines().toList();
        for (int turn = 0; turn < CLOCKWISE.indexOf(facing); turn++) {
            rows = turnedClockwise(rows);
        }
        return rows;
    }

    private static List<String> turnedClockwise(List<String> rows) {
        List<String> turned = new ArrayList<>();
        for (int x = 0; x < rows.size(); x++) {
            StringBuilder column = new StringBuilder();
            for (String row : rows) {
                column.append(row.charAt(x));
            }
            turned.add(column.reverse().toString());
        }
        return turned;
    }

    Scene scene() {
        return SceneBuilder.ofRows(rows().toArray(String[]::new))
                .floorColor(Paint.FLOOR)
                .ceilingColor(Paint.CEILING)
                .build();
    }

    /**
     * Draws what a correct program shows from a viewpoint, with our own engine.
     *
     * @param namesFaces true to put NO on a wall's north face, and false to show it when looking north
     */
    public Frame render(Viewpoint viewpoint, int width, int height, boolean namesFaces) {
        Scene scene = scene();
        Textures textures = Textures.builtIn(scene);
        for (Direction side : CLOCKWISE) {
            textures = textures.with(Paint.surface(side), Paint.texture(namesFaces ? turned(side, 2) : side));
        }
        double x = scene.spawn().x() + 0.5 + viewpoint.ahead() * facing.dx() - viewpoint.right() * facing.dy();
        double y = scene.spawn().y() + 0.5 + viewpoint.ahead() * facing.dy() + viewpoint.right() * facing.dx();
        World world = World.of(scene);
        Camera camera =
                world.isClear(x, y) ? Camera.at(x, y, facing.heading() + viewpoint.turn()) : Camera.at(scene.spawn());
        camera.fieldOfView(viewpoint.lens().fieldOfView());

        // Our pixels are square, and theirs may not be. So draw a frame of another height, and stretch it to fit.
        double stretch = viewpoint.lens().wallHeight() / camera.focalLength(Frame.allocate(width, 1));
        Frame square = Frame.allocate(width, (int) Math.max(1, Math.min(4.0 * height, Math.rint(height / stretch))));
        try (Renderer renderer = Renderer.of(world, textures)) {
            renderer.render(camera, square);
        }
        return Pictures.scaled(square, width, height);
    }
}
