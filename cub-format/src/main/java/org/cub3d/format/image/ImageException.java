package org.cub3d.format.image;

import java.io.IOException;

/** An image that cannot be used. The message never quotes a file that has not proved to be an image. */
public final class ImageException extends IOException {
    private static final long serialVersionUID = 1L;

    private final String help;
    private final boolean tooLarge;

    ImageException(String message) {
        this(message, "mend the image, or export it again");
    }

    ImageException(String message, String help) {
        this(message, help, false);
    }

    private ImageException(String message, String help, boolean tooLarge) {
        super(message);
        this.help = help;
        this.tooLarge = tooLarge;
    }

    public static ImageException tooLarge(String message) {
        return new ImageException(message, "scale the image down", true);
    }

    public static ImageException fileTooLarge() {
        return tooLarge("it is over the limit of " + (ImageFormat.MAX_BYTES >> 20) + " MiB");
    }

    public static ImageException outOfMemory() {
        return new ImageException(
                "it does not fit in Java's heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MiB of memory",
                "scale the images down, or give Java more with -Xmx",
                true);
    }

    public String help() {
        return help;
    }

    /** Whether the image is past a limit, rather than damaged. */
    public boolean isTooLarge() {
        return tooLarge;
    }
}
