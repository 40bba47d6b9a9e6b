package org.cub3d.tools.playtest.judge;

import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.format.Direction;
import org.cub3d.raycast.Frame;

/** Judges the direction in which the player starts, from the shape of the room and not from its textures. */
public final class SpawnJudge {
    /** A lost ray or two, as at a corner, is not a missing wall. */
    private static final int MIN_MISSING_COLUMNS = Silhouette.COLUMNS / 12;

    private static final int COLOR_TOLERANCE = 8;

    private SpawnJudge() {}

    public static List<Finding> judge(List<SpawnView> views) {
        return views.stream()
                .filter(view -> !view.isRight() || lacksWall(view.picture()))
                .map(view -> judge(view).showing(view))
                .toList();
    }

    private static Finding judge(SpawnView view) {
        Room room = view.room();
        String spawn = "the spawn " + room.facing().name().charAt(0);
        String expected = spawn + " faces " + Room.word(room.facing()) + ", with a pillar ahead and to the right";
        if (lacksWall(view.picture())) {
            return Finding.failed(
                    GameCheck.SPAWN,
                    room,
                    "from " + spawn + ", every ray meets a wall",
                    "a wall is missing, and the floor or the ceiling shows in its place",
                    "a ray stops too soon, or one that runs along an axis or a grid line is lost");
        }
        if (!view.fit().isGood()) {
            return Finding.undecided(
                    GameCheck.SPAWN, room, "the picture from " + spawn + " does not look like any view of the room");
        }
        Viewpoint viewpoint = view.fit().viewpoint();
        if (viewpoint.lens().isMirrored()) {
            return Finding.failed(
                    GameCheck.SPAWN,
                    room,
                    expected,
                    "the pillar is to the left, so the world is mirrored",
                    "the camera plane points left, or the rays sweep from right to left");
        }
        Direction actual = Room.turned(room.facing(), (int) Math.round(viewpoint.turn() / 90));
        if (actual == room.facing()) {
            return Finding.undecided(GameCheck.SPAWN, room, "the pillar could not be measured from " + spawn);
        }
        return Finding.failed(
                GameCheck.SPAWN,
                room,
                expected,
                "the view is the one to the " + Room.word(actual),
                "the first direction is wrong. North is toward the map's first row, so y decreases");
    }

    /** Returns true if, in many columns, the ceiling meets the floor with nothing between. */
    private static boolean lacksWall(Frame picture) {
        return IntStream.range(0, Silhouette.COLUMNS)
                        .map(column -> (int) ((column + 0.5) * picture.width() / Silhouette.COLUMNS))
                        .filter(x -> IntStream.range(picture.height() * 4 / 10, picture.height() * 6 / 10 + 1)
                                .allMatch(y -> isGround(
                                        picture.pixels()[y * picture.width() + x], 2 * y > picture.height() + 8)))
                        .count()
                >= MIN_MISSING_COLUMNS;
    }

    /** Above the horizon, a program may draw a sky of its own. */
    private static boolean isGround(int color, boolean isBelowHorizon) {
        return Pictures.distance(color, Paint.FLOOR) <= COLOR_TOLERANCE
                || Pictures.distance(color, Paint.CEILING) <= COLOR_TOLERANCE
                || !(isBelowHorizon || Hue.of(color).isWall());
    }
}
