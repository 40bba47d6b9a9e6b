package org.cub3d.tools.commands;

import org.cub3d.format.CubReader;
import org.cub3d.tools.common.CommonOptions;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that {@code check} and {@code fix} share. */
final class CheckOptions {
    @Option(
            names = "--text-only",
            description = "Do not open textures or linked levels, and skip the rules about them.")
    boolean textOnly;

    @Option(
            names = "--format",
            paramLabel = "NAME",
            description = "The report format: text (the default), json, github or sarif.")
    Reporter.Format format = Reporter.Format.TEXT;

    @Mixin
    CommonOptions common = new CommonOptions();

    CubReader reader(CommandLine command) {
        return textOnly ? common.reader(command).textOnly() : common.reader(command);
    }
}
