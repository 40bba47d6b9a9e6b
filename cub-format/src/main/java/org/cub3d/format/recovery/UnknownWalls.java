package org.cub3d.format.recovery;

import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Spawn;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.Identifier;

/**
 * Decides which unknown characters are walls: those that form the map's border, and those that form lines inside it.
 * A character is not made a wall if that would trap the player.
 */
final class UnknownWalls implements CharacterPass {
    /** A wall character is also used indoors, so a quarter of its cells on the border is enough. A sprite has none. */
    private static final double MIN_SHARE_ON_BORDER = 0.25;

    /** A room of less than 3x3 cells is too small to have been meant as the whole level. */
    private static final int MIN_ROOM_SIZE = 9;

    private static final String LOOKS_LIKE_ONE = "lI|";
    private static final String LOOKS_LIKE_FLOOR = "Oo.";

    @Override
    public void run(UnknownCharacters unknown) {
        // Borders come first, because the test for a line depends on the walls that are already known.
        for (ExtraCharacter character : unknown.toExamine()) {
            if (countOnBorder(unknown, character) >= MIN_SHARE_ON_BORDER * character.count()) {
                makeWallUnlessTrapping(unknown, character);
            }
        }
        for (ExtraCharacter character : unknown.toExamine()) {
            if (isInnerWall(unknown, character)) {
                makeWallUnlessTrapping(unknown, character);
            }
        }
    }

    private static int countOnBorder(UnknownCharacters unknown, ExtraCharacter character) {
        return unknown.cellsOf(character).and(unknown.besideVoid).size();
    }

    private static boolean isInnerWall(UnknownCharacters unknown, ExtraCharacter character) {
        return LOOKS_LIKE_FLOOR.indexOf(character.codePoint) < 0
                && (looksLikeOne(character) || mostlyFormsLines(unknown, character))
                && !unknown.areInDoorways(unknown.cellsOf(character));
    }

    /** Returns whether more than half of the cells touch another of their kind, or have no floor beside them. */
    private static boolean mostlyFormsLines(UnknownCharacters unknown, ExtraCharacter character) {
        CellSet cells = unknown.cellsOf(character);
        CellSet wallLike = cells.sideNeighbors();
        // Authors tend to number their walls and use letters for sprites, so a digit may touch any wall or digit.
        if (Character.isDigit(character.codePoint) && character.code != Cell.SPRITE.symbol()) {
            CellSet digits = unknown.map.grid.cellsWhere(symbol -> symbol >= '2' && symbol <= '9');
            wallLike.or(unknown.walls.sideNeighbors()).or(digits.sideNeighbors());
        }
        wallLike.or(cells.copy().andNot(unknown.walkable.sideNeighbors()));
        return 2 * wallLike.and(cells).size() > character.count();
    }

    private static void makeWallUnlessTrapping(UnknownCharacters unknown, ExtraCharacter character) {
        boolean isAllOnBorder = countOnBorder(unknown, character) == character.count();
        if (!isAllOnBorder && wouldTrapPlayer(unknown, unknown.cellsOf(character))) {
            return;
        }
        unknown.addWalls(character);
        if (looksLikeOne(character)) {
            unknown.decide(character, ExtraCharacter.Meaning.LOOKALIKE, Grid.WALL);
        } else {
            unknown.decide(character, ExtraCharacter.Meaning.WALL, Grid.WALL);
            unknown.define(character, CellKind.Type.WALL, Identifier.NO);
        }
    }

    /** Returns whether making some cells walls would cut the player off from most of the floor, or leave no room. */
    private static boolean wouldTrapPlayer(UnknownCharacters unknown, CellSet cells) {
        Spawn spawn = unknown.map.spawn();
        if (spawn == null) {
            return false;
        }
        int spawnCell = unknown.map.grid.index(spawn.x(), spawn.y());
        CellSet floorBefore = unknown.walkable.regionAt(spawnCell).andNot(cells);
        int floorAfter =
                unknown.walkable.copy().andNot(cells).regionAt(spawnCell).size();
        if (2 * floorAfter < floorBefore.size()) {
            return true;
        }
        // If the player stands in a tiny space among many of these cells, they are the floor of the room.
        int roomIfWalkable = floorBefore.or(cells).andNot(unknown.besideVoid).size();
        return floorAfter < MIN_ROOM_SIZE && floorAfter <= roomIfWalkable / 2 && floorAfter <= cells.size();
    }

    private static boolean looksLikeOne(ExtraCharacter character) {
        return LOOKS_LIKE_ONE.indexOf(character.codePoint) >= 0;
    }
}
