package org.cub3d.format.syntax;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;

/** Decides what an author's own characters are, from where they stand. No two authors agree, so only shape can tell. */
final class Guesses {
    /** Each costs a few passes over the map, so any after these are simply floor. */
    private static final int MOST_STUDIED = 96;

    /** More cells than this, joined, are a kind of floor rather than a row of things. */
    private static final int SMALLEST_CARPET = 9;

    private final Grid typed;
    private final Header header;
    private final int spawn;

    /** What each code becomes, unless it is walkable and touches void. */
    private final byte[] replacements = new byte[256];

    private final CellSet besideVoid;
    private final CellSet walls;
    private final CellSet solidOrVoid;
    private final CellSet inside;
    private Legend legend;

    private Guesses(Grid typed, Header header, int spawn) {
        this.typed = typed;
        this.header = header;
        this.spawn = spawn;
        this.legend = typed.legend;
        this.walls = typed.where(symbol -> legend.cell(symbol) == Cell.WALL);
        this.inside = typed.where(symbol -> symbol != Grid.VOID);
        this.solidOrVoid = typed.where(symbol -> symbol == Grid.VOID);
        this.besideVoid = solidOrVoid.sides();
        solidOrVoid.or(walls);
    }

    /** Returns the typed grid itself if there is nothing to guess. */
    static Grid settle(Grid typed, List<Oddity> oddities, Header header, int spawn) {
        boolean lacksSprite = header.get(Identifier.S) == null && typed.legend.kind(Cell.SPRITE.symbol()) == null;
        List<Oddity> unknown = oddities.stream()
                .filter(oddity ->
                        typed.legend.cell(oddity.code) == null || (lacksSprite && oddity.code == Cell.SPRITE.symbol()))
                .sorted(Comparator.comparingInt(oddity -> -oddity.count))
                .toList();
        return unknown.isEmpty() ? typed : new Guesses(typed, header, spawn).settle(unknown);
    }

    private Grid settle(List<Oddity> unknown) {
        List<Oddity> studied = new ArrayList<>();
        for (Oddity oddity : unknown) {
            if (!readPlainly(oddity)) {
                oddity.reading = Oddity.Reading.FLOOR;
                if (studied.size() < MOST_STUDIED && oddity.code < 255) {
                    studied.add(oddity);
                }
            }
        }
        readSketch(studied);
        // Borders first, then other walls: both frame the doors.
        studied.removeIf(oddity -> takeForWall(oddity, true));
        studied.removeIf(oddity -> takeForWall(oddity, false));
        studied.forEach(this::takeForWalkable);
        return rewrite(unknown);
    }

    private static boolean readPlainly(Oddity oddity) {
        if (Rows.takesNoRoom(oddity.codePoint)) {
            oddity.reading = Oddity.Reading.INVISIBLE;
        } else if (oddity.codePoint > '~') {
            String folded = Normalizer.normalize(Character.toString(oddity.codePoint), Normalizer.Form.NFKC);
            if (folded.length() == 1 && " 01".contains(folded)) {
                oddity.reading = Oddity.Reading.MISTYPED;
                oddity.replacement = folded.charAt(0);
            }
        }
        return oddity.reading != Oddity.Reading.DEFINED;
    }

    /** A map with no wall at all is drawn in another alphabet, such as {@code #} and {@code .}. */
    private void readSketch(List<Oddity> studied) {
        int corner = inside.next(0);
        if (corner < 0 || walls.next(0) >= 0) {
            return;
        }
        boolean hasFloor = typed.where(symbol -> symbol == Grid.FLOOR).size() > 1;
        studied.stream()
                .filter(oddity -> oddity.code == typed.symbol(corner) && oddity.code != Cell.SPRITE.symbol())
                .findFirst()
                .ifPresent(wall -> {
                    studied.remove(wall);
                    wall.reading = Oddity.Reading.SKETCHED;
                    wall.replacement = Grid.WALL;
                    addWalls(cellsOf(wall));
                    studied.stream()
                            .filter(oddity -> !hasFloor && "._-\u00B7oO".indexOf(oddity.codePoint) >= 0)
                            .findFirst()
                            .ifPresent(floor -> {
                                studied.remove(floor);
                                floor.reading = Oddity.Reading.SKETCHED;
                            });
                });
    }

    private boolean takeForWall(Oddity oddity, boolean mustBeBorder) {
        CellSet cells = cellsOf(oddity);
        int onBorder = cells.copy().and(besideVoid).size();
        boolean looksLikeOne = "lI|".indexOf(oddity.codePoint) >= 0;
        boolean isWall;
        if (mustBeBorder) {
            isWall = 4 * onBorder >= oddity.count;
        } else {
            // Authors number their walls, and give letters to their things.
            boolean isNumbered = Character.isDigit(oddity.codePoint) && oddity.code != Cell.SPRITE.symbol();
            CellSet joined = cells.sides();
            if (isNumbered) {
                joined.or(walls.sides())
                        .or(typed.where(symbol -> symbol > '1' && symbol <= '9').sides());
            }
            joined.or(cells.copy().without(inside.copy().without(solidOrVoid).sides()));
            isWall = "Oo.".indexOf(oddity.codePoint) < 0
                    && (looksLikeOne || 2 * joined.and(cells).size() > oddity.count)
                    && !standsInGaps(cells);
        }
        if (!isWall || (onBorder < oddity.count && shutsPlayerIn(cells))) {
            return false;
        }
        addWalls(cells);
        oddity.replacement = Grid.WALL;
        oddity.reading = looksLikeOne ? Oddity.Reading.MISTYPED : Oddity.Reading.WALL;
        if (!looksLikeOne) {
            define(oddity, CellKind.Type.WALL, Identifier.NO);
        }
        return true;
    }

    private void takeForWalkable(Oddity oddity) {
        CellSet cells = cellsOf(oddity);
        if ("Oo".indexOf(oddity.codePoint) >= 0) {
            oddity.reading = Oddity.Reading.MISTYPED;
        } else if (oddity.code == Cell.SPRITE.symbol() && !(oddity.count > 1 && standsInGaps(cells))) {
            oddity.reading = Oddity.Reading.DEFINED;
        } else if (standsInGaps(cells)) {
            oddity.reading = Oddity.Reading.DOOR;
            define(oddity, CellKind.Type.DOOR, Identifier.DO);
        } else if (oddity.code != '.'
                && (oddity.count < SMALLEST_CARPET
                        || 4 * cells.sides().and(cells).size() < 3 * oddity.count)) {
            oddity.reading = Oddity.Reading.THING;
            define(oddity, CellKind.Type.SPRITE, Identifier.S);
        }
    }

    /** Whether nearly every cell has walls on two opposite sides, and a way through on the other two. */
    private boolean standsInGaps(CellSet cells) {
        int inGaps = 0;
        for (int cell = cells.next(0); cell >= 0; cell = cells.next(cell + 1)) {
            inGaps += isGap(cells, cell, 1, typed.stride) || isGap(cells, cell, typed.stride, 1) ? 1 : 0;
        }
        return 10 * inGaps >= 9 * cells.size();
    }

    private boolean isGap(CellSet alike, int cell, int across, int along) {
        return walls.has(cell - across)
                && walls.has(cell + across)
                && isWay(alike, cell - along)
                && isWay(alike, cell + along);
    }

    private boolean isWay(CellSet alike, int cell) {
        return !solidOrVoid.has(cell) && !alike.has(cell);
    }

    /** Whether walling some cells would leave the player no room, or cut off most of the floor. */
    private boolean shutsPlayerIn(CellSet cells) {
        if (spawn < 0) {
            return false;
        }
        CellSet free = inside.copy().without(solidOrVoid);
        CellSet reached = free.copy();
        CellSet walled = free.copy().without(cells);
        free.takePiece(spawn, false);
        int before = reached.without(free).without(cells).size();
        int after = walled.takePiece(spawn, false);
        return 2 * after < before
                || (after < SMALLEST_CARPET
                        && after <= reached.or(cells).without(besideVoid).size() / 2
                        && after <= cells.size());
    }

    private void addWalls(CellSet cells) {
        walls.or(cells);
        solidOrVoid.or(cells);
    }

    private CellSet cellsOf(Oddity oddity) {
        return typed.where(symbol -> symbol == oddity.code);
    }

    /** It borrows the map's own look for the type, or else has the built-in one. */
    private void define(Oddity oddity, CellKind.Type type, Identifier lender) {
        if (Legend.canDefine(oddity.codePoint)) {
            String look = header.path(lender)
                    .filter(path -> CellLook.isPath(type, path))
                    .orElse(CellLook.builtIn(type));
            CellKind kind = CellKind.of((char) oddity.codePoint, type, look);
            oddity.guessedKind = kind;
            legend = legend.with(kind);
        }
    }

    /** What is walkable becomes a wall where it touches void, so that a guess never opens the map. */
    private Grid rewrite(List<Oddity> unknown) {
        boolean[] walledAtVoid = new boolean[replacements.length];
        for (int code = 0; code < replacements.length; code++) {
            replacements[code] = (byte) code;
        }
        for (Oddity oddity : unknown) {
            if (oddity.reading != Oddity.Reading.DEFINED && oddity.reading != Oddity.Reading.INVISIBLE) {
                boolean isPlayer = Legend.PLAYERS.indexOf(oddity.replacement) >= 0;
                boolean isCertain = isPlayer || oddity.reading == Oddity.Reading.SKETCHED;
                replacements[oddity.code] = oddity.guessedKind != null
                        ? (byte) oddity.code
                        : isPlayer ? Grid.FLOOR : (byte) oddity.replacement;
                walledAtVoid[oddity.code] = !isCertain && oddity.replacement == Grid.FLOOR;
            }
        }
        Grid settled = typed.copy().readWith(legend);
        for (int cell = 0; cell < settled.symbols.length; cell++) {
            int code = typed.symbol(cell);
            settled.symbols[cell] = walledAtVoid[code] && besideVoid.has(cell) ? Grid.WALL : replacements[code];
        }
        return settled;
    }
}
