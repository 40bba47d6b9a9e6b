package org.cub3d.format.recovery;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Spawn;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.grid.Outline;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.syntax.ExtraCharacter;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.RawMap;

/**
 * The unknown characters of a map, and what has been decided about them so far. Authors do not agree on what any
 * character means, so the passes mostly go by where its cells are. A character that no pass decides on is floor.
 */
final class UnknownCharacters {
    /** Examining a character takes several scans of the map. This limit covers all of visible ASCII. */
    private static final int MAX_EXAMINED = 96;

    final RawMap map;

    /** The cells that have void to the north, south, east or west. */
    final CellSet besideVoid;

    /** The cells that are known or guessed to be walls. */
    final CellSet walls;

    /** The cells that are neither void nor in {@link #walls}. */
    final CellSet walkable;

    private final Grid grid;
    private final Header header;
    private final List<ExtraCharacter> all;
    private final Set<ExtraCharacter> undecided;
    private Legend legend;

    UnknownCharacters(RawMap map, Header header, List<ExtraCharacter> characters) {
        this.map = map;
        this.grid = map.grid;
        this.header = header;
        this.legend = grid.legend;
        this.all = characters.stream()
                .sorted(Comparator.comparingInt(ExtraCharacter::count).reversed())
                .toList();
        this.undecided = new LinkedHashSet<>(all);
        CellSet voids = trueVoid(map);
        this.besideVoid = voids.sideNeighbors();
        this.walls = grid.cellsWhere(symbol -> grid.legend.cell(symbol) == Cell.WALL);
        this.walkable = voids.complement().andNot(walls);
        characters.forEach(character -> character.readAs(ExtraCharacter.Meaning.FLOOR, (char) Grid.FLOOR));
    }

    /** Leaves out the enclosed spaces, if the author has typed those for floor. */
    private static CellSet trueVoid(RawMap map) {
        Outline outline = new Outline(map.grid);
        Spawn spawn = map.spawn();
        boolean hasOnlyThePlayersFloor = spawn != null
                && map.grid.cellsWhere(symbol -> symbol == Grid.FLOOR).size() == 1;
        return hasOnlyThePlayersFloor ? outline.voids.copy().andNot(outline.enclosedVoid()) : outline.voids;
    }

    /** Returns the characters that no pass has decided on yet, commonest first. */
    List<ExtraCharacter> undecided() {
        return List.copyOf(undecided);
    }

    /**
     * Returns the undecided characters whose positions are worth examining, commonest first. The first call leaves all
     * the others as floor.
     */
    List<ExtraCharacter> toExamine() {
        List<ExtraCharacter> commonest = undecided.stream()
                .filter(character -> character.code != RawMap.SHARED_CODE)
                .limit(MAX_EXAMINED)
                .toList();
        undecided.retainAll(Set.copyOf(commonest));
        return commonest;
    }

    void decide(ExtraCharacter character, ExtraCharacter.Meaning meaning, int replacement) {
        character.readAs(meaning, (char) replacement);
        undecided.remove(character);
    }

    /** Adds a character's cells to {@link #walls}, so that later decisions take them into account. */
    void addWalls(ExtraCharacter character) {
        CellSet cells = cellsOf(character);
        walls.or(cells);
        walkable.andNot(cells);
    }

    /** Makes up a CELL line for a character, if it can have one. It borrows the texture of another header line. */
    void define(ExtraCharacter character, CellKind.Type type, Identifier textureSource) {
        if (Legend.canDefine(character.codePoint)) {
            String look = header.path(textureSource)
                    .filter(path -> CellLook.isPath(type, path))
                    .orElse(CellLook.builtIn(type));
            CellKind kind = CellKind.of((char) character.codePoint, type, look);
            character.define(kind);
            legend = legend.with(kind);
        }
    }

    CellSet cellsOf(ExtraCharacter character) {
        return grid.cellsWhere(symbol -> symbol == character.code);
    }

    /** Returns whether most of these cells have walls on two opposite sides, and a way through on the other two. */
    boolean areInDoorways(CellSet cells) {
        int inDoorways = 0;
        for (int cell = cells.nextCell(0); cell >= 0; cell = cells.nextCell(cell + 1)) {
            if (isDoorway(cell, 1, grid.stride, cells) || isDoorway(cell, grid.stride, 1, cells)) {
                inDoorways++;
            }
        }
        return 2 * inDoorways > cells.size();
    }

    /** A corridor that is filled with one character is not a row of doors, so the way through must be other cells. */
    private boolean isDoorway(int cell, int stepToWall, int stepThrough, CellSet sameCharacter) {
        return walls.contains(cell - stepToWall)
                && walls.contains(cell + stepToWall)
                && walkable.contains(cell - stepThrough)
                && walkable.contains(cell + stepThrough)
                && !sameCharacter.contains(cell - stepThrough)
                && !sameCharacter.contains(cell + stepThrough);
    }

    /** Applies the decisions. A cell that is only guessed to be walkable becomes a wall where it would open the map. */
    Grid resolvedGrid() {
        byte[] newSymbols = new byte[RawMap.SHARED_CODE + 1];
        boolean[] becomesWallBesideVoid = new boolean[newSymbols.length];
        for (int code = 0; code < newSymbols.length; code++) {
            newSymbols[code] = (byte) code;
        }
        for (ExtraCharacter character : all) {
            ExtraCharacter.Meaning meaning = character.meaning();
            if (meaning != ExtraCharacter.Meaning.DEFINED && meaning != ExtraCharacter.Meaning.INVISIBLE) {
                newSymbols[character.code] = resolvedSymbol(character);
                becomesWallBesideVoid[character.code] =
                        character.replacement() == Grid.FLOOR && meaning != ExtraCharacter.Meaning.SKETCHED;
            }
        }
        Grid resolved = grid.copy().withLegend(legend);
        for (int cell = 0; cell < resolved.symbols.length; cell++) {
            int code = grid.symbol(cell);
            resolved.symbols[cell] =
                    becomesWallBesideVoid[code] && besideVoid.contains(cell) ? Grid.WALL : newSymbols[code];
        }
        return resolved;
    }

    private static byte resolvedSymbol(ExtraCharacter character) {
        if (character.guessedKind() != null) {
            return (byte) character.code;
        }
        return Legend.isPlayer(character.replacement()) ? Grid.FLOOR : (byte) character.replacement();
    }
}
