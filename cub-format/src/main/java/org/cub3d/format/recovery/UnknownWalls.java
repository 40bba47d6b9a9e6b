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
 * A character is not made a wall if that would trap the player, or if its scattered cells would shut off any floor.
 */
final class UnknownWalls implements CharacterPass {
    /** A wall character is also used indoors, so a quarter of its cells on the border is enough. A sprite has none. */
    private static final double MIN_SHARE_ON_BORDER = 0.25;

    /** A room of less than 3x3 cells is too small to have been meant as the whole level. */
    private static final int MIN_ROOM_SIZE = 9;

    /** A character plainly forms walls if this share of its cells do. The rest may be single blocks in other walls. */
    private static final double MIN_SHARE_PLAINLY_WALL = 0.75;

    /** A few pairs of sprites can touch by chance. This many cells make the smallest closed ring. */
    private static final int MIN_CELLS_PLAINLY_WALL = 8;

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

    /**
     * Returns whether more than half of the cells touch another of their kind, or have no floor beside them. A digit
     * may touch any wall.
     */
    private static boolean mostlyFormsLines(UnknownCharacters unknown, ExtraCharacter character) {
        CellSet cells = unknown.cellsOf(character);
        CellSet wallLike = cells.sideNeighbors();
        if (isNumberedWall(character)) {
            wallLike.or(unknown.walls.sideNeighbors()).or(digits(unknown).sideNeighbors());
        }
        wallLike.or(cells.copy().andNot(unknown.walkable.sideNeighbors()));
        return 2 * wallLike.and(cells).size() > character.count();
    }

    private static void makeWallUnlessTrapping(UnknownCharacters unknown, ExtraCharacter character) {
        boolean isAllOnBorder = countOnBorder(unknown, character) == character.count();
        CellSet cells = unknown.cellsOf(character);
        if (!isAllOnBorder && (wouldTrapPlayer(unknown, cells) || scatteredCellsShutOffFloor(unknown, character))) {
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

    /** Returns whether cells that do not plainly form walls would, as walls, keep the player from some of the floor. */
    private static boolean scatteredCellsShutOffFloor(UnknownCharacters unknown, ExtraCharacter character) {
        CellSet cells = unknown.cellsOf(character);
        Spawn spawn = unknown.map.spawn();
        CellSet plainWalls = plainWallsOf(unknown, character);
        if (spawn == null
                || plainWalls.size() >= Math.max(MIN_CELLS_PLAINLY_WALL, MIN_SHARE_PLAINLY_WALL * cells.size())) {
            return false;
        }
        int spawnCell = unknown.map.grid.index(spawn.x(), spawn.y());
        // If most of the cells are scattered, even those that touch may do so by chance.
        CellSet mayShutOff = 2 * plainWalls.size() > cells.size() ? plainWalls : plainWalls.and(unknown.besideVoid);
        CellSet floorBefore =
                unknown.walkable.copy().andNot(mayShutOff).regionAt(spawnCell).andNot(cells);
        return unknown.walkable.copy().andNot(cells).regionAt(spawnCell).size() < floorBefore.size();
    }

    /** Returns the cells that are on the border, are buried in walls, or touch another of their kind. */
    private static CellSet plainWallsOf(UnknownCharacters unknown, ExtraCharacter character) {
        CellSet cells = unknown.cellsOf(character);
        CellSet ofTheirKind = isNumberedWall(character) ? digits(unknown) : cells;
        return ofTheirKind
                .sideNeighbors()
                .or(unknown.besideVoid)
                .or(unknown.walkable.sideNeighbors().complement())
                .and(cells);
    }

    /** Authors tend to number their walls, and to use letters for sprites. */
    private static boolean isNumberedWall(ExtraCharacter character) {
        return Character.isDigit(character.codePoint) && character.code != Cell.SPRITE.symbol();
    }

    private static CellSet digits(UnknownCharacters unknown) {
        return unknown.map.grid.cellsWhere(symbol -> symbol >= '2' && symbol <= '9');
    }

    private static boolean looksLikeOne(ExtraCharacter character) {
        return LOOKS_LIKE_ONE.indexOf(character.codePoint) >= 0;
    }
}
