package org.cub3d.swing.window;

import java.util.List;
import org.cub3d.format.CellKind;
import org.cub3d.format.Result;
import org.cub3d.raycast.Player;

/**
 * What a player keeps when a level is reloaded. The position is in the coordinates of the file's map, because the
 * scene's coordinates shift when a save changes whether the reader has to add a border of walls.
 */
record PlayerSnapshot(double fileX, double fileY, double heading, List<Character> heldKeys) {
    static PlayerSnapshot of(Player player, Result level) {
        List<Character> heldKeys = level.orElseThrow().legend().stream()
                .map(CellKind::symbol)
                .filter(player::hasKey)
                .toList();
        return new PlayerSnapshot(
                level.toFileCoordinate(player.x()), level.toFileCoordinate(player.y()), player.heading(), heldKeys);
    }
}
