package org.cub3d.swing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts another JVM with the tests' class path. */
public final class Jvm {
    private Jvm() {}

    public static ProcessBuilder in(Path folder, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path")));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    }
}
