package org.cub3d.tools.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.cub3d.format.CubReader;
import org.cub3d.format.Result;
import org.cub3d.format.TextureResolver;
import org.cub3d.tools.common.MapFile;
import org.slf4j.Logger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code check} command, which validates maps. */
@Command(
        name = "check",
        customSynopsis = "cub3D check PATH... [OPTIONS]",
        description = "Validates maps. Shows where each problem is and how to fix it.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
    private static final String STANDARD_INPUT = "-";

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
            description = "The file name to use for standard input. The search for its textures starts in that folder.")
    String stdinName = "stdin.cub";

    @Mixin
    CheckOptions options;

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        CubReader reader = options.reader(command).batch();
        Reporter reporter = new Reporter(options.format, command.getOut(), command.getErr());
        Logger log = options.common.logger();
        List<Supplier<Result>> reads = new ArrayList<>();
        for (String path : paths) {
            if (path.equals(STANDARD_INPUT)) {
                Result result = readStandardInput(reader);
                reads.add(() -> result);
            } else {
                for (MapFile file : reporter.findMaps(path)) {
                    reads.add(() -> file.read(reader, log));
                }
            }
        }
        ParallelReader.readInOrder(reads, reporter::add);
        return reporter.finish("");
    }

    private Result readStandardInput(CubReader reader) {
        Path folder = MapFile.pathOf(stdinName).toAbsolutePath().getParent();
        if (options.textOnly || folder == null) {
            return reader.read(stdinName, System.in);
        }
        return reader.resolver(TextureResolver.searching(folder)).read(stdinName, System.in);
    }
}
