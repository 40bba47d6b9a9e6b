package org.cub3d.raycast.paint.pixel;

/** The scalar loops that add light. Each is kept small, because the JIT compiler does not vectorise a large loop. */
public final class ScalarLight {
    private ScalarLight() {}

    /** Tints the pixels of a row that all have the same light and depth. */
    public static void tint(int[] row, int tint, int fogColor, int visibility, int from, int to) {
        for (int column = from; column < to; column++) {
            row[column] = Tint.apply(row[column], tint, fogColor, visibility);
        }
    }

    static void tintByColumn(int[] row, int[] tints, int fogColor, int[] visibilities, int from, int to) {
        for (int column = from; column < to; column++) {
            row[column] = Tint.apply(row[column], tints[column], fogColor, visibilities[column]);
        }
    }

    static void lightGround(LightRamps ramps, int[] upperRow, int[] lowerRow) {
        lightRow(ramps, upperRow);
        tintGround(lowerRow, ramps.scratch.texelIndices, ramps);
    }

    /** Leaves the tints in the scratch array of indices. */
    static void lightRow(LightRamps ramps, int[] row) {
        int[] tints = ramps.scratch.texelIndices;
        for (int ramp = 0; ramp < ramps.count; ramp++) {
            findTints(ramps, ramp, tints);
        }
        tintGround(row, tints, ramps);
    }

    private static void findTints(LightRamps ramps, int ramp, int[] tints) {
        int[] columnNumbers = ramps.scratch.columnNumbers;
        int[] terms = ramps.terms;
        int first = ramp * LightRamps.TERMS_PER_RAMP;
        int redConstant = terms[first];
        int redLinear = terms[first + 1];
        int redSquare = terms[first + 2];
        int greenConstant = terms[first + 3];
        int greenLinear = terms[first + 4];
        int greenSquare = terms[first + 5];
        int blueConstant = terms[first + 6];
        int blueLinear = terms[first + 7];
        int blueSquare = terms[first + 8];
        int origin = LightRamps.originOf(ramps.bounds[ramp]);
        for (int column = ramps.bounds[ramp], to = ramps.bounds[ramp + 1]; column < to; column++) {
            int t = columnNumbers[column] - origin;
            tints[column] = Tint.of(
                    (redConstant + t * (redLinear + t * redSquare)) >>> LightRamps.FRACTION_BITS,
                    (greenConstant + t * (greenLinear + t * greenSquare)) >>> LightRamps.FRACTION_BITS,
                    (blueConstant + t * (blueLinear + t * blueSquare)) >>> LightRamps.FRACTION_BITS);
        }
    }

    private static void tintGround(int[] row, int[] tints, LightRamps ramps) {
        int fogColor = ramps.fogColor;
        int visibility = ramps.visibility;
        for (int column = ramps.bounds[0], to = ramps.bounds[ramps.count]; column < to; column++) {
            row[column] = Tint.apply(row[column], tints[column], fogColor, visibility);
        }
    }
}
