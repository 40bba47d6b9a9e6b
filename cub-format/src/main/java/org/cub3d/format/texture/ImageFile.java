package org.cub3d.format.texture;

import java.io.IOException;
import org.cub3d.format.image.ImageException;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.image.Pixels;
import org.cub3d.format.recovery.PathGuess;
import org.jspecify.annotations.Nullable;

/**
 * The result of trying to load one path. If the path does not open and a similar one does, the last three components
 * describe that other file.
 *
 * @param openError why the path does not open, or null if it does
 * @param guess the path that was opened instead, if any
 * @param format the format, judged by the file's content
 * @param decodeError why the file could not be decoded, if it could not
 */
public record ImageFile(
        @Nullable IOException openError,
        @Nullable PathGuess guess,
        @Nullable ImageFormat format,
        @Nullable ImageException decodeError,
        @Nullable Pixels pixels) {
    /** Stands for a path that no attempt was made to open. */
    static final ImageFile UNOPENED = new ImageFile(null, null, null, null, null);

    /** Returns whether the path opened and decoded, just as it was written. */
    public boolean isUsable() {
        return openError == null && pixels != null;
    }
}
