package org.cub3d.raycast.world;

import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Heights;
import org.cub3d.format.Scene;
import org.cub3d.format.Spawn;

/** A checksum of what decides how a level behaves. A save fits any level that has the same one. */
final class Fingerprint {
    private final CRC32 crc = new CRC32();

    private Fingerprint() {}

    /** Returns the fingerprint that a version of the save format gives to the scene of some tiles. */
    static int of(Tiles tiles, int version) {
        Scene scene = tiles.scene();
        Spawn spawn = scene.spawn();
        Fingerprint fingerprint = new Fingerprint();
        fingerprint.add(
                scene.width(),
                scene.height(),
                spawn.x(),
                spawn.y(),
                spawn.facing().name());
        if (version == 1) {
            scene.legend().stream()
                    .sorted(Comparator.comparing(CellKind::symbol))
                    .forEach(fingerprint::addLineOfVersion1);
            fingerprint.addMap(scene, symbol -> symbol);
        } else {
            fingerprint.addRulesInUse(scene, tiles.kinds);
            fingerprint.addLedges(scene);
        }
        return (int) fingerprint.crc.getValue();
    }

    /**
     * Other than switches and teleporters, walls and floors differ only in their looks. A kind that the map does not
     * use cannot matter.
     */
    private void addRulesInUse(Scene scene, Kinds kinds) {
        BitSet used = addMap(scene, symbol -> {
            Kind kind = kinds.of(symbol);
            boolean isPlain = kind.opens == Kind.NONE && kind.target == Kind.NONE;
            return isPlain && (kind.type == Cell.WALL || kind.type == Cell.FLOOR) ? kind.type.symbol() : symbol;
        });
        withSuccessors(used, kinds).stream().forEach(symbol -> addRules(kinds.of(symbol), kinds));
    }

    /** Heights matter only where they forbid a step, so a level can gain taller walls or gentle stairs. */
    private void addLedges(Scene scene) {
        for (int y = 0; y < scene.height() && !scene.isFlat(); y++) {
            for (int x = 0; x < scene.width(); x++) {
                if (scene.cell(x, y).isWalkable()) {
                    addLedge(scene, x, y, x + 1, y);
                    addLedge(scene, x, y, x, y + 1);
                }
            }
        }
    }

    private void addLedge(Scene scene, int x, int y, int nextX, int nextY) {
        if (scene.cell(nextX, nextY).isWalkable()) {
            Heights here = heightsAt(scene, x, y);
            Heights next = heightsAt(scene, nextX, nextY);
            if (!here.allowsStepTo(next) || !next.allowsStepTo(here)) {
                add(x, y, nextX, here.allowsStepTo(next), next.allowsStepTo(here));
            }
        }
    }

    private static Heights heightsAt(Scene scene, int x, int y) {
        char floor = scene.floor(x, y);
        return scene.cell(x, y) == Cell.DOOR ? scene.doorwayHeights(floor) : scene.heights(floor);
    }

    /** Adds what each sprite leaves behind, and what each switch becomes. */
    private static BitSet withSuccessors(BitSet used, Kinds kinds) {
        for (int symbol : used.stream().toArray()) {
            for (char next = successorOf(kinds.of(symbol));
                    next != Kind.NONE && !used.get(next);
                    next = successorOf(kinds.of(next))) {
                used.set(next);
            }
        }
        return used;
    }

    private static char successorOf(Kind kind) {
        return kind.remains != Kind.NONE ? kind.remains : kind.becomes;
    }

    private void addRules(Kind kind, Kinds kinds) {
        add(
                kind.opens,
                kind.becomes,
                kind.isOpenedBySwitch,
                kind.target == Kind.NONE ? -1 : kinds.of(kind.target).cell);
        add(kind.symbol, kind.type.symbol(), kind.isKey, kind.isExit, kind.isBars, kind.blocksBodies);
        add(kind.requiredKey, kind.closesAutomatically, kind.isSecret, kind.isSeeThrough);
        add(kind.isBreakable, kind.hits, kind.remains, Double.doubleToLongBits(kind.chaseSpeed));
    }

    /**
     * A program can place kinds that the map does not use. This writes the rules of each kind that has been placed, or
     * reads them and returns whether the level still has the same.
     */
    static boolean transferPlacedKinds(WorldState world, Archive archive) {
        BitSet placed = world.tiles.placedSymbols();
        IntStream.range(0, world.sprites.idCount()).forEach(id -> placed.set(world.sprites.get(id).symbol));
        withSuccessors(placed, world.tiles.kinds);
        boolean areSame = true;
        int symbol = -1;
        for (int left = archive.count(placed.cardinality(), 1); left > 0; left--) {
            symbol = archive.whole(placed.nextSetBit(symbol + 1), 0, Kinds.COUNT - 1);
            Fingerprint rules = new Fingerprint();
            rules.addRules(world.tiles.kinds.of(symbol), world.tiles.kinds);
            areSame &= archive.whole(rules.crc.getValue(), 0, 0xFFFFFFFFL) == rules.crc.getValue();
        }
        return areSame;
    }

    private void addLineOfVersion1(CellKind kind) {
        add(
                kind.symbol(),
                kind.type().code(),
                kind.key().orElse(' '),
                kind.isAuto(),
                kind.isSecret(),
                kind.isSeeThrough());
        add(
                kind.isSolid(),
                kind.isBreakable(),
                kind.hits(),
                kind.remains().orElse(' '),
                Double.doubleToLongBits(kind.chaseSpeed()));
    }

    /** Adds each cell as the character that stands for it, and returns the set of those characters. */
    private BitSet addMap(Scene scene, IntUnaryOperator standIn) {
        BitSet used = new BitSet();
        byte[] row = new byte[scene.width()];
        for (int y = 0; y < scene.height(); y++) {
            for (int x = 0; x < row.length; x++) {
                row[x] = (byte) standIn.applyAsInt(scene.symbol(x, y));
                used.set(row[x]);
            }
            crc.update(row);
        }
        return used;
    }

    private void add(Object... values) {
        for (Object value : values) {
            crc.update((value + ",").getBytes(StandardCharsets.US_ASCII));
        }
    }
}
