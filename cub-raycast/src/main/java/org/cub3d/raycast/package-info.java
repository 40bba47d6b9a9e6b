/**
 * A headless raycasting engine. A {@link org.cub3d.raycast.World} holds the state of a level, and a
 * {@link org.cub3d.raycast.Renderer} draws it into an {@code int[]}. The engine opens no window or file, and no result
 * depends on a clock.
 *
 * <p><b>Axes and units.</b> Lengths are measured in cells of the map. x increases to the east and y to the south, so
 * the cell in column c and row r covers [c, c+1) by [r, r+1). Walls are 1 cell high, and the eye is at a height of 0.5.
 * A heading is an angle in compass degrees: 0 is north and 90 is east. Pixels are {@code 0xFFRRGGBB}, stored row by row
 * from the top left.
 *
 * <p><b>Allocation.</b> The engine allocates memory only when you create an object, or when an object has to grow: for
 * a wider frame, a larger scene, or more sprites or doors than it has held before.
 *
 * <p><b>Threads.</b> Nothing is synchronised. Any number of threads may read one world at the same time, provided that
 * each has its own renderer, camera, frame or hit, and that no thread changes the world meanwhile.
 *
 * <p><b>Arguments.</b> No method accepts or returns null unless it says so. Passing NaN or an infinity throws
 * {@link java.lang.IllegalArgumentException}.
 *
 * @since 0.1.0
 */
@NullMarked
package org.cub3d.raycast;

import org.jspecify.annotations.NullMarked;
