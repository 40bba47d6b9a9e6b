/**
 * Decodes texture images, and draws the built-in textures. Start at {@link org.cub3d.format.image.ImageFormat}. The
 * text formats (XPM and XPM42) are decoded here, and the binary formats by the JDK's ImageIO. This package is not
 * public API.
 */
@NullMarked
package org.cub3d.format.image;

import org.jspecify.annotations.NullMarked;
