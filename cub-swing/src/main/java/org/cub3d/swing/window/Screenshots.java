package org.cub3d.swing.window;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;

/** Saves the screenshots that the player takes. */
final class Screenshots {
    private Screenshots() {}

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
