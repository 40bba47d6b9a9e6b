package org.cub3d.tools.playtest;

import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.cub3d.format.Direction;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.playtest.judge.SidesJudge;
import org.cub3d.tools.playtest.judge.SpawnView;
import org.cub3d.tools.process.ExternalProgram;
import org.cub3d.tools.process.RunResult;
import org.jspecify.annotations.Nullable;

/**
 * Gives the checks their runs of the program. Starting it takes most of a playtest's time, so each picture of a spawn
 * is taken only once, and a run in which no key has been pressed is used again.
 */
final class Session {
    /** Valgrind makes a program about this many times slower to start. */
    private static final int VALGRIND_FACTOR = 10;

    final Settings settings;

    /** True while a failure is being confirmed. Every wait is then longer, in case the program is only slow. */
    final boolean isPatient;

    private final Launcher launcher;
    private final ExternalProgram program;
    private final Map<Direction, SpawnView> spawnViews = new EnumMap<>(Direction.class);

    private Room lastRoom = Room.hall(Direction.NORTH);
    private @Nullable Game untouched;

    Session(Settings settings, Launcher launcher, ExternalProgram program, boolean isPatient) {
        this.settings = settings;
        this.launcher = launcher;
        this.program = program;
        this.isPatient = isPatient;
    }

    /** Returns a run that is at a room's spawn. The caller must only look at it. */
    Game watch(Room room) throws IOException, GameOverException, InterruptedException {
        if (untouched != null
                && untouched.room.equals(room)
                && untouched.process.handle().isAlive()) {
            return untouched;
        }
        lastRoom = room;
        untouched = launcher.launch(program, room, settings.timeout(), isPatient);
        return untouched;
    }

    /** Returns a run that is at a room's spawn, for the caller to do anything with. */
    Game play(Room room) throws IOException, GameOverException, InterruptedException {
        if (room.plan() == Room.Plan.HALL) {
            spawnView(room.facing());
        }
        Game game = watch(room);
        untouched = null;
        return game;
    }

    /** Starts a run under Valgrind. */
    Game playChecked(ExternalProgram checked, Room room) throws IOException, GameOverException, InterruptedException {
        lastRoom = room;
        return launcher.launch(checked, room, valgrindTimeout(), true);
    }

    Duration valgrindTimeout() {
        return settings.timeout().multipliedBy(VALGRIND_FACTOR);
    }

    SpawnView spawnView(Direction facing) throws IOException, GameOverException, InterruptedException {
        SpawnView view = spawnViews.get(facing);
        if (view == null) {
            Game game = watch(Room.hall(facing));
            view = SpawnView.of(game.room, game.steadySilhouette().picture());
            spawnViews.put(facing, view);
        }
        return view;
    }

    List<SpawnView> spawnViews() throws IOException, GameOverException, InterruptedException {
        for (Direction facing : Direction.values()) {
            spawnView(facing);
        }
        return List.copyOf(spawnViews.values());
    }

    /** Returns a picture of a spawn from which the lens is known, or any one if there is none. */
    SpawnView bestSpawnView() throws IOException, GameOverException, InterruptedException {
        for (Direction facing : Direction.values()) {
            if (spawnView(facing).isCalibrated()) {
                return spawnView(facing);
            }
        }
        return spawnView(Direction.NORTH);
    }

    /** Returns true if the pictures so far have NO on a wall's north face. */
    boolean namesFaces() {
        return SidesJudge.namesFaces(spawnViews.values());
    }

    /** Returns the room of the latest run. */
    Room lastRoom() {
        return lastRoom;
    }

    /** Ends the latest run, and returns how it ended. */
    RunResult end() throws IOException, InterruptedException {
        return launcher.awaitEnd().orElseThrow();
    }

    /** Makes the next check start a run of its own. */
    void discardRun() {
        untouched = null;
    }
}
