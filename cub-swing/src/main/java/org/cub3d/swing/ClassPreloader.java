package org.cub3d.swing;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import org.cub3d.format.Cub;
import org.cub3d.format.Result;
import org.cub3d.swing.cli.Cli;
import org.cub3d.swing.view.KeyMap;
import org.cub3d.swing.window.Campaign;
import org.cub3d.swing.window.GameWindow;

/**
 * A training run for Java's class data sharing. It loads the classes that checking and playing need, without showing
 * anything. The {@code cub3D} launcher saves those classes in an archive, which makes later runs start faster.
 */
public final class ClassPreloader {
    private ClassPreloader() {}

    /** The only argument is the path of the {@code maps} folder. */
    public static void main(String[] args) {
        String maps = args[0];
        PrintWriter discard = new PrintWriter(Writer.nullWriter());
        Cli.run(new String[] {"check", maps}, discard, discard);
        Cli.run(new String[] {"check", "--format=json", maps}, discard, discard);
        try {
            Result demo = Cub.read(Path.of(maps, "demo.cub"));
            GameWindow.preloadClasses(new Campaign(demo, KeyMap.DEFAULT, Result::textures, message -> {}));
        } finally {
            System.exit(0); // Succeeds even with no display: the classes loaded so far are still worth archiving.
        }
    }
}
