/** The maps, textures and poses that the benchmarks draw. */
@NullMarked
package org.cub3d.bench.workload;

import org.jspecify.annotations.NullMarked;
