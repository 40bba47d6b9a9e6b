package org.cub3d.swing.view;

import java.util.List;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Door;
import org.cub3d.raycast.Player;

/** Writes the hint that appears when the player faces a door or a switch, such as "E: open". */
final class DoorPrompt {
    /** How the path of a built-in texture starts. Such a path says nothing about the key. */
    private static final String BUILT_IN_PREFIX = "built-in/";

    private DoorPrompt() {}

    /** Returns one line, or none if nothing is in reach. A secret door has no prompt, which would give it away. */
    static List<String> linesFor(Player player, Scene scene, KeyMap keys) {
        Door door = player.doorInReach();
        if (player.switchInReach() != null) {
            return List.of(keys.describe(Control.USE) + ": use the switch");
        }
        if (door == null || door.isHidden()) {
            return List.of();
        }
        if (door.isOpenedBySwitch()) {
            return door.isOpening() ? List.of() : List.of("It does not open by hand: find its switch");
        }
        if (door.isLockedFor(player)) {
            return List.of("Locked: it needs " + nameOfKey(scene, door.key()));
        }
        return List.of(keys.describe(Control.USE) + (door.isOpening() ? ": close" : ": open"));
    }

    /** Names a key after its texture, since a map cannot name it: {@code keys/gold-key.xpm} is "the gold key". */
    private static String nameOfKey(Scene scene, char key) {
        String texturePath = scene.kind(key)
                .flatMap(CellKind::texturePath)
                .filter(path -> !path.startsWith(BUILT_IN_PREFIX))
                .orElse("");
        String fileName = texturePath.replaceFirst("^.*[/\\\\]", "");
        String baseName = fileName.replaceFirst("\\.\\w+$", "");
        String words = baseName.replaceAll("[-_ ]+", " ");
        String description = words.replaceAll("(?i)\\bkey\\b", "").strip();
        return description.isEmpty() ? "key " + key : "the " + description + " key";
    }
}
