package org.cub3d.swing.window;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Encodes images as PNG, and saves the screenshots that the player takes. */
public final class Screenshots {
    private Screenshots() {}

    public static byte[] toPng(BufferedImage image) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        // With any other kind of stream, ImageIO would write a temporary file.
        try (MemoryCacheImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return png.toByteArray();
    }

    /** Saves a PNG under the first free name, and returns a message for the player that says whether it worked. */
    static String save(byte[] png, Path folder) {
        Path file = Stream.iterate(1, number -> number + 1)
                .map(number -> folder.resolve("cub3D-" + number + ".png"))
                .filter(name -> !Files.exists(name, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
        try {
            Files.write(file, png, StandardOpenOption.CREATE_NEW);
            return "Saved " + file.getFileName();
        } catch (FileAlreadyExistsException e) {
            return save(png, folder); // Another game has just taken that name.
        } catch (IOException e) {
            return "Cannot save " + file.getFileName() + ": the working directory is read-only, full or gone.";
        }
    }
}
