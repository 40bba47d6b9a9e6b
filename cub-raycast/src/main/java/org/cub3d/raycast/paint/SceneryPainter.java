package org.cub3d.raycast.paint;

/**
 * Paints floor, ceiling and walls outward from the horizon, a strip of rows at a time. The ground goes first, in the
 * order in which memory likes to be written. That brings the strip into the cache, where the walls can come in any
 * order.
 */
final class SceneryPainter {
    /** At 1920 pixels wide, a strip and its mirror take half a megabyte. */
    private static final int STRIP_ROWS = 32;

    private final View view;
    private final Materials materials;
    private final Columns columns;
    private final Slices slices;
    private final NearWallPainter near;
    private final FarWallPainter far;
    private final GroundPainter ground;
    private final Observer observer;

    SceneryPainter(View view, Materials materials, Columns columns, Slices slices) {
        this.view = view;
        this.materials = materials;
        this.columns = columns;
        this.slices = slices;
        this.near = new NearWallPainter(view, materials, columns);
        this.far = new FarWallPainter(view, materials, columns);
        this.ground = new GroundPainter(view, materials, columns, slices);
        this.observer = new Observer(view, columns, slices);
    }

    void paint(Painting painting) {
        if (view.depths != null || view.labels != null) {
            observer.observe();
        }
        near.clear();
        for (int i = 0; i < slices.count; i++) {
            if (painting.prefersChanges(slices.all[i], columns, materials.fractionBits)) {
                near.adopt(slices.all[i]);
            }
        }
        for (int first = 0; first < view.rowCount; first += STRIP_ROWS) {
            int end = Math.min(view.rowCount, first + STRIP_ROWS);
            ground.paint(first, end);
            for (int i = 0; i < slices.count; i++) {
                if (slices.all[i].edges >= 0) {
                    near.paint(slices.all[i], first, end);
                } else {
                    far.paint(slices.all[i], first, end);
                }
            }
            slices.dropEmpty();
        }
    }
}
