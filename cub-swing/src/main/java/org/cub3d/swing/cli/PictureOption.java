package org.cub3d.swing.cli;

import java.io.IOException;
import java.util.Locale;
import org.cub3d.format.AtomicFile;
import org.cub3d.format.Report;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** Where a picture goes. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PictureOption {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png",
            description = "The picture to write, or to replace.")
    String name;

    void requirePng(CommandLine command) {
        if (!name.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new ParameterException(command, "The picture's name must end in .png, and '" + name + "' does not.");
        }
    }

    void write(byte[] png) {
        try {
            AtomicFile.replace(MapFile.pathOf(name), png);
        } catch (IOException e) {
            throw new Failure("Cannot write " + Report.escape(name + ": " + e.getMessage()) + ".", e);
        }
    }
}
