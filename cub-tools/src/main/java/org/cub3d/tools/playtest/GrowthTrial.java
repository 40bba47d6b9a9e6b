package org.cub3d.tools.playtest;

import java.io.IOException;
import java.util.Optional;
import org.cub3d.tools.playtest.judge.Finding;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.cub3d.tools.playtest.judge.Movement;
import org.cub3d.tools.playtest.judge.Room;

/** Turns on the spot, and watches the program's memory. The evaluation sheet allows it no growth with each action. */
final class GrowthTrial {
    /** The first intervals are left out, because caches and a driver's buffers fill up then. */
    private static final int WARM_UP_INTERVALS = 1;

    private static final int INTERVALS = 5;
    private static final int TAPS_PER_INTERVAL = 4;
    private static final long TAP_MILLIS = 70;
    private static final long MIN_GROWTH_KILOBYTES = 1024;

    private GrowthTrial() {}

    static Optional<Finding> run(Session session, KeyLayout layout)
            throws IOException, GameOverException, InterruptedException {
        Game game = session.play(Room.CLOSET);
        long first = 0;
        long last = 0;
        for (int interval = -WARM_UP_INTERVALS; interval < INTERVALS; interval++) {
            for (int tap = 0; tap < TAPS_PER_INTERVAL; tap++) {
                game.hold(layout.key(Movement.TURN_RIGHT), session.isPatient ? 2 * TAP_MILLIS : TAP_MILLIS);
            }
            long now = game.residentKilobytes();
            if (interval >= 0 && now - last < MIN_GROWTH_KILOBYTES) {
                game.picture(); // This throws if the program has crashed.
                return Optional.empty();
            }
            first = interval < 0 ? now : first;
            last = now;
        }
        return Optional.of(Finding.failed(
                GameCheck.ROBUSTNESS,
                Room.CLOSET,
                "its memory stays the same as the player turns",
                "its memory kept growing, by " + (last - first) / 1024 + " MB in a few seconds",
                "something is allocated for each frame and never freed, such as a new image"));
    }
}
