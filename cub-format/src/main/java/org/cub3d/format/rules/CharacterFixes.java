package org.cub3d.format.rules;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.cub3d.format.CellKind;
import org.cub3d.format.check.Document;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.image.BuiltInTextures;
import org.cub3d.format.recovery.ColorGuess;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Edits;
import org.cub3d.format.texture.LevelTextures;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.Values;
import org.jspecify.annotations.Nullable;

/** The two ways to fix a map character that is not a cell: give it a CELL line, or write a mandatory one instead. */
final class CharacterFixes {
    private CharacterFixes() {}

    /** Returns the CELL line that says what recovery took a character for, or null if it cannot have one. */
    static @Nullable CellKind kindFor(Document file, ExtraCharacter character) {
        CellKind guessed = character.guessedKind();
        if (guessed != null) {
            return withUsableLook(guessed, guessed.texturePath(), file.textures());
        }
        if (!Legend.canDefine(character.codePoint) || Legend.isPlayer(character.replacement())) {
            return null;
        }
        boolean isWall = character.replacement() == Grid.WALL;
        Entry source = file.header().get(isWall ? Identifier.NO : Identifier.F);
        String look = source == null ? "" : source.value().text();
        CellKind.Type type = isWall ? CellKind.Type.WALL : CellKind.Type.FLOOR;
        String color = ColorValue.format(ColorGuess.of(look).rgb().orElse(BuiltInTextures.DEFAULT_FLOOR_COLOR));
        CellKind kind = CellKind.of((char) character.codePoint, type, color);
        return isWall || Values.looksLikePath(look) ? withUsableLook(kind, Optional.of(look), file.textures()) : kind;
    }

    /** A guessed kind borrows the path of another line, which may not open. */
    private static CellKind withUsableLook(CellKind kind, Optional<String> borrowed, LevelTextures textures) {
        return kind.withLook(borrowed.flatMap(textures::pathToCopy)
                .filter(path -> CellLook.isPath(kind.type(), path))
                .orElse(CellLook.builtIn(kind.type())));
    }

    /** Adds a CELL line for each character that can have one. */
    static void define(Document file, List<ExtraCharacter> characters, Edits edits) {
        characters.stream()
                .map(character -> kindFor(file, character))
                .filter(Objects::nonNull)
                .forEach(kind -> edits.insertLine(file.kinds().endOfHeader(), kind.toString()));
    }

    /** Writes a mandatory character in each cell of these characters. */
    static void replace(ParsedMap map, List<ExtraCharacter> characters, Edits edits) {
        CellSet cells =
                map.rawGrid.cellsWhere(code -> characters.stream().anyMatch(character -> character.code == code));
        RowEdits rowEdits = new RowEdits(map.rows(), edits);
        Grid grid = map.grid;
        for (int cell = cells.nextCell(0); cell >= 0 && edits.reserve(1); cell = cells.nextCell(cell + 1)) {
            int symbol = map.isExtension(cell) ? grid.mandatorySubstitute(cell) : grid.symbol(cell);
            rowEdits.put(
                    grid.x(cell),
                    grid.y(cell),
                    map.players.contains(cell) ? characters.get(0).replacement() : (char) symbol);
        }
        rowEdits.finish();
    }
}
