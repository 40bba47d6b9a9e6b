package org.cub3d.raycast.paint;

import org.cub3d.format.Fog;
import org.jspecify.annotations.Nullable;

/** Fog. Colours are mixed in 256ths, four channels to a multiplication, so a pixel and its mirror take two. */
final class Haze {
    /** The clearness of what is not in the fog at all. */
    static final int CLEAR = 256;

    private static final long EVERY_OTHER_BYTE = MirroredPixels.EVERY_OTHER_BYTE;
    private static final long HALVES = 0x00800080_00800080L;

    boolean isOn;

    private double thicknessPerCell;
    private long redAndBlue;
    private long alphaAndGreen;

    void use(@Nullable Fog fog) {
        isOn = fog != null;
        if (fog != null) {
            long color = MirroredPixels.of(fog.color(), fog.color());
            thicknessPerCell = CLEAR / fog.distance();
            redAndBlue = color & EVERY_OTHER_BYTE;
            alphaAndGreen = color >>> 8 & EVERY_OTHER_BYTE;
        }
    }

    /** How many 256ths of its own colour a thing keeps at a depth. */
    int clearness(double depth) {
        return isOn ? CLEAR - (int) Math.min(CLEAR, depth * thicknessPerCell + 0.5) : CLEAR;
    }

    long mix(long pair, int clearness) {
        int thickness = CLEAR - clearness;
        long low = (pair & EVERY_OTHER_BYTE) * clearness + redAndBlue * thickness + HALVES;
        long high = (pair >>> 8 & EVERY_OTHER_BYTE) * clearness + alphaAndGreen * thickness + HALVES;
        return (low >>> 8 & EVERY_OTHER_BYTE) | (high & ~EVERY_OTHER_BYTE);
    }

    /** The same for a stretch of pixels at one depth, which keep their alpha. The JIT vectorises this. */
    void mixLine(int[] line, int from, int to, int clearness) {
        int thickness = CLEAR - clearness;
        int addedRedAndBlue = (int) (redAndBlue * thickness + HALVES);
        int addedGreen = (int) (alphaAndGreen * thickness + HALVES) << 16 >>> 8;
        for (int i = from; i < to; i++) {
            int pixel = line[i];
            int mixed = ((pixel & 0xFF00FF) * clearness + addedRedAndBlue & 0xFF00FF00)
                    | ((pixel & 0xFF00) * clearness + addedGreen & 0xFF0000);
            line[i] = (pixel & 0xFF000000) | mixed >>> 8;
        }
    }

    /** The same for walls, each column at its own depth. */
    void mixWalls(Columns columns, int from, int to) {
        mixWalls(columns.lower, columns.clearness, from, to);
        mixWalls(columns.upper, columns.clearness, from, to);
    }

    private void mixWalls(int[] line, int[] clearness, int from, int to) {
        int fogRedAndBlue = (int) redAndBlue;
        int fogGreen = (int) alphaAndGreen & 0xFF;
        for (int i = from; i < to; i++) {
            int thickness = CLEAR - clearness[i];
            int low = (line[i] & 0xFF00FF) * clearness[i] + fogRedAndBlue * thickness + 0x800080;
            int green = ((line[i] >>> 8) & 0xFF) * clearness[i] + fogGreen * thickness + 0x80;
            line[i] = 0xFF000000 | ((low >>> 8) & 0xFF00FF) | (green & 0xFF00);
        }
    }
}
