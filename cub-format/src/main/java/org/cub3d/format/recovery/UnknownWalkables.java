package org.cub3d.format.recovery;

import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.Identifier;

/**
 * Decides what the unknown characters that are not walls are. Cells in doorways are doors, cells that cover an area are
 * floor, and scattered cells are sprites.
 */
final class UnknownWalkables implements CharacterPass {
    /** Fewer cells than a 3x3 patch are more likely a group of sprites than a kind of floor. */
    private static final int MIN_CELLS_OF_FLOOR = 9;

    /** In an area nearly every cell touches another. Three quarters allows for some stray cells. */
    private static final double MIN_SHARE_TOUCHING = 0.75;

    @Override
    public void run(UnknownCharacters unknown) {
        for (ExtraCharacter character : unknown.toExamine()) {
            ExtraCharacter.Meaning meaning = meaningOf(character, unknown);
            unknown.decide(character, meaning, Grid.FLOOR);
            if (meaning == ExtraCharacter.Meaning.DOOR) {
                unknown.define(character, CellKind.Type.DOOR, Identifier.DO);
            } else if (meaning == ExtraCharacter.Meaning.SPRITE) {
                unknown.define(character, CellKind.Type.SPRITE, Identifier.S);
            }
        }
    }

    private static ExtraCharacter.Meaning meaningOf(ExtraCharacter character, UnknownCharacters unknown) {
        if (character.codePoint == 'O' || character.codePoint == 'o') {
            return ExtraCharacter.Meaning.LOOKALIKE;
        }
        CellSet cells = unknown.cellsOf(character);
        boolean inDoorways = unknown.areInDoorways(cells);
        // The format says that 2 is a sprite, and one cell in a doorway is not enough to overrule that.
        if (character.code == Cell.SPRITE.symbol() && (!inDoorways || character.count() == 1)) {
            return ExtraCharacter.Meaning.DEFINED;
        }
        if (inDoorways) {
            return ExtraCharacter.Meaning.DOOR;
        }
        return character.codePoint == '.' || coversArea(cells)
                ? ExtraCharacter.Meaning.FLOOR
                : ExtraCharacter.Meaning.SPRITE;
    }

    private static boolean coversArea(CellSet cells) {
        int count = cells.size();
        return count >= MIN_CELLS_OF_FLOOR && cells.sideNeighbors().and(cells).size() >= MIN_SHARE_TOUCHING * count;
    }
}
