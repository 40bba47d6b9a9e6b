/**
 * What all threads need to know about the current frame: the camera, and the arrays to draw into. These objects are set
 * up before the threads start, and their fields do not change until the next frame.
 */
@NullMarked
package org.cub3d.raycast.paint.view;

import org.jspecify.annotations.NullMarked;
