package org.cub3d.raycast.draw;

/**
 * Paints a small frame with a plain floor. Its runs would be too short to repay their set-up, so each row is one span
 * from its first wall to its last, in which a mask sends the columns with no wall to the floor and ceiling colours.
 */
final class MaskPainter {
    private final Stage stage;
    private final View view;
    private final Columns columns;
    private final Row row = new Row();
    private final int[] indices;

    MaskPainter(Stage stage, View view, Columns columns, Capacity capacity) {
        this.stage = stage;
        this.view = view;
        this.columns = columns;
        this.indices = new int[capacity.frameWidth()];
    }

    void paint() {
        int from = columns.from;
        int to = columns.to;
        for (int number = 0; number < view.rowCount(); number++) {
            from = columns.firstWall(number, from, to);
            to = columns.endOfWalls(number, from, to);
            row.moveTo(view, number);
            if (to - from < columns.to - columns.from) {
                row.fill(stage.ground().colors(), columns.from, columns.to);
            }
            if (from < to) {
                paintWalls(from, to);
            }
        }
    }

    private void paintWalls(int from, int to) {
        int[] rows = columns.rows;
        int number = row.number;
        int fractionBits = stage.walls().fractionBits;
        for (int column = from; column < to; column++) {
            int onesIfWall = (number - rows[column]) >> 31;
            indices[column] = columns.texelIndex(column, number, fractionBits) & onesIfWall;
        }
        Pair.lookUp(stage.walls().pairs, indices, from, to, row.pixels, row.upperLine, row.lowerLine);
    }
}
