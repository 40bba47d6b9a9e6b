package org.cub3d.format.overview;

import static org.cub3d.format.overview.OverviewCanvas.TEXT_COLOR;
import static org.cub3d.format.overview.OverviewLayout.MARGIN;

import java.awt.Color;
import java.util.List;
import java.util.Optional;
import org.cub3d.format.Cell;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Rule;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.grid.Steps;
import org.cub3d.format.grid.Walks;
import org.cub3d.format.syntax.ParsedMap;

/** Draws the map in an overview: the cells, the grid lines, the characters and the rulers. Sizes are in pixels. */
final class MapPainter {
    private static final Color GRID_COLOR = new Color(0x30808080, true);

    private static final double CHARACTER_SIZE_PER_CELL = 0.6;

    private static final int MIN_CELL_SIZE_TO_NUMBER_ALL = 24;
    private static final int MIN_RULER_SPACING = 48;
    private static final int RULER_FONT_SIZE = 11;
    private static final int TOP_RULER_Y = 14;
    private static final int LEFT_RULER_X = 2;
    private static final int AXIS_LABEL_GAP = 14;

    private final OverviewCanvas canvas;
    private final OverviewLayout layout;
    private final ParsedMap map;
    private final Grid grid;
    private final Steps steps;

    MapPainter(OverviewCanvas canvas, OverviewLayout layout, ParsedMap map, Steps steps) {
        this.steps = steps;
        this.canvas = canvas;
        this.layout = layout;
        this.map = map;
        this.grid = map.grid;
    }

    /** Colours the map pixel by pixel, so the cost does not grow when a huge map has many cells in each pixel. */
    void paintCells(List<Diagnostic> diagnostics, boolean isSkyByDefault) {
        CellSet reachable = map.spawn == null ? map.outline.walkable : Walks.reachedIn(steps);
        Optional<Swatch> openCellSwatch = diagnostics.stream()
                .filter(diagnostic -> diagnostic.rule() == Rule.OPEN_MAP)
                .map(Swatch::of)
                .findFirst();
        for (int y = 0; y < layout.mapHeight(); y++) {
            for (int x = 0; x < layout.mapWidth(); x++) {
                int cell = grid.index((int) (x / layout.cellSize()), (int) (y / layout.cellSize()));
                Swatch swatch = Swatch.of(grid, cell, isSkyByDefault);
                if (openCellSwatch.isPresent() && map.outline.open.contains(cell)) {
                    swatch = openCellSwatch.get();
                } else if (grid.cell(cell) == Cell.FLOOR && swatch != Swatch.TELEPORTER && !reachable.contains(cell)) {
                    swatch = Swatch.UNREACHABLE;
                }
                canvas.addToColorKey(swatch);
                canvas.setPixel(layout.left() + x, layout.top() + y, HeightPainter.shade(swatch, steps, cell));
            }
        }
    }

    /** Outlines each cell, and writes the characters that a legend can define. Does nothing if the cells are tiny. */
    void paintGridAndCharacters() {
        if (layout.cellSize() < OverviewLayout.MIN_CELL_SIZE_FOR_GRID) {
            return;
        }
        int cellSize = (int) layout.cellSize();
        for (int y = 0; y < grid.height; y++) {
            for (int x = 0; x < grid.width; x++) {
                canvas.outlineSquare((int) layout.x(x), (int) layout.y(y), cellSize, GRID_COLOR);
                paintCharacter(x, y);
            }
        }
    }

    private void paintCharacter(int x, int y) {
        int cell = grid.index(x, y);
        int symbol = map.rawGrid.symbol(cell);
        if (Legend.canDefine(symbol)) {
            int size = (int) (CHARACTER_SIZE_PER_CELL * layout.cellSize());
            Color color = grid.cell(cell) == Cell.WALL ? Color.WHITE : Color.BLACK;
            canvas.write(
                    Character.toString(symbol), layout.x(x + 0.5), layout.y(y + 0.5), Lettering.CENTER, size, color);
        }
    }

    /** Numbers the columns and rows from 0, as the {@code --pose} option does. */
    void paintRulers() {
        int rulerY = layout.top() - MARGIN + TOP_RULER_Y;
        int rulerX = layout.left() - MARGIN + LEFT_RULER_X;
        canvas.write("x", layout.left() - AXIS_LABEL_GAP, rulerY, Lettering.CENTER, RULER_FONT_SIZE, TEXT_COLOR);
        canvas.write("y", rulerX, layout.top() - AXIS_LABEL_GAP, Lettering.LEFT, RULER_FONT_SIZE, TEXT_COLOR);
        int step = rulerStep();
        for (int x = 0; x < grid.width; x += step) {
            paintRulerNumber(x, layout.x(x + 0.5), rulerY, Lettering.CENTER);
        }
        for (int y = 0; y < grid.height; y += step) {
            paintRulerNumber(y, rulerX, layout.y(y + 0.5), Lettering.LEFT);
        }
    }

    /** Returns the number of cells between ruler numbers: the first of 1, 5, 10, 50, 100... that leaves enough room. */
    private int rulerStep() {
        if (layout.cellSize() >= MIN_CELL_SIZE_TO_NUMBER_ALL) {
            return 1;
        }
        int step = 1;
        while (step * layout.cellSize() < MIN_RULER_SPACING) {
            step *= Integer.toString(step).startsWith("5") ? 2 : 5;
        }
        return step;
    }

    private void paintRulerNumber(int number, double x, double y, double alignment) {
        canvas.write(Integer.toString(number), x, y, alignment, RULER_FONT_SIZE, TEXT_COLOR);
    }
}
