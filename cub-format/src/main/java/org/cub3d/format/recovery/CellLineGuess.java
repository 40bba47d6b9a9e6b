package org.cub3d.format.recovery;

import java.util.Arrays;
import java.util.Optional;
import org.cub3d.format.CellKind;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.text.Spelling;
import org.cub3d.format.value.ColorValue;

/** Reads a CELL line whose kind is misspelt, or whose colour is written in the wrong way. */
public final class CellLineGuess {
    private CellLineGuess() {}

    /** A kind that resembles none of the real ones is read as a wall, because a wall cannot leave the map open. */
    static CellLine read(Entry entry) {
        CellLine line = CellLine.parse(
                entry,
                word -> similarType(word).filter(CellLineGuess::isGuessed).orElse(CellKind.Type.WALL));
        if (line.definesKind() && !line.hasValidLook()) {
            ColorGuess.of(line.look().text()).rgb().ifPresent(rgb -> line.useLook(ColorValue.format(rgb)));
        }
        return line;
    }

    /** Returns the type whose name is at most one typing mistake away from a word. */
    public static Optional<CellKind.Type> similarType(String word) {
        return Arrays.stream(CellKind.Type.values())
                .filter(type -> Spelling.isSimilar(word, type.code()))
                .findFirst();
    }

    /** A misspelt floor or bars is suggested, but not assumed: files with such a line have always had a wall there. */
    public static boolean isGuessed(CellKind.Type type) {
        return type != CellKind.Type.FLOOR && type != CellKind.Type.BARS;
    }
}
