package org.cub3d.raycast;

import java.util.Random;
import org.cub3d.format.Cell;

/** Makes seeded random calls to every part of a world's API. It allocates nothing itself. */
final class RandomPlay {
    private static final String EDITS = "00001DJP2tbk";
    private static final String PLACE_EDITS = "grv#HLwVTO";
    private static final String FLOORS = "0grcv";
    private static final String SPRITES = "2tbkX";

    private final Random random;
    private final Event event = new Event();
    private final Hit hit = new Hit();

    /** A hash of all the results so far. Two worlds that behave identically give the same hash. */
    long hash;

    RandomPlay(long seed) {
        this.random = new Random(seed);
    }

    /** Makes one random call, then advances the world by up to a sixtieth of a second. */
    void step(World world) {
        Player player = world.player(random.nextInt(world.playerCount()));
        int x = random.nextInt(world.scene().width());
        int y = random.nextInt(world.scene().height());
        Sprite sprite = world.spriteCount() == 0 ? null : world.sprite(random.nextInt(world.spriteCount()));
        switch (random.nextInt(40)) {
            case 0, 1 -> player.steer(1, random.nextInt(3) - 1, random.nextInt(3) - 1);
            case 2 -> player.use();
            case 3 -> player.keepSwinging(random.nextInt(8) == 0).swing();
            case 4 -> player.pace(2 * random.nextDouble());
            case 5 -> addToHash(world.setCell(x, y, EDITS.charAt(random.nextInt(EDITS.length()))) ? 1 : 0);
            case 6 -> {
                if (world.isFree(x, y) && world.spriteCount() < 60) {
                    world.addSprite(SPRITES.charAt(random.nextInt(SPRITES.length())), x + random.nextDouble(), y + 0.5);
                }
            }
            case 7 -> {
                if (world.cell(x, y) == Cell.DOOR) {
                    world.door(x, y)
                            .travelTime(random.nextDouble())
                            .shutAfter(random.nextInt(2))
                            .lock(random.nextBoolean() ? 'k' : Door.NO_KEY)
                            .toggle();
                }
            }
            case 8, 9, 10 -> {
                if (sprite != null && sprite.isPresent() && sprite.player() == null) {
                    changeSprite(world, sprite, player, x, y);
                }
            }
            case 11 -> {
                while (world.poll(event)) {
                    addToHash(event.symbol()
                            + 31 * event.cellX()
                            + (event.sprite() == null ? 0 : event.sprite().label()));
                }
            }
            case 12 -> {
                player.face(x, y);
                player.holdKey('k', !player.hasKey('k'));
                addToHash(world.castWithSprites(player.x(), player.y(), player.heading(), hit)
                        .distance());
                addToHash(
                        world.canSee(player.x(), player.y(), x, y, hit)
                                        && player.doorInReach() == null
                                        && player.switchInReach() == null
                                        && player.exit() == null
                                ? 1
                                : 0);
            }
            case 13 -> {
                if (Worlds.hasPlaces(world)) {
                    addToHash(world.setCell(x, y, PLACE_EDITS.charAt(random.nextInt(PLACE_EDITS.length()))) ? 1 : 0);
                }
            }
            case 14 -> {
                if (Worlds.hasPlaces(world)) {
                    addToHash(world.floor(x, y));
                    world.setFloor(x, y, FLOORS.charAt(random.nextInt(FLOORS.length())));
                }
            }
            case 15 -> {
                if (sprite != null && sprite.isPresent() && world.spriteCount() < 60) {
                    sprite.strike(player);
                    addToHash(sprite.hitsLeft()
                            + sprite.frame()
                            + (sprite.chasedPlayer() == null ? 0 : sprite.heading()));
                }
            }
            case 16 -> {
                if (random.nextInt(10) == 0 && world.spriteCount() < 60) {
                    addToHash(player.appearAs(random.nextBoolean() ? 't' : '2')
                            .solid(random.nextBoolean())
                            .id());
                }
                addToHash(world.castWithSprites(player.x(), player.y(), player.heading(), Sprite::isBreakable, hit)
                        .distance());
            }
            default -> addToHash(player.x() + player.y() + player.swingFrame());
        }
        world.advance(random.nextInt(16_666_667));
    }

    private void changeSprite(World world, Sprite sprite, Player player, int x, int y) {
        switch (random.nextInt(12)) {
            case 0 -> world.removeSprite(sprite);
            case 1 -> sprite.walkToward(player.x(), player.y(), 4 * random.nextDouble());
            case 2 ->
                addToHash(
                        sprite.isBlocked() == sprite.move(random.nextDouble() - 0.5, random.nextDouble() - 0.5)
                                ? 1
                                : 0);
            case 3 ->
                sprite.scale(0.2 + 0.8 * random.nextDouble())
                        .elevation(random.nextDouble() / 2)
                        .animate();
            case 4 -> sprite.frame(x).views(random.nextBoolean()).breakable(random.nextBoolean());
            case 5 -> sprite.solid(random.nextBoolean()).stop();
            case 6 -> sprite.radius(0.05 + 0.45 * random.nextDouble());
            case 7 -> sprite.light(random.nextInt(), random.nextInt(17));
            case 8 -> sprite.chase(random.nextInt(4)).hits(1 + random.nextInt(4));
            case 9 -> sprite.play(x, x + y, 1 + random.nextInt(20));
            case 10 -> sprite.loop(0, y, 7.5);
            default ->
                addToHash(world.isFree(x, y) ? sprite.place(x + 0.5, y + 0.1).y() : sprite.distanceTo(x, y));
        }
    }

    private void addToHash(double value) {
        hash = 31 * hash + Double.doubleToLongBits(value);
    }
}
