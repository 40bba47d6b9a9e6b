package org.cub3d.format;

/**
 * A closed map with its one player.
 *
 * @param addedBorder see {@link Result#addedBorder}
 */
record Level(Grid grid, Spawn spawn, int addedBorder) {}
