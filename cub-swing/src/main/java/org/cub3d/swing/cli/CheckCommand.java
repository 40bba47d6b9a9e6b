package org.cub3d.swing.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.cub3d.format.CubReader;
import org.cub3d.format.Result;
import org.cub3d.format.TextureResolver;
import org.slf4j.Logger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        customSynopsis = "cub3D check PATH... [OPTIONS]",
        description = "Validates maps, and says where each fault is and how to mend it.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CheckCommand implements Callable<Integer> {

    @Spec
    CommandSpec spec;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "Files, folders to search for .cub files, or - for standard input.")
    List<String> paths;

    @Option(
            names = "--stdin-name",
            paramLabel = "NAME",
            description = "The name of the map that - reads. Its textures are sought from there.")
    String stdinName = "stdin.cub";

    @Mixin
    CheckOptions options;

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        CubReader reader = options.reader(command);
        Reporter reporter = new Reporter(options.format, command.getOut(), command.getErr());
        Logger log = options.common.logger();
        List<Supplier<Result>> readings = new ArrayList<>();
        for (String path : paths) {
            if (path.equals("-")) {
                Path folder = MapFile.pathOf(stdinName).toAbsolutePath().getParent();
                Result buffer = (options.textOnly || folder == null
                                ? reader
                                : reader.resolver(TextureResolver.searching(folder)))
                        .read(stdinName, System.in);
                readings.add(() -> buffer);
            } else {
                reporter.mapsIn(path).forEach(file -> readings.add(() -> file.read(reader, log)));
            }
        }
        ReadAhead.forEach(readings, reporter::add);
        return reporter.finish("");
    }
}
