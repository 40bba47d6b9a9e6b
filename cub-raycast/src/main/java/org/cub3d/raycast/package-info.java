/**
 * A headless raycasting engine: a {@link org.cub3d.raycast.World} holds what moves, and a
 * {@link org.cub3d.raycast.Renderer} draws it into an {@code int[]}. It opens no window or file, and reads no clock.
 *
 * <p><b>Axes and units.</b> Lengths are in cells. x grows east and y south, and the cell in column c, row r covers
 * [c, c+1) by [r, r+1). Walls are 1 high and the eye is at 0.5. Angles are compass degrees: 0 is north and 90 east.
 * Pixels are {@code 0xFFRRGGBB}, row by row from the top left.
 *
 * <p><b>Allocation.</b> Only making an object allocates, and outgrowing one: a wider frame, a larger scene or more
 * sprites or doors than it has held before.
 *
 * <p><b>Threads.</b> No object locks. Any number of threads may read one world at once, each with its own renderer,
 * camera, frame or hit, as long as none changes the world meanwhile.
 *
 * <p>Nothing takes or returns null unless it says so, and a number that is not finite is refused with
 * {@link java.lang.IllegalArgumentException}.
 */
@NullMarked
package org.cub3d.raycast;

import org.jspecify.annotations.NullMarked;
