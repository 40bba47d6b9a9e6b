package org.cub3d.swing;

import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import org.cub3d.format.Cub;
import org.cub3d.format.Result;
import org.cub3d.swing.cli.Cli;
import org.cub3d.swing.window.Campaign;
import org.cub3d.swing.window.GameWindow;

/**
 * Loads the classes that checking and playing need, and shows nothing. The launcher archives them for a quick start.
 */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes the {@code maps} folder. */
    public static void main(String[] args) {
        PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
        Cli.run(new String[] {"check", args[0]}, nowhere, nowhere);
        Cli.run(new String[] {"check", "--format=json", args[0]}, nowhere, nowhere);
        try {
            GameWindow.rehearse(new Campaign(Cub.read(Path.of(args[0], "demo.cub")), Result::textures, message -> {}));
        } finally {
            System.exit(0); // With no display, the classes loaded so far will do.
        }
    }
}
