package org.cub3d.raycast.draw;

/** Draws some adjacent columns of a frame, from start to finish. Each thread has one, and shares nothing it writes. */
final class Band {
    private final Stage stage;
    private final View view;
    private final Columns columns;
    private final Caster caster;
    private final Projector projector;
    private final MaskPainter maskPainter;
    private final RowPainter rowPainter;
    private final SpritePainter spritePainter;

    Band(Stage stage, View view, Capacity capacity) {
        SpriteList sprites = new SpriteList(stage.tiles(), view);
        this.stage = stage;
        this.view = view;
        this.columns = new Columns(capacity.frameWidth());
        this.caster = new Caster(stage.tiles(), view, sprites, columns);
        this.projector = new Projector(stage.tiles(), view, stage.walls(), columns);
        this.maskPainter = new MaskPainter(stage, view, columns, capacity);
        this.rowPainter = new RowPainter(stage, view, columns, capacity);
        this.spritePainter = new SpritePainter(view, columns, sprites, stage.sprite());
    }

    /** A frame, as a list of its steps. */
    void draw(int from, int to, Painting painting) {
        columns.from = from;
        columns.to = to;
        caster.findFaces();
        projector.project();
        paintWallsAndGround(painting);
        spritePainter.paint();
    }

    double depth(int column) {
        return columns.depth[column];
    }

    private void paintWallsAndGround(Painting painting) {
        if (stage.ground().isFlat() && painting.masks(view.width * view.height)) {
            maskPainter.paint();
        } else {
            rowPainter.paint(painting.largestMagnifiedStep(1 << stage.walls().fractionBits));
        }
    }
}
