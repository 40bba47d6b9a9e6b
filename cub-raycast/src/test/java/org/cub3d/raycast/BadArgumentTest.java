package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Test;

class BadArgumentTest {
    private static final double NAN = Double.NaN;

    private final World world = Worlds.level("1111111", "1E0tD01", "1111111");
    private final Player player = world.addPlayer();
    private final Sprite sprite = world.sprite(0);
    private final Door door = world.door(4, 1);
    private final Hit hit = new Hit();
    private final Camera camera = Camera.at(1.5, 1.5, 90);
    private final Frame frame = Frame.allocate(20, 10);
    private final Renderer renderer = Renderer.of(world, Textures.builtIn(world.scene()));

    private void assertRefused(String naming, ThrowingCallable call) {
        List<Object> before = state();
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(naming);
        assertThat(state()).isEqualTo(before);
    }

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
    void ofASprite() {
        assertRefused("NaN", () -> sprite.place(NAN, 1.5));
        assertRefused("wall", () -> sprite.place(0.5, 0.5));
        assertRefused("east", () -> sprite.move(NAN, 0));
        assertRefused("south", () -> sprite.move(-1, 1e9));
        assertRefused("heading", () -> sprite.walk(NAN, 1));
        assertRefused("speed", () -> sprite.walk(270, -1));
        assertRefused("y must", () -> sprite.walkToward(1, NAN, 1));
        assertRefused("x must", () -> sprite.distanceTo(NAN, 1));
        assertRefused("frame", () -> sprite.frame(-1));
        assertRefused("scale", () -> sprite.scale(0));
        assertRefused("elevation", () -> sprite.elevation(1.01));
    }

    @Test
    void ofAWorld() {
        assertRefused("'B' is not the character of a sprite", () -> world.addSprite('B', 2.5, 1.5));
        assertRefused("'z'", () -> world.addSprite('z', 2.5, 1.5));
        assertRefused("solid sprite", () -> world.addSprite('2', 3.5, 1.5));
        assertRefused("(-1.0, 1.5)", () -> world.addSprite('2', -1, 1.5));
        assertRefused("another world", () -> world.removeSprite(world.copy().sprite(0)));
        assertRefused("sprites", () -> world.reserveSprites(-1));
        assertRefused("(7, 1) is off the map", () -> world.setCell(7, 1, '1'));
        assertRefused("<U+001B>", () -> world.setCell(2, 1, '\033'));
        assertRefused("<U+0080>", () -> world.setCell(2, 1, (char) 128));
        assertRefused("'N'", () -> world.setCell(2, 1, 'N'));
        assertRefused("heading", () -> world.castWithSprites(1.5, 1.5, NAN, hit));
        assertRefused("toX", () -> world.canSee(1.5, 1.5, NAN, 1, hit));
        assertRefused("wall", () -> world.canSee(0.5, 1.5, 2, 1, hit));
        assertRefused("no door", () -> world.door(2, 1));
    }

    @Test
    void ofAPlayerOrADoor() {
        assertRefused("pace", () -> player.pace(5));
        assertRefused("turn", () -> player.steer(1, 0, NAN));
        assertRefused("x must", () -> player.face(NAN, 0));
        assertRefused("heading", () -> player.place(2.5, 1.5, NAN));
        assertRefused("key", () -> player.holdKey(' ', true));
        assertRefused("key", () -> door.lock('\u00E9'));
        assertRefused("seconds", () -> door.travelTime(NAN));
        assertRefused("seconds", () -> door.shutAfter(-1));
    }

    @Test
    void ofAView() {
        assertRefused("pitch", () -> camera.pitch(0.51));
        assertRefused("199 depths", () -> renderer.render(camera, frame, new float[199], null));
        assertRefused("199 labels", () -> renderer.render(camera, frame, null, new int[199]));
        assertRefused("own array", () -> renderer.render(camera, frame, null, frame.pixels()));
        assertRefused("(20, 0)", () -> renderer.pick(camera, frame, 20, 0));
        assertRefused("(0, 10)", () -> renderer.pick(camera, frame, 0, 10));
        assertRefused("wall", () -> renderer.pick(Camera.at(0.5, 0.5, 0), frame, 0, 0));
        assertRefused("limit", () -> Look.GAME.withSpriteLimit(-1));
        assertRefused("255", () -> Labels.spriteId(255));
    }

    @Test
    void onTheMapsEdge() {
        assertThat(List.of(world.isClear(7, 0.5), world.isClear(1.5, 3), world.isClear(0, 0)))
                .containsOnly(false);
        assertRefused("(7.0, 0.5) is in a wall", () -> world.addSprite('2', 7, 0.5));
        assertRefused("(7.0, 2.5) is in a wall", () -> player.place(7, 2.5, 0));
        assertRefused("(1.5, 3.0) is in a wall", () -> player.place(1.5, 3, 0));
    }

    @Test
    void butTheLastVisibleCharacterIsAKeyAndNoLaterOneIsHeld() {
        player.holdKey('~', true);

        assertThat(List.of(player.hasKey('~'), player.hasKey((char) 128))).containsExactly(true, false);
    }
}
