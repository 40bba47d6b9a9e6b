package org.cub3d.format.texture;

import java.io.IOException;
import org.cub3d.format.image.ImageException;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.image.Pixels;
import org.jspecify.annotations.Nullable;

/**
 * What came of opening one path.
 *
 * @param missing why the path itself does not open
 * @param repair the path that was opened instead
 * @param format going by the content
 * @param unusable why what was opened gives no pixels
 */
public record ImageFile(
        @Nullable IOException missing,
        @Nullable PathRepair repair,
        @Nullable ImageFormat format,
        @Nullable ImageException unusable,
        @Nullable Pixels pixels) {
    static final ImageFile UNOPENED = new ImageFile(null, null, null, null, null);
}
