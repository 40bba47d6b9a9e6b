package org.cub3d.tools.commands;

import java.io.IOException;
import java.util.Locale;
import org.cub3d.tools.common.CommandException;
import org.cub3d.tools.common.MapFile;
import org.cub3d.tools.output.AtomicFile;
import org.cub3d.tools.output.SafeText;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The {@code --output} option of the commands that write a PNG file. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PngOutputOption {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png",
            description = "The PNG file to write. An existing file is replaced.")
    String name;

    void requirePng(CommandLine command) {
        if (!name.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new ParameterException(
                    command, "The output file's name must end in .png, and '" + name + "' does not.");
        }
    }

    void write(byte[] png) {
        try {
            AtomicFile.replace(MapFile.pathOf(name), png);
        } catch (IOException e) {
            throw new CommandException("Cannot write " + SafeText.escape(name + ": " + e.getMessage()) + ".", e);
        }
    }
}
