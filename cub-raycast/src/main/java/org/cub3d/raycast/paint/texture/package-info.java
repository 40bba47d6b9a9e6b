/**
 * Texture preparation: converting each texture, once, to the memory layout that its painter reads fastest. Start
 * reading at {@link org.cub3d.raycast.paint.texture.TextureTable}.
 */
@NullMarked
package org.cub3d.raycast.paint.texture;

import org.jspecify.annotations.NullMarked;
