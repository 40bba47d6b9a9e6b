package org.cub3d.raycast.paint.wall;

import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.view.Occluders;
import org.cub3d.raycast.paint.view.Windows;

/**
 * The wall or door that each column of a band shows, in arrays indexed by the column of the frame. {@link FaceFinder}
 * writes the faces, and {@link WallProjector} writes the other arrays. The painters only read them.
 */
public final class WallColumns implements Occluders {
    /** The {@link Face} that the column's ray hit. */
    final int[] faces;

    final double[] depths;

    /** How many row pairs the wall covers. */
    final int[] rowPairCounts;

    /** The column of the texture that the column shows, counting across all its animation frames. */
    final int[] texelXs;

    /** The index, in the wall texture's array, of the texel that the column shows on the horizon. */
    final int[] texelStarts;

    /** How many texels half a pixel covers vertically, in fixed point. */
    final int[] texelSteps;

    /** The wall's {@linkplain FogVisibility#visibility visibility}. It is filled in only when there is fog or light. */
    final int[] visibilities;

    /** The wall's {@code Tint}. It is filled in only when there is light. */
    final int[] tints;

    private final Windows visibleRows = new Windows(1);
    private int from;
    private int to;

    public WallColumns(int maxWidth) {
        faces = new int[maxWidth];
        depths = new double[maxWidth];
        rowPairCounts = new int[maxWidth];
        texelXs = new int[maxWidth];
        texelStarts = new int[maxWidth];
        texelSteps = new int[maxWidth];
        visibilities = new int[maxWidth];
        tints = new int[maxWidth];
    }

    /** Sets which columns of the frame the band has. */
    public void setRange(int firstColumn, int endColumn) {
        from = firstColumn;
        to = endColumn;
    }

    /** Returns the band's first column. */
    public int from() {
        return from;
    }

    /** Returns the column after the band's last. */
    public int to() {
        return to;
    }

    /** Returns the width of the widest frame that the arrays can hold. */
    public int maxWidth() {
        return faces.length;
    }

    public int face(int column) {
        return faces[column];
    }

    public double depth(int column) {
        return depths[column];
    }

    /** Returns true if a column's wall reaches as far from the horizon as a row pair. */
    public boolean covers(int column, int rowPair) {
        return rowPair < rowPairCounts[column];
    }

    @Override
    public Windows visibleRows(int column, double depth, int top, int bottom) {
        return visibleRows.open(top, depth < depths[column] ? bottom : top);
    }
}
