package org.cub3d.format.recovery;

import java.util.Optional;
import java.util.function.Predicate;
import org.cub3d.format.Cell;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ExtraCharacter;

/**
 * Repairs a map that has no walls at all, because it is drawn in another alphabet such as {@code #} and {@code .}. The
 * first cell of a closed map is a wall, so its character stands for 1.
 */
final class SketchedAlphabet implements CharacterPass {
    /** The characters that people draw floor with. */
    private static final String FLOOR_CHARACTERS = "._-\u00B7oO";

    @Override
    public void run(UnknownCharacters unknown) {
        Grid grid = unknown.map.grid;
        int firstCell = unknown.walkable.nextCell(0);
        if (firstCell < 0 || !unknown.walls.isEmpty() || grid.symbol(firstCell) == Cell.SPRITE.symbol()) {
            return;
        }
        Optional<ExtraCharacter> wall = find(unknown, character -> character.code == grid.symbol(firstCell));
        if (wall.isEmpty()) {
            return;
        }
        unknown.decide(wall.get(), ExtraCharacter.Meaning.SKETCHED, Grid.WALL);
        unknown.addWalls(wall.get());
        // The player's own cell counts as one floor cell. Any more than that, and the author uses 0 for floor.
        if (grid.cellsWhere(symbol -> symbol == Grid.FLOOR).size() <= 1) {
            find(unknown, character -> FLOOR_CHARACTERS.indexOf(character.codePoint) >= 0)
                    .ifPresent(floor -> unknown.decide(floor, ExtraCharacter.Meaning.SKETCHED, Grid.FLOOR));
        }
    }

    private static Optional<ExtraCharacter> find(UnknownCharacters unknown, Predicate<ExtraCharacter> test) {
        return unknown.toExamine().stream().filter(test).findFirst();
    }
}
