package org.cub3d.format.overview;

import java.awt.Color;
import java.awt.geom.Line2D;
import org.cub3d.format.Cell;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Steps;
import org.cub3d.format.text.Digits;

/**
 * Shows heights in an overview: as shades, as numbers, and as a line wherever they stop a player. Sizes are in pixels.
 */
final class HeightPainter {
    // The most black that is mixed into a low cell's colour, and the most white into a high one's.
    private static final double MAX_BLACK = 0.55;
    private static final double MAX_WHITE = 0.8;

    private static final int MIN_CELL_SIZE_FOR_NUMBERS = 24;
    private static final double NUMBER_SIZE_PER_CELL = 0.28;
    private static final double NUMBER_Y_IN_CELL = 0.85;
    private static final double LINE_WIDTH_PER_CELL = 0.1;

    private final OverviewCanvas canvas;
    private final OverviewLayout layout;
    private final Steps steps;
    private final Grid grid;

    HeightPainter(OverviewCanvas canvas, OverviewLayout layout, Steps steps) {
        this.canvas = canvas;
        this.layout = layout;
        this.steps = steps;
        this.grid = steps.grid;
    }

    /** Returns a cell's colour: lighter for a wall or a floor that is higher than usual, and darker for a lower one. */
    static int shade(Swatch swatch, Steps steps, int cell) {
        double rise = steps.isFlat() || swatch == Swatch.ERROR || swatch == Swatch.WARNING ? 0 : riseOf(steps, cell);
        double share = Math.abs(rise) / (Math.abs(rise) + 1) * (rise < 0 ? MAX_BLACK : MAX_WHITE);
        int target = rise < 0 ? 0 : 0xFF;
        int shaded = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int channel = swatch.rgb >> shift & 0xFF;
            shaded |= (int) Math.round(channel + share * (target - channel)) << shift;
        }
        return shaded;
    }

    /** Returns how far a floor is above plain floor, or a wall above a plain wall. It is 0 for any other cell. */
    private static double riseOf(Steps steps, int cell) {
        return switch (steps.grid.cell(cell)) {
            case FLOOR -> steps.heightsAt(cell).level();
            case WALL -> (steps.heightsAt(cell).level() - steps.plainWall().level()) / 4;
            default -> 0;
        };
    }

    /** Does nothing if the map is flat, or its cells are tiny. */
    void paint() {
        if (steps.isFlat() || layout.cellSize() < OverviewLayout.MIN_CELL_SIZE_FOR_GRID) {
            return;
        }
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                int cell = grid.index(x, y);
                if (isLedge(cell, cell + 1)) {
                    paintLine(x + 1, y, x + 1, y + 1);
                }
                if (isLedge(cell, cell + grid.stride)) {
                    paintLine(x, y + 1, x + 1, y + 1);
                }
                if (layout.cellSize() >= MIN_CELL_SIZE_FOR_NUMBERS && riseOf(steps, cell) != 0) {
                    paintNumber(x, y, steps.heightsAt(cell).level());
                }
            }
        }
    }

    private boolean isLedge(int cell, int other) {
        return grid.cell(cell).isWalkable()
                && grid.cell(other).isWalkable()
                && !(steps.allows(cell, other) && steps.allows(other, cell));
    }

    private void paintLine(int fromX, int fromY, int toX, int toY) {
        canvas.addToColorKey(Swatch.LEDGE);
        canvas.stroke(
                new Line2D.Double(layout.x(fromX), layout.y(fromY), layout.x(toX), layout.y(toY)),
                (float) Math.max(2, LINE_WIDTH_PER_CELL * layout.cellSize()),
                Swatch.LEDGE.color());
    }

    private void paintNumber(int x, int y, double height) {
        canvas.write(
                Digits.format(Math.round(height * 100) / 100.0),
                layout.x(x + 0.5),
                layout.y(y + NUMBER_Y_IN_CELL),
                Lettering.CENTER,
                (int) (NUMBER_SIZE_PER_CELL * layout.cellSize()),
                grid.cell(grid.index(x, y)) == Cell.WALL ? Color.WHITE : Color.BLACK);
    }
}
