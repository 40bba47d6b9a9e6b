/** Turns a checked file into a complete, closed scene, and a scene back into text. This package is not API. */
@NullMarked
package org.cub3d.format.scene;

import org.jspecify.annotations.NullMarked;
