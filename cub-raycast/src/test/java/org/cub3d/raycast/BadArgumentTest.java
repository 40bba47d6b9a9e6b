package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Test;

/** A bad argument throws an exception whose message names it, and leaves the world unchanged. */
class BadArgumentTest {
    private static final double NAN = Double.NaN;

    private final World world = Worlds.withLegend("1111111", "1E0tD01", "1111111");
    private final Player player = world.addPlayer();
    private final Sprite sprite = world.sprite(0);
    private final Door door = world.door(4, 1);
    private final Hit hit = new Hit();
    private final Camera camera = Camera.at(1.5, 1.5, 90);
    private final Frame frame = Frame.allocate(20, 10);
    private final Renderer renderer = Renderer.of(world, Textures.builtIn(world.scene()));

    private void assertRejected(String expectedMessage, ThrowingCallable call) {
        List<Object> before = state();
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(expectedMessage);
        assertThat(state()).isEqualTo(before);
    }

    /** Returns a summary of the world a few ticks from now, so that a changed speed shows too. */
    private List<Object> state() {
        World later = world.copy();
        Worlds.run(later, 5);
        return List.of(
                Arrays.toString(Worlds.render(later, Textures.builtIn(world.scene()), camera, 20, 10)
                        .pixels()),
                later.symbol(3, 1),
                later.spriteCount(),
                later.sprite(0).x(),
                later.sprite(0).heading(),
                later.player(0).x(),
                later.player(0).heading(),
                later.door(4, 1).key());
    }

    @Test
    void spriteMethodsRejectBadArguments() {
        assertRejected("NaN", () -> sprite.place(NAN, 1.5));
        assertRejected("wall", () -> sprite.place(0.5, 0.5));
        assertRejected("east", () -> sprite.move(NAN, 0));
        assertRejected("south", () -> sprite.move(-1, 1e9));
        assertRejected("heading", () -> sprite.walk(NAN, 1));
        assertRejected("speed", () -> sprite.walk(270, -1));
        assertRejected("y must", () -> sprite.walkToward(1, NAN, 1));
        assertRejected("x must", () -> sprite.distanceTo(NAN, 1));
        assertRejected("frame", () -> sprite.frame(-1));
        assertRejected("scale", () -> sprite.scale(0));
        assertRejected("elevation", () -> sprite.elevation(1.01));
    }

    @Test
    void worldMethodsRejectBadArguments() {
        assertRejected("'B' is not the character of a sprite", () -> world.addSprite('B', 2.5, 1.5));
        assertRejected("'z'", () -> world.addSprite('z', 2.5, 1.5));
        assertRejected("solid sprite", () -> world.addSprite('2', 3.5, 1.5));
        assertRejected("(-1.0, 1.5)", () -> world.addSprite('2', -1, 1.5));
        assertRejected("another world", () -> world.removeSprite(world.copy().sprite(0)));
        assertRejected("sprites", () -> world.reserveSprites(-1));
        assertRejected("(7, 1) is off the map", () -> world.setCell(7, 1, '1'));
        assertRejected("U+001B", () -> world.setCell(2, 1, '\033'));
        assertRejected("U+0080", () -> world.setCell(2, 1, (char) 128));
        assertRejected("'N'", () -> world.setCell(2, 1, 'N'));
        assertRejected("heading", () -> world.castWithSprites(1.5, 1.5, NAN, hit));
        assertRejected("toX", () -> world.canSee(1.5, 1.5, NAN, 1, hit));
        assertRejected("wall", () -> world.canSee(0.5, 1.5, 2, 1, hit));
        assertRejected("no door", () -> world.door(2, 1));
    }

    @Test
    void playerAndDoorMethodsRejectBadArguments() {
        assertRejected("pace", () -> player.pace(5));
        assertRejected("turn", () -> player.steer(1, 0, NAN));
        assertRejected("x must", () -> player.face(NAN, 0));
        assertRejected("heading", () -> player.place(2.5, 1.5, NAN));
        assertRejected("key", () -> player.holdKey(' ', true));
        assertRejected("key", () -> door.lock('\u00E9'));
        assertRejected("seconds", () -> door.travelTime(NAN));
        assertRejected("seconds", () -> door.shutAfter(-1));
    }

    @Test
    void cameraAndRendererMethodsRejectBadArguments() {
        assertRejected("pitch", () -> camera.pitch(0.51));
        assertRejected("199 depths", () -> renderer.render(camera, frame, new float[199], null));
        assertRejected("199 labels", () -> renderer.render(camera, frame, null, new int[199]));
        assertRejected("own array", () -> renderer.render(camera, frame, null, frame.pixels()));
        assertRejected("(20, 0)", () -> renderer.pick(camera, frame, 20, 0));
        assertRejected("(0, 10)", () -> renderer.pick(camera, frame, 0, 10));
        assertRejected("wall", () -> renderer.pick(Camera.at(0.5, 0.5, 0), frame, 0, 0));
        assertRejected(
                "threads",
                () -> Renderer.builder(world, Textures.builtIn(world.scene())).threads(0));
        assertRejected("limit", () -> Look.GAME.withSpriteLimit(-1));
        assertRejected("255", () -> Labels.spriteId(255));
    }

    @Test
    void pointsOnTheEdgeOfTheMapAreRejected() {
        assertThat(List.of(world.isClear(7, 0.5), world.isClear(1.5, 3), world.isClear(0, 0)))
                .containsOnly(false);
        assertRejected("(7.0, 0.5) is in a wall", () -> world.addSprite('2', 7, 0.5));
        assertRejected("(7.0, 2.5) is in a wall", () -> player.place(7, 2.5, 0));
        assertRejected("(1.5, 3.0) is in a wall", () -> player.place(1.5, 3, 0));
    }

    @Test
    void tildeCanBeAKeyAndANonAsciiCharacterIsNeverHeld() {
        player.holdKey('~', true);

        assertThat(List.of(player.hasKey('~'), player.hasKey((char) 128))).containsExactly(true, false);
    }
}
