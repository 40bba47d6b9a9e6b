package org.cub3d.raycast.paint;

import java.util.Arrays;
import org.cub3d.raycast.cast.Ray;
import org.cub3d.raycast.world.WorldState;

/**
 * Finds the face that each column shows, casting as few rays as it can.
 *
 * <p>Two rays that meet the same face enclose a triangle narrower than a cell. No cell fits in there without touching
 * one of the two, so every ray between them meets that face too, and crosses no sprite's cell that they did not.
 */
final class Caster {
    private final WorldState world;
    private final View view;
    private final SpriteList sprites;
    private final Columns columns;
    private final Ray ray = new Ray();

    /** What is left of a moving door can be thin enough to fit between two rays. */
    private final boolean[] passedMovingDoor;

    Caster(WorldState world, View view, SpriteList sprites, Columns columns) {
        this.world = world;
        this.view = view;
        this.sprites = sprites;
        this.columns = columns;
        this.passedMovingDoor = new boolean[columns.face.length];
    }

    void findFaces() {
        cast(columns.from);
        cast(columns.to - 1);
        bisect(columns.from, columns.to - 1);
    }

    /** Settles the columns between two that have been cast. */
    private void bisect(int left, int right) {
        if (right - left < 2) {
            return;
        }
        int[] face = columns.face;
        if (face[left] == face[right] && !passedMovingDoor[left] && !passedMovingDoor[right]) {
            Arrays.fill(face, left + 1, right, face[left]);
            return;
        }
        int middle = (left + right) >>> 1;
        cast(middle);
        bisect(left, middle);
        bisect(middle, right);
    }

    private void cast(int column) {
        double slope = view.slope(column);
        ray.start(world.tiles, view.x, view.y, view.rayX(slope), view.rayY(slope));
        columns.face[column] = ray.cast(world, sprites);
        passedMovingDoor[column] = ray.passedMovingDoor();
    }
}
