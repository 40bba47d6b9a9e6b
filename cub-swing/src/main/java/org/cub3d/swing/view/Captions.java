package org.cub3d.swing.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.cub3d.format.CellKind;
import org.cub3d.format.Report;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Door;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;

/** The words over the view: a panel at the top right, a banner in the middle, and a prompt below it. */
record Captions(List<String> panel, List<String> banner, List<String> prompt) {
    static final Captions NONE = new Captions(List.of(), List.of(), List.of());

    static List<String> controls(KeyMap keys) {
        List<String> lines = new ArrayList<>();
        for (Control control : Control.values()) {
            lines.add(String.format(Locale.ROOT, "%-13s %s", control.code(), keys.describe(control)));
        }
        lines.add("Click to capture the mouse");
        return lines;
    }

    /** A secret door gives nothing away. */
    static List<String> doorPrompt(World world, Player player, KeyMap keys) {
        Door door = player.doorInReach();
        if (door == null || door.isHidden()) {
            return List.of();
        }
        if (!door.isOpening() && door.key() != Door.NO_KEY && !player.hasKey(door.key())) {
            return List.of("Locked: it needs " + nameOfKey(world.scene(), door.key()));
        }
        return List.of(keys.describe(Control.USE) + (door.isOpening() ? ": shut" : ": open"));
    }

    /** A key has no name but its file's: {@code keys/gold-key.xpm} is "the gold key". */
    private static String nameOfKey(Scene scene, char key) {
        String file = scene.kind(key)
                .flatMap(CellKind::texturePath)
                .filter(path -> !path.startsWith("built-in/"))
                .orElse("");
        String words = file.replaceAll("^.*[/\\\\]|\\.\\w+$", "")
                .replaceAll("[-_ ]+", " ")
                .replaceAll("(?i)\\bkey\\b", "")
                .strip();
        return words.isEmpty() ? "key " + key : "the " + Report.escape(words) + " key";
    }
}
