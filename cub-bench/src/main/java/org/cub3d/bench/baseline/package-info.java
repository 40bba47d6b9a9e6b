/**
 * Simple renderers to compare the engine with. {@link org.cub3d.bench.baseline.PlainRenderer} is a whole raycaster in
 * one short file.
 */
@NullMarked
package org.cub3d.bench.baseline;

import org.jspecify.annotations.NullMarked;
