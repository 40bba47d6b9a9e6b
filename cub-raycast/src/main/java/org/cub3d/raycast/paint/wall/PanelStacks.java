package org.cub3d.raycast.paint.wall;

import java.util.Arrays;
import org.cub3d.raycast.cast.Ray;

/**
 * For each column of a band, a stack of the panels that its ray passed through: bars and see-through doors. The
 * farthest is on top, because that is the one to paint first.
 */
public final class PanelStacks {
    private final int maxWidth;

    /** False if no ray of this frame passed through a panel. The arrays then mean nothing. */
    private boolean hasAny;

    // These are created for the first scene that has panels.
    private int[] counts = new int[0];
    private int[] faces = new int[0];

    public PanelStacks(int maxWidth) {
        this.maxWidth = maxWidth;
    }

    public void clear(boolean sceneHasPanels) {
        if (sceneHasPanels && counts.length == 0) {
            faces = new int[maxWidth * Ray.MAX_PANELS];
            counts = new int[maxWidth];
        }
        if (hasAny) {
            Arrays.fill(counts, 0);
            hasAny = false;
        }
    }

    /** Records the next panel of a column's ray, unless the column has as many as it can show. */
    public void add(int column, int face) {
        if (counts[column] < Ray.MAX_PANELS) {
            faces[column * Ray.MAX_PANELS + counts[column]++] = face;
            hasAny = true;
        }
    }

    boolean areEqual(int column, int other) {
        int first = column * Ray.MAX_PANELS;
        int otherFirst = other * Ray.MAX_PANELS;
        return !hasAny
                || Arrays.equals(faces, first, first + counts[column], faces, otherFirst, otherFirst + counts[other]);
    }

    /** Gives a column's panels to each later column before {@code end}. */
    void copyToRight(int column, int end) {
        for (int target = column + 1; hasAny && target < end; target++) {
            counts[target] = counts[column];
            System.arraycopy(faces, column * Ray.MAX_PANELS, faces, target * Ray.MAX_PANELS, counts[column]);
        }
    }

    /** Returns true if any column of this frame has had a panel. Only then may a column's stack be read. */
    public boolean hasAny() {
        return hasAny;
    }

    public int maxWidth() {
        return maxWidth;
    }

    public boolean isEmpty(int column) {
        return counts[column] == 0;
    }

    /** Returns the {@code Face} of a column's farthest panel. */
    public int farthest(int column) {
        return faces[column * Ray.MAX_PANELS + counts[column] - 1];
    }

    public void removeFarthest(int column) {
        counts[column]--;
    }
}
