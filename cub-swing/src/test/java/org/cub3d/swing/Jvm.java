package org.cub3d.swing;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Prepares a separate JVM that runs in a folder, with stderr merged into stdout. Its class path is that of the tests,
 * plus the folder.
 */
public final class Jvm {
    private Jvm() {}

    public static ProcessBuilder in(Path folder, String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // These processes are too short-lived to benefit from the optimising compiler or a parallel collector.
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path") + File.pathSeparator + folder));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
    }
}
