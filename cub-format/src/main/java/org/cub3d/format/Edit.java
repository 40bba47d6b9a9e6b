package org.cub3d.format;

/**
 * One change to a file: a range of its text is replaced with other text.
 *
 * @param start the position of the first character that is replaced
 * @param end the position just after the last character that is replaced; equal to {@code start} for an insertion
 * @param text the replacement, which is empty for a deletion and may contain line endings
 * @since 0.2.0
 */
public record Edit(Position start, Position end, String text) {}
