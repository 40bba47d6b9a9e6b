package org.cub3d.swing.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.cub3d.format.CellKind;
import org.cub3d.format.SceneBuilder;
import org.cub3d.raycast.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoorPromptTest {
    @ParameterizedTest
    @CsvSource({
        "G, Locked: it needs the old gold key",
        "H, Locked: it needs key j",
        "D, E: open",
        "P,",
        "0,",
        "V, E: use the switch",
        "L, It does not open by hand: find its switch"
    })
    void onlyAVisibleDoorOrASwitchHasAPromptAndALockedDoorSaysWhatOpensIt(char cell, String prompt) {
        List<CellKind> legend = List.of(
                CellKind.of('k', CellKind.Type.KEY, "keys/old_gold-key.xpm"),
                CellKind.of('j', CellKind.Type.KEY, "1,2,3"),
                CellKind.of('G', CellKind.Type.DOOR, "1,2,3").lockedBy('k'),
                CellKind.of('H', CellKind.Type.DOOR, "1,2,3").lockedBy('j'),
                CellKind.of('L', CellKind.Type.DOOR, "1,2,3"),
                CellKind.of('V', CellKind.Type.WALL, "1,2,3").withOpens('L'),
                CellKind.of('P', CellKind.Type.DOOR, "1,2,3").secret());
        World level = World.of(SceneBuilder.ofRows(legend, "11111", "1E" + cell + "01", "11111")
                .build());

        assertThat(DoorPrompt.linesFor(level.addPlayer(), level.scene(), KeyMap.DEFAULT))
                .isEqualTo(prompt == null ? List.of() : List.of(prompt));
    }
}
