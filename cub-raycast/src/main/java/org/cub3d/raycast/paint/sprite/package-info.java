/**
 * Sprites. {@code VisibleSprites} collects and sorts them, {@code SpritePainter} projects each onto the screen, and
 * {@code SpriteBlitter} writes the pixels.
 */
@NullMarked
package org.cub3d.raycast.paint.sprite;

import org.jspecify.annotations.NullMarked;
