package org.cub3d.raycast.paint.pixel;

/**
 * The renderer's inner loops, where most of a frame's time goes. They know nothing of the world or the camera. There
 * are two implementations, {@link ScalarLoops} and {@code VectorLoops}, which write exactly the same pixels. Neither
 * has any changing state, so all threads share them.
 */
public interface PixelLoops {
    /** The most pixels that a vector may hold. Arrays that are read a vector at a time have this much room to spare. */
    int MAX_LANES = 16;

    /**
     * Draws the part of a wall that lies in a strip. It may drop columns that the wall no longer reaches from the run.
     */
    void drawWall(WallRun wall, Strip strip);

    /**
     * Draws a run of floor and ceiling in one row pair of a strip. It may also draw over later columns of the strip,
     * and over earlier ones if the run is within {@link #MAX_LANES} columns of the strip's end.
     */
    void drawGround(GroundRun ground, Strip strip, int rowPair);

    /**
     * Copies some ground from two buffers to a row pair of a strip, and adds light and fog. It may change the buffers,
     * and may also draw over later columns of the strip.
     */
    void lightGround(LightRamps ramps, int[] upperRow, int[] lowerRow, Strip strip, int rowPair);

    /** Draws a patch of a box's upright face, or blends one of a panel over the frame. It writes no other pixel. */
    void drawFace(FaceRun face);

    /** Draws a span of a floor, a ceiling or a top in a level with heights, and no other pixel. */
    void drawPlane(PlaneSpan span);

    /** Alpha-blends some columns of a row of translucent pixels over the row of the frame that starts at an index. */
    void blend(int[] row, int[] pixels, int rowStart, int from, int to);

    /** Returns the number of pixels in a vector, which is 1 for the scalar loops. */
    int lanes();

    /** Returns the time that {@link #drawWall} takes for each pixel, as a multiple of the scalar loops' time. */
    double wallCost(boolean hasFogOrLight);
}
