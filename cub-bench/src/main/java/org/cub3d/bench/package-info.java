/**
 * {@link org.cub3d.bench.Headline} prints the published tables, by timing the benchmarks in turns. Nothing in this
 * module is API.
 */
@NullMarked
package org.cub3d.bench;

import org.jspecify.annotations.NullMarked;
