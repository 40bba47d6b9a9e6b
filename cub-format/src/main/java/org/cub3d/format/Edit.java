package org.cub3d.format;

/**
 * Text to put in place of a range of the file.
 *
 * @param start the first character to go
 * @param end exclusive; the same as the start for an insertion
 * @param text may be empty, and may hold line endings
 */
public record Edit(Position start, Position end, String text) {}
