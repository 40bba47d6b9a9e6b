package org.cub3d.swing.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cub3d.raycast.Event;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Sprite;
import org.cub3d.raycast.World;
import org.junit.jupiter.api.Test;

/** A scripted game of a whole level raises the same events, at the same ticks, as it did when it was released. */
class ReleasedLevelTest {
    private final World world = World.of(Levels.vault().build());
    private final Player player = world.addPlayer();
    private final Event event = new Event();
    private final List<String> log = new ArrayList<>();

    @Test
    void theScriptRaisesTheSameEventsBeforeAndAfterAReset() throws IOException {
        play();
        List<String> firstGame = List.copyOf(log);
        log.clear();
        world.reset();
        play();

        assertThat(log).isEqualTo(firstGame);
        assertThat(String.join("\n", log))
                .contains("KEY_TAKEN", "EXIT_REACHED", "SPRITE_STRUCK", "SPRITE_BROKEN")
                .contains("DOOR_LOCKED", "DOOR_OPENED", "DOOR_SHUT");
        Recording.assertStillProduced("level.txt", log);
    }

    private void play() {
        Sprite guard = world.addSprite('p', 13.5, 2.5).walk(200, 0.7);
        walkTo(4.5, 1.5);
        useDoorAt(5.5, 1.5); // The gate is locked.
        walkTo(4.5, 2.5);
        swingAt(4.5, 3.5); // The pillar does not break.
        walkTo(2.5, 2.5);
        walkTo(2.5, 3.5);
        swingAt(2.5, 4.5); // The barrel does.
        walkTo(2.5, 4.5);
        useDoorAt(2.5, 5.5); // The secret door.
        walkTo(2.5, 6.5); // The key.
        walkTo(2.5, 1.5);
        walkTo(4.5, 1.5);
        useDoorAt(5.5, 1.5);
        walkTo(6.5, 1.5);
        useDoorAt(7.5, 1.5);
        walkTo(8.5, 1.5);
        run(5 * World.TICKS_PER_SECOND); // The door behind closes by itself.
        walkTo(9.5, 1.5); // The exit.
        log.add(String.format(Locale.ROOT, "guard %a %a %b", guard.x(), guard.y(), guard.isBlocked()));
    }

    private void walkTo(double x, double y) {
        player.face(x, y);
        player.steer(1, 0, 0);
        for (int tick = 0; tick < 1000 && Math.hypot(x - player.x(), y - player.y()) > 0.05; tick++) {
            run(1);
        }
        player.steer(0, 0, 0);
        log.add(String.format(Locale.ROOT, "%d at %a %a %a", world.ticks(), player.x(), player.y(), player.heading()));
    }

    private void useDoorAt(double x, double y) {
        player.face(x, y);
        log.add(world.ticks() + " use " + player.use());
        run(World.TICKS_PER_SECOND);
    }

    private void swingAt(double x, double y) {
        player.face(x, y);
        player.swing();
        run(World.TICKS_PER_SECOND);
    }

    private void run(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            world.tick();
            while (world.poll(event)) {
                log.add(String.format(
                        Locale.ROOT,
                        "%d %s '%c' in %d,%d player %b sprite %s",
                        world.ticks(),
                        event.type(),
                        event.symbol(),
                        event.cellX(),
                        event.cellY(),
                        event.player() == player,
                        event.sprite() == null ? "none" : event.sprite().id()));
            }
        }
    }
}
