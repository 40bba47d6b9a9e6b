/**
 * The benchmarks, and the simple renderers that they compare the engine with. This package is not API.
 *
 * <ul>
 *   <li>{@link PlainRenderer} is a whole raycaster in one file. Read it first if you are here to learn.
 *   <li>Each class whose name ends in {@code Benchmark} is a JMH benchmark.
 *   <li>{@link Headline} prints the tables of docs/performance.md.
 *   <li>{@link Halls}, {@link GeneratedMaps}, {@link GeneratedTextures} and {@link Poses} make what is drawn. Their
 *       random numbers have fixed seeds, so every run draws the same frames.
 * </ul>
 */
@NullMarked
package org.cub3d.bench;

import org.jspecify.annotations.NullMarked;
