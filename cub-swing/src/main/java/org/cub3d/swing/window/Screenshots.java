package org.cub3d.swing.window;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Saves screenshots under names that are not taken. */
final class Screenshots {
    private Screenshots() {}

    /** Returns what to tell the player. */
    static String save(byte[] png, Path folder) {
        int number = 1;
        while (true) {
            Path file = folder.resolve("cub3D-" + number + ".png");
            try {
                Files.write(file, png, StandardOpenOption.CREATE_NEW);
                return "Saved " + file.getFileName();
            } catch (FileAlreadyExistsException taken) {
                number++;
            } catch (IOException e) {
                return "Cannot save " + file.getFileName() + " in the working directory";
            }
        }
    }
}
