package org.cub3d.swing;

import org.cub3d.tools.commands.Cli;

/** The entry point of {@code cub3d.jar}. It plays a map, and hands every other command to cub-tools. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        Cli.runAndExit(new PlayCommand(), args);
    }
}
