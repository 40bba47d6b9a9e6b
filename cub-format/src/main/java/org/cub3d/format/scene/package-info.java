/** A checked file into a whole, closed scene, and a scene into text. Not API. */
@NullMarked
package org.cub3d.format.scene;

import org.jspecify.annotations.NullMarked;
