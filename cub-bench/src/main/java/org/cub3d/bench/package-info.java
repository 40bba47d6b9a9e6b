/** JMH benchmarks, and the baselines that they compare with. Not API. */
@NullMarked
package org.cub3d.bench;

import org.jspecify.annotations.NullMarked;
