/**
 * The renderer. This package and its sub-packages are not public API. Start reading at {@code FlatBand}, which lists
 * the steps of a frame, and go on to {@code BoxBand}, which does the same for heights. docs/renderer.md explains how
 * they differ from a plain raycaster.
 *
 * <p>The sub-packages are listed here from the top down. Each uses only those below it.
 *
 * <ul>
 *   <li>{@code sprite} finds the visible sprites, sorts them and paints them, together with bars and see-through doors.
 *   <li>{@code box} finds and paints the surfaces of a level with heights.
 *   <li>{@code ground} paints the floor, the ceiling and the sky.
 *   <li>{@code wall} casts the rays, then projects and paints walls and doors.
 *   <li>{@code light} computes the light in each cell.
 *   <li>{@code view} holds the camera and the output arrays of the current frame.
 *   <li>{@code texture} converts textures, in advance, to the layouts that the painters read.
 *   <li>{@code vector} has the inner loops on the Vector API. {@code VectorLoader} loads it only if the JVM has that
 *       API.
 *   <li>{@code pixel} has the interface of the inner loops, their scalar version, and the arithmetic on colours.
 * </ul>
 *
 * <p>These terms are used throughout:
 *
 * <ul>
 *   <li>A <em>row</em> and a <em>column</em> are a horizontal and a vertical line of pixels in the frame. A
 *       <em>texel</em> is a pixel of a texture.
 *   <li>A <em>row pair</em> is a row below the horizon, together with its mirror image above it. Row pairs are numbered
 *       outward from the horizon.
 *   <li>A <em>band</em> is the range of columns that one thread draws. A <em>strip</em> is a range of row pairs.
 *   <li>A <em>slice</em> is a range of columns that show the same face of a wall.
 *   <li>A <em>piece</em> is the rows of one column that show one surface of a box. A <em>patch</em> is such pieces side
 *       by side, and a <em>span</em> is one row of a patch.
 *   <li>A <em>panel</em> is bars or a see-through door.
 *   <li>A range written {@code from, to} includes {@code from} and excludes {@code to}.
 *   <li>The <em>depth</em> of a point is its distance along the direction in which the camera looks, in cells.
 * </ul>
 */
@NullMarked
package org.cub3d.raycast.paint;

import org.jspecify.annotations.NullMarked;
