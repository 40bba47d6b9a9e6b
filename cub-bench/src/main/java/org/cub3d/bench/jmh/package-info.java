/** The JMH benchmarks. */
@NullMarked
package org.cub3d.bench.jmh;

import org.jspecify.annotations.NullMarked;
