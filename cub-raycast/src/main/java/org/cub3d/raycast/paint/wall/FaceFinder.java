package org.cub3d.raycast.paint.wall;

import java.util.Arrays;
import java.util.function.IntConsumer;
import org.cub3d.raycast.cast.Ray;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.WorldState;

/**
 * Finds the face of a wall or door that each column shows. It bisects the range of columns, so it casts far fewer rays
 * than there are columns.
 *
 * <p>Two rays that hit the same face are less than one cell apart along their whole length, so no whole cell fits
 * between them. Every ray between them therefore hits the same face. It also crosses only cells that one of the two has
 * crossed, so no sprite is missed. The same holds for the panels that both rays pass through.
 */
public final class FaceFinder {
    private final WorldState world;
    private final View view;
    private final WallColumns columns;
    private final PanelStacks panels;
    private final IntConsumer spriteCells;
    private final Ray ray = new Ray();

    /** Indexed by column. A panel or a door can be narrower than a cell, so it can hide between two rays. */
    private final boolean[] passedNarrowObstacle;

    /**
     * Creates a finder that writes to {@code columns} and {@code panels}.
     *
     * @param spriteCells is given each cell that a ray crosses and that a sprite overlaps
     */
    public FaceFinder(WorldState world, View view, WallColumns columns, PanelStacks panels, IntConsumer spriteCells) {
        this.panels = panels;
        this.world = world;
        this.view = view;
        this.columns = columns;
        this.spriteCells = spriteCells;
        this.passedNarrowObstacle = new boolean[columns.maxWidth()];
    }

    public void findFaces() {
        panels.clear(world.tiles.kinds.hasPanels());
        int first = columns.from();
        int last = columns.to() - 1;
        castRay(first);
        if (last > first) {
            castRay(last);
        }
        bisect(first, last);
    }

    /** Finds the faces between two columns whose rays have already been cast. */
    private void bisect(int left, int right) {
        if (right - left < 2) {
            return;
        }
        int[] faces = columns.faces;
        if (faces[left] == faces[right]
                && !passedNarrowObstacle[left]
                && !passedNarrowObstacle[right]
                && panels.areEqual(left, right)) {
            Arrays.fill(faces, left + 1, right, faces[left]);
            panels.copyToRight(left, right);
            return;
        }
        int middle = (left + right) >>> 1;
        castRay(middle);
        bisect(left, middle);
        bisect(middle, right);
    }

    private void castRay(int column) {
        double slope = view.slope(column);
        ray.start(world.tiles, view.x(), view.y(), view.rayX(slope), view.rayY(slope));
        columns.faces[column] = ray.cast(world, spriteCells);
        passedNarrowObstacle[column] = ray.passedNarrowObstacle();
        for (int i = 0; i < ray.panelCount(); i++) {
            panels.add(column, ray.panel(i));
        }
    }
}
