package org.cub3d.format.recovery;

import org.cub3d.format.CellKind;
import org.cub3d.format.Spawn;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.Identifier;

/**
 * Decides which unknown characters are walls. A character is one only if the map needs it to be closed, or if it
 * continues a wall. A wrong sprite is in nobody's way, but a wrong wall can hide a key or a room.
 */
final class UnknownWalls implements CharacterPass {
    /** A wall character is also used indoors, so a quarter of its cells at the border is enough. A sprite has none. */
    private static final double MIN_SHARE_AT_BORDER = 0.25;

    /** A room of less than 3x3 cells is too small to have been meant as the whole level. */
    private static final int MIN_ROOM_SIZE = 9;

    private static final String LOOKS_LIKE_ONE = "lI|";

    @Override
    public void run(UnknownCharacters unknown) {
        // Borders come first, because other characters may continue them.
        for (ExtraCharacter character : unknown.toExamine()) {
            if (closesMap(unknown, unknown.cellsOf(character))) {
                makeWall(unknown, character);
            }
        }
        for (ExtraCharacter character : unknown.toExamine()) {
            CellSet cells = unknown.cellsOf(character);
            if (mostlyContinuesWalls(unknown, cells)
                    && !unknown.areInDoorways(cells)
                    && floorLostTo(unknown, cells) == 0) {
                makeWall(unknown, character);
            }
        }
    }

    private static void makeWall(UnknownCharacters unknown, ExtraCharacter character) {
        unknown.addWalls(character);
        if (LOOKS_LIKE_ONE.indexOf(character.codePoint) >= 0) {
            unknown.decide(character, ExtraCharacter.Meaning.LOOKALIKE, Grid.WALL);
        } else {
            unknown.decide(character, ExtraCharacter.Meaning.WALL, Grid.WALL);
            unknown.define(character, CellKind.Type.WALL, Identifier.NO);
        }
    }

    private static boolean closesMap(UnknownCharacters unknown, CellSet cells) {
        CellSet onBorder = cells.copy().and(unknown.besideVoid);
        CellSet apart = cells.copy();
        onBorder.forEach(cell -> apart.removeRegion(cell, CellSet.Connectivity.SIDES));
        int joinedToBorder = cells.size() - apart.size();
        if (onBorder.size() == cells.size() || joinedToBorder < MIN_SHARE_AT_BORDER * cells.size()) {
            return onBorder.size() == cells.size();
        }
        int lost = floorLostTo(unknown, cells);
        int left = reachableWithout(unknown, cells);
        // If the player stands in a tiny space among many of these cells, they are the floor of the room.
        int indoors =
                reachable(unknown, unknown.walkable).and(cells).andNot(onBorder).size();
        boolean isTrapped = left < lost || (left < MIN_ROOM_SIZE && left <= indoors);
        return !isTrapped && (lost == 0 || 2 * joinedToBorder > cells.size());
    }

    /** Returns how many other cells the player could no longer reach if these were walls. */
    private static int floorLostTo(UnknownCharacters unknown, CellSet cells) {
        return reachable(unknown, unknown.walkable).andNot(cells).size() - reachableWithout(unknown, cells);
    }

    private static int reachableWithout(UnknownCharacters unknown, CellSet cells) {
        return reachable(unknown, unknown.walkable.copy().andNot(cells)).size();
    }

    private static CellSet reachable(UnknownCharacters unknown, CellSet open) {
        Spawn spawn = unknown.map.spawn();
        return spawn == null ? open.copy() : open.regionAt(unknown.map.grid.index(spawn.x(), spawn.y()));
    }

    private static boolean mostlyContinuesWalls(UnknownCharacters unknown, CellSet cells) {
        int stride = unknown.map.grid.stride;
        return 2 * (countContinuing(unknown, cells, 1, stride) + countContinuing(unknown, cells, stride, 1))
                > cells.size();
    }

    /** Counts the cells that have floor on both sides, in runs that join two walls or go on from the end of one. */
    private static int countContinuing(UnknownCharacters unknown, CellSet cells, int along, int across) {
        CellSet floor = unknown.walkable.copy().andNot(cells);
        CellSet walls = unknown.walls;
        int count = 0;
        for (int first = cells.nextCell(0); first >= 0; first = cells.nextCell(first + 1)) {
            int before = first - along;
            int after = first;
            int thin = 0;
            for (; !cells.contains(before) && cells.contains(after); after += along) {
                thin += floor.contains(after - across) && floor.contains(after + across) ? 1 : 0;
            }
            boolean continues = (walls.contains(before) && (walls.contains(after) || walls.contains(before - along)))
                    || (walls.contains(after) && walls.contains(after + along));
            count += continues && thin > 1 ? thin : 0; // One cell is more likely a thing that stands there.
        }
        return count;
    }
}
