package org.cub3d.raycast.paint;

import org.cub3d.raycast.Labels;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.Thing;

/** Paints the listed sprites from far to near, each in the columns where no wall or door is nearer. */
final class SpritePainter {
    private static final int VIEWS = 8;

    private final View view;
    private final Materials materials;
    private final Columns columns;
    private final Stamp stamp;

    SpritePainter(View view, Materials materials, Columns columns) {
        this.view = view;
        this.materials = materials;
        this.columns = columns;
        this.stamp = new Stamp(columns.face.length);
    }

    void paint(SpriteList sprites) {
        while (!sprites.isEmpty()) {
            double depth = place(sprites.removeFarthest());
            int end = Math.min(columns.to, stamp.right());
            for (int column = Math.max(columns.from, stamp.left()); column < end; column++) {
                int from = column;
                while (column < end && depth < columns.depth[column]) {
                    column++;
                }
                if (from < column) {
                    stamp.paint(view.frame, from, column);
                }
            }
        }
    }

    /** The label of the nearest listed sprite that shows in a pixel, or else the one that is given. */
    int pick(SpriteList sprites, int column, int row, int behind) {
        int label = behind;
        while (!sprites.isEmpty()) {
            Thing thing = sprites.removeFarthest();
            label = place(thing) < columns.depth[column] && stamp.covers(column, row)
                    ? Labels.ofSprite(thing.id)
                    : label;
        }
        return label;
    }

    /** Returns the sprite's depth. */
    private double place(Thing thing) {
        double depth = view.depthOf(thing.x, thing.y);
        double pixelsPerCell = view.focalLength / depth;
        double size = thing.scale * pixelsPerCell;
        double belowEye = 0.5 - thing.elevation - thing.scale / 2;
        SpriteSheet sheet = materials.sprite(thing.symbol).sizedFor(1 / size);
        stamp.place(
                sheet,
                pictureOf(thing, sheet.frames),
                0.5 * view.width + view.offsetOf(thing.x, thing.y) * pixelsPerCell,
                view.horizon() + belowEye * pixelsPerCell,
                size);
        if (sheet.frames > 1 && thing.frame == Thing.ANIMATED) {
            view.showsAnimation = true;
        }
        stamp.observe(view, depth, Labels.ofSprite(thing.id));
        return depth;
    }

    private int pictureOf(Thing thing, int pictures) {
        long frame = thing.frame == Thing.ANIMATED ? view.animationStep : thing.frame;
        if (!thing.hasViews || pictures < VIEWS) {
            return (int) (frame % pictures);
        }
        double fromItsFront = Compass.normalize(Compass.headingOf(view.x - thing.x, view.y - thing.y) - thing.heading);
        return (int) (frame % (pictures / VIEWS)) * VIEWS + (int) (fromItsFront * VIEWS / 360 + 0.5) % VIEWS;
    }
}
