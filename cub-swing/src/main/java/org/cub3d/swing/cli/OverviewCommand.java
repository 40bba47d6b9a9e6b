package org.cub3d.swing.cli;

import java.util.Objects;
import org.cub3d.format.CubReader;
import org.cub3d.format.Overview;
import org.cub3d.format.Report;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "overview",
        customSynopsis = "cub3D overview MAP.cub -o OUT.png [--pose X,Y,HEADING] [OPTIONS]",
        description = "Draws a map from above, valid or not, with each fault marked.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class OverviewCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP.cub", description = "The map to draw.")
    String mapName;

    @Mixin
    PictureOption output;

    @Option(
            names = "--pose",
            paramLabel = "X,Y,HEADING",
            converter = Converters.ToPose.class,
            description = "Adds the rays of this view. " + Pose.HELP)
    @Nullable
    Pose pose;

    @Option(
            names = "--fov",
            paramLabel = "DEGREES",
            description = "The angle of view, from 1 to 179. The default is 83.")
    double fieldOfView = 83;

    @Option(names = "--rays", paramLabel = "N", description = "From 1 to 1000. The default is 25.")
    int rays = 25;

    @Option(names = "--text-only", description = "Open no texture and no next level.")
    boolean textOnly;

    @Mixin
    CommonOptions options;

    @Override
    public void run() {
        CommandLine command = spec.commandLine();
        output.requirePng(command);
        if (!(fieldOfView >= 1 && fieldOfView <= 179) || rays < 1 || rays > 1000) {
            throw new ParameterException(command, "--fov must be from 1 to 179, and --rays from 1 to 1000.");
        }
        System.getProperties().putIfAbsent("java.awt.headless", "true"); // Or a DISPLAY that is gone would stop it.
        CubReader reader = textOnly ? options.reader(command).textOnly() : options.reader(command);
        Overview overview = reader.overview(MapFile.pathOf(mapName));
        if (!overview.hasMap()) {
            throw new Failure(Report.plain(overview.result()) + "There is no map to draw.");
        }
        try {
            overview =
                    pose == null ? overview : overview.withRays(pose.x(), pose.y(), pose.heading(), fieldOfView, rays);
        } catch (IllegalArgumentException e) {
            throw Objects.requireNonNull(pose).isBlocked();
        }
        output.write(overview.toPng());
        command.getOut().print(Report.plain(overview.result()));
    }
}
