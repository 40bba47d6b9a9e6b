package org.cub3d.swing.window;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Result;
import org.cub3d.raycast.Door;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;

/**
 * What a player keeps when a level is reloaded. The position is in the coordinates of the file's map, because the
 * scene's coordinates shift when a save changes whether the reader has to add a border of walls.
 *
 * @param switchedDoors the kinds of door that switches have opened. If they closed again, the player might be shut in
 */
record PlayerSnapshot(
        double fileX, double fileY, double heading, List<Character> heldKeys, Set<Character> switchedDoors) {
    static PlayerSnapshot of(World world, Player player, Result level) {
        List<Character> heldKeys = level.orElseThrow().legend().stream()
                .map(CellKind::symbol)
                .filter(player::hasKey)
                .toList();
        Set<Character> switchedDoors = doorsOfSwitches(world)
                .filter(Door::isOpening)
                .map(door -> symbolOf(door, world))
                .collect(Collectors.toSet());
        return new PlayerSnapshot(
                level.toFileCoordinate(player.x()),
                level.toFileCoordinate(player.y()),
                player.heading(),
                heldKeys,
                switchedDoors);
    }

    /** Gives the keys back, and opens those doors again. */
    void restoreProgress(World world, Player player) {
        heldKeys.forEach(key -> player.holdKey(key, true));
        doorsOfSwitches(world)
                .filter(door -> switchedDoors.contains(symbolOf(door, world)))
                .forEach(Door::openNow);
    }

    private static Stream<Door> doorsOfSwitches(World world) {
        int width = world.scene().width();
        boolean hasSwitches =
                world.scene().legend().stream().anyMatch(kind -> kind.opens().isPresent());
        return IntStream.range(0, hasSwitches ? width * world.scene().height() : 0)
                .filter(cell -> world.cell(cell % width, cell / width) == Cell.DOOR)
                .mapToObj(cell -> world.door(cell % width, cell / width))
                .filter(Door::isOpenedBySwitch);
    }

    private static char symbolOf(Door door, World world) {
        return world.symbol(door.cellX(), door.cellY());
    }
}
