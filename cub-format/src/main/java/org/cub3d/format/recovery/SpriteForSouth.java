package org.cub3d.format.recovery;

import org.cub3d.format.Cell;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;

/** Reads {@code S} as {@code SO} when the south texture is missing and the map has no sprite that could use it. */
final class SpriteForSouth implements Pass {
    @Override
    public void run(Draft draft) {
        Header header = draft.header;
        Entry sprite = header.get(Identifier.S);
        if (sprite != null
                && header.get(Identifier.SO) == null
                && ValueGuess.fits(Identifier.SO, sprite.value().text())
                && sprite.form() != Entry.Form.VALUE_ON_NEXT_LINE
                && !hasSpriteCell(draft)) {
            header.remove(Identifier.S);
            header.put(sprite.withIdentifier(Identifier.SO, Entry.Form.GUESSED));
        }
    }

    private static boolean hasSpriteCell(Draft draft) {
        return draft.kinds.rows.stream()
                .anyMatch(row -> draft.lines.content(row).indexOf(Cell.SPRITE.symbol()) >= 0);
    }
}
