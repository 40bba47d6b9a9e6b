/**
 * The {@code playtest} command, which is not public API. {@link org.cub3d.tools.playtest.Playtest} runs the checks. The
 * classes here play the tested program, those in {@code x11} reach its window, and those in {@code judge} decide what
 * a picture shows.
 */
@NullMarked
package org.cub3d.tools.playtest;

import org.jspecify.annotations.NullMarked;
