package org.cub3d.raycast.paint;

import org.cub3d.raycast.Labels;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.world.WorldState;

/** Draws some adjacent columns of a frame, from start to finish. Each thread has one, and shares nothing it writes. */
final class Band {
    final SpriteList sprites;

    private final WorldState world;
    private final View view;
    private final Columns columns;
    private final Caster caster;

    private final Projector projector;
    private final SceneryPainter sceneryPainter;
    private final SpritePainter spritePainter;

    Band(WorldState world, View view, Materials materials, int frameWidth) {
        this.world = world;
        this.view = view;
        this.sprites = new SpriteList(world, view);
        this.columns = new Columns(frameWidth);
        Slices slices = new Slices(columns);
        this.caster = new Caster(world, view, sprites, columns);
        this.projector = new Projector(world, view, materials, columns, slices);
        this.sceneryPainter = new SceneryPainter(view, materials, columns, slices);

        this.spritePainter = new SpritePainter(view, materials, columns);
    }

    /** A frame, as a list of its steps; {@link #drawSprites} is the last. */
    void drawScenery(int from, int to, int spriteLimit, Painting painting) {
        look(from, to, spriteLimit);

        sceneryPainter.paint(painting);
    }

    private void look(int from, int to, int spriteLimit) {
        columns.from = from;
        columns.to = to;
        sprites.clear(spriteLimit);
        caster.findFaces();
        projector.project();
    }

    void drawSprites() {
        spritePainter.paint(sprites);
    }

    int pick(int column, int line) {
        look(column, column + 1, Integer.MAX_VALUE);
        boolean isBelow = line >= view.firstLower;
        boolean isWall = view.rowOf(line) < columns.rows[column];
        return spritePainter.pick(
                sprites,
                column,
                line,
                isWall
                        ? world.tiles.kind(Face.cell(columns.face[column])).symbol
                        : isBelow ? Labels.FLOOR : Labels.CEILING);
    }

    double depth(int column) {
        return columns.depth[column];
    }
}
