package org.cub3d.tools.playtest;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.cub3d.raycast.Frame;
import org.cub3d.tools.playtest.judge.ColoredFog;
import org.cub3d.tools.playtest.judge.Pictures;
import org.cub3d.tools.playtest.judge.Room;
import org.cub3d.tools.playtest.judge.Silhouette;
import org.cub3d.tools.playtest.judge.SpawnView;
import org.jspecify.annotations.Nullable;

/** Gets a run as far as the room. The first run finds out how: the program may have a title screen, or coloured fog. */
final class Entrance {
    /** The keys to try on a program that draws only after a key, or that starts on a title screen. */
    private static final List<String> WAKE_KEYS = List.of("k", "Return", "space", "Return", "w");

    private static final long HOLD_MILLIS = 120;
    private static final Duration WAIT_BEFORE_KEYS = Duration.ofSeconds(2);
    private static final Duration WAIT_AFTER_KEY = Duration.ofMillis(500);
    private static final double VISIBLE_CHANGE = 0.02;

    private boolean isKnown;
    private final List<String> neededKeys = new ArrayList<>();
    private @Nullable ColoredFog fog;

    /** What the first run showed before the room, if it showed anything else. */
    private @Nullable Frame title;

    /** How long the first run took to show the room. It is zero if that run never did. */
    private Duration timeToRoom = Duration.ZERO;

    /** The last picture that was found not to be the hall. Finding that out is slow. */
    private @Nullable Frame rejected;

    void enter(Game game, Duration timeout) throws GameOverException, InterruptedException {
        game.fog = fog;
        if (!isKnown) {
            findOut(game, timeout);
            isKnown = true;
            return;
        }
        Frame titleScreen = title;
        if (titleScreen != null && !neededKeys.isEmpty() && !Pictures.isBlank(titleScreen)) {
            Game.await(timeout, () -> !Pictures.isBlank(game.picture()));
        }
        for (String key : neededKeys) {
            Game.await(WAIT_AFTER_KEY, () -> showsRoom(game));
            game.hold(key, HOLD_MILLIS);
        }
        Game.await(timeout, () -> !Pictures.isBlank(game.picture()));
        Game.await(WAIT_BEFORE_KEYS.plus(timeToRoom), () -> showsRoom(game));
    }

    private void findOut(Game game, Duration timeout) throws GameOverException, InterruptedException {
        long start = System.nanoTime();
        Game.Condition showsHall = () -> showsHall(game);
        boolean isIn = Game.await(WAIT_BEFORE_KEYS, showsHall);
        Frame first = game.picture();
        title = isIn ? null : first;
        for (int i = 0; i < WAKE_KEYS.size() && !isIn; i++) {
            Frame before = game.picture();
            game.hold(WAKE_KEYS.get(i), HOLD_MILLIS);
            isIn = Game.await(WAIT_AFTER_KEY, showsHall);
            if (isIn || Pictures.difference(before, game.picture()) > VISIBLE_CHANGE) {
                neededKeys.add(WAKE_KEYS.get(i));
            }
        }
        if (!isIn) {
            neededKeys.clear();
            // A title screen may end by itself, and a room with a bad fault may never be recognised.
            boolean mayBeRoom = new Silhouette(first).isReadable();
            isIn = Game.await(mayBeRoom ? WAIT_BEFORE_KEYS : timeout, showsHall);
            title = isIn || !mayBeRoom ? title : null;
        }
        timeToRoom = isIn ? Duration.ofNanos(System.nanoTime() - start) : Duration.ZERO;
    }

    /** A bright title screen can pass for walls, so this asks for the shape of the hall. */
    private boolean showsHall(Game game) throws GameOverException {
        Frame picture = game.picture();
        if (Pictures.isBlank(picture) || (rejected != null && Pictures.difference(picture, rejected) == 0)) {
            return false;
        }
        Optional<ColoredFog> found = ColoredFog.in(picture).filter(each -> isHall(game.room, each.removeFrom(picture)));
        if (found.isPresent() || isHall(game.room, picture)) {
            fog = found.orElse(null);
            game.fog = fog;
            return true;
        }
        rejected = picture;
        return false;
    }

    private static boolean isHall(Room room, Frame picture) {
        return new Silhouette(picture).isReadable()
                && SpawnView.of(room, picture).showsHall();
    }

    private boolean showsRoom(Game game) throws GameOverException {
        Frame picture = game.picture();
        return (title == null || Pictures.difference(picture, title) > VISIBLE_CHANGE)
                && (game.room.equals(Room.CLOSET) ? Pictures.showsWall(picture) : new Silhouette(picture).isReadable());
    }

    /** Returns what was found out, as one sentence each. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!neededKeys.isEmpty()) {
            boolean hasTitle = title != null && !Pictures.isBlank(title);
            notes.add(
                    hasTitle
                            ? "The game starts on "
                                    + String.join(" and then ", neededKeys).replace("Return", "Enter") + "."
                            : "The game draws its first picture only after a key.");
        }
        if (fog != null) {
            notes.add("The game has coloured fog, which is taken out of its pictures here.");
        }
        return notes;
    }
}
