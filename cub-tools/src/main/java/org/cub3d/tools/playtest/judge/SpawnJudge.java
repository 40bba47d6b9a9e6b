package org.cub3d.tools.playtest.judge;

import java.util.List;
import org.cub3d.format.Direction;

/** Judges the direction in which the player starts, from the shape of the room and not from its textures. */
public final class SpawnJudge {
    private SpawnJudge() {}

    public static List<Finding> judge(List<SpawnView> views) {
        return views.stream()
                .filter(view -> !view.isRight())
                .map(view -> judge(view).showing(view))
                .toList();
    }

    private static Finding judge(SpawnView view) {
        Room room = view.room();
        String spawn = "the spawn " + room.facing().name().charAt(0);
        String expected = spawn + " faces " + Room.word(room.facing()) + ", with a pillar ahead and to the right";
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
}
