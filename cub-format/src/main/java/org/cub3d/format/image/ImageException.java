package org.cub3d.format.image;

import java.io.IOException;

/** An image that cannot be used. The message never quotes a file that has not proved to be an image. */
public final class ImageException extends IOException {
    private static final long serialVersionUID = 1L;

    private final boolean tooLarge;

    ImageException(String message) {
        this(message, false);
    }

    private ImageException(String message, boolean tooLarge) {
        super(message);
        this.tooLarge = tooLarge;
    }

    static ImageException tooLarge(String message) {
        return new ImageException(message, true);
    }

    /** Whether the image is past a limit, rather than damaged. */
    public boolean isTooLarge() {
        return tooLarge;
    }
}
