package org.cub3d.format.recovery;

import java.util.List;
import org.cub3d.format.Cell;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.RawMap;
import org.cub3d.format.syntax.Rows;

/** Copies the rows into a grid, and collects the characters that nothing defines. */
final class ReadCells implements Pass {
    @Override
    public void run(Draft draft) {
        if (draft.kinds.rows.isEmpty()) {
            return;
        }
        Rows rows = new Rows(draft.lines, draft.kinds, draft.layout);
        draft.rows = rows;
        if (!Limits.allowsMap(rows.width(), rows.height())) {
            return;
        }
        RawMap map = RawMap.read(rows, draft.header.legend());
        map.preferEnclosedPlayer();
        draft.rawMap = map;
        List<ExtraCharacter> unknown = map.extraCharacters().stream()
                .filter(character -> isUnknown(character, map.grid.legend, draft.header))
                .toList();
        if (!unknown.isEmpty()) {
            draft.unknownCharacters = new UnknownCharacters(map, draft.header, unknown);
        }
    }

    /** Many authors use 2 for a wall or a door, so it is a sprite for certain only if it has a texture. */
    private static boolean isUnknown(ExtraCharacter character, Legend legend, Header header) {
        if (character.code == Cell.SPRITE.symbol()) {
            return header.get(Identifier.S) == null && legend.kind(character.code) == null;
        }
        return legend.cell(character.code) == null;
    }
}
