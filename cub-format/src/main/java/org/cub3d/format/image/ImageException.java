package org.cub3d.format.image;

import java.io.IOException;
import org.cub3d.format.limits.Heap;

/**
 * Thrown when an image is damaged or too large. A map can name any file as a texture, so the message never quotes a
 * file's content unless the file is known to be an image.
 */
public final class ImageException extends IOException {
    private static final long serialVersionUID = 1L;
    private static final int MIB = 1 << 20;

    private final String help;
    private final boolean tooLarge;

    ImageException(String message) {
        this(message, "fix the image, or export it again");
    }

    ImageException(String message, String help) {
        this(message, help, false);
    }

    private ImageException(String message, String help, boolean tooLarge) {
        super(message);
        this.help = help;
        this.tooLarge = tooLarge;
    }

    static ImageException damaged(ImageFormat format) {
        return new ImageException("it is damaged, cut short or not a " + format + " image");
    }

    public static ImageException tooLarge(String message) {
        return new ImageException(message, "scale the image down", true);
    }

    public static ImageException fileTooLarge() {
        return tooLarge("it is over the limit of " + ImageFormat.MAX_BYTES / MIB + " MiB");
    }

    /** Runs some work on an image, and throws an {@code ImageException} if it runs out of memory. */
    public static <T> T ifOutOfMemory(Heap.Work<T, IOException> work) throws IOException {
        return Heap.runOrElse(work, () -> {
            throw outOfMemory();
        });
    }

    private static ImageException outOfMemory() {
        return new ImageException(
                "it does not fit in Java's heap of " + Runtime.getRuntime().maxMemory() / MIB + " MiB of memory",
                "scale the images down, or give Java more memory with -Xmx",
                true);
    }

    /** Returns what the user can do about the problem, for the {@code help} line of a diagnostic. */
    public String help() {
        return help;
    }

    /** Returns true if the image exceeds a limit, and false if it is damaged. */
    public boolean isTooLarge() {
        return tooLarge;
    }
}
