package org.cub3d.raycast.draw;

/** Paints the listed sprites from far to near, each in the columns where no wall or door is nearer. */
final class SpritePainter {
    /** A sprite at the eye's own depth is edge-on, and has no size. */
    private static final double NEAREST = 1e-6;

    private final View view;
    private final Columns columns;
    private final SpriteList sprites;
    private final Cutout image;
    private final Stamp stamp;

    SpritePainter(View view, Columns columns, SpriteList sprites, Cutout image) {
        this.view = view;
        this.columns = columns;
        this.sprites = sprites;
        this.image = image;
        this.stamp = new Stamp(image, columns.depth.length);
    }

    void paint() {
        stamp.drawInto(view.pixels, view.width, view.height);
        while (!sprites.isEmpty()) {
            int cell = sprites.removeFarthest();
            double depth = sprites.depthOf(cell);
            if (depth > NEAREST) {
                paint(depth, sprites.offsetOf(cell));
            }
        }
    }

    private void paint(double depth, double offset) {
        double size = view.focalLength / depth;
        double centre = 0.5 * view.width + offset * size;
        stamp.place((int) (view.animationStep % image.frameCount), centre, 0.5 * view.height, size);
        int end = Math.min(columns.to, Stamp.firstPixelFrom(centre + size / 2));
        int column = Math.max(columns.from, Stamp.firstPixelFrom(centre - size / 2));
        for (; column < end; column++) {
            int from = column;
            while (column < end && depth < columns.depth[column]) {
                column++;
            }
            if (from < column) {
                stamp.paint(from, column);
            }
        }
    }
}
