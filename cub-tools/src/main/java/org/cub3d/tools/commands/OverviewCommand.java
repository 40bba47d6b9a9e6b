package org.cub3d.tools.commands;

import org.cub3d.format.CubReader;
import org.cub3d.format.Overview;
import org.cub3d.format.Report;
import org.cub3d.tools.common.CommandException;
import org.cub3d.tools.common.CommonOptions;
import org.cub3d.tools.common.Converters;
import org.cub3d.tools.common.MapFile;
import org.cub3d.tools.common.Pose;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code overview} command, which draws a map from above. */
@Command(
        name = "overview",
        customSynopsis = "cub3D overview MAP.cub -o OUT.png [--pose X,Y,HEADING] [OPTIONS]",
        description = "Draws a map from above, with each problem marked. The map need not be valid.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class OverviewCommand implements Runnable {
    private static final int MAX_FIELD_OF_VIEW = 179;
    private static final int MAX_RAYS = 1000;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP.cub", description = "The map to draw.")
    String mapName;

    @Mixin
    PngOutputOption output;

    @Option(
            names = "--pose",
            paramLabel = "X,Y,HEADING",
            converter = Converters.ToPose.class,
            description = "Draw the rays of a camera at this pose. " + Pose.HELP)
    @Nullable
    Pose pose;

    @Option(
            names = "--fov",
            paramLabel = "DEGREES",
            description = "The angle that the rays cover, from 1 to 179. The default is 83.")
    double fieldOfView = 83;

    @Option(
            names = "--rays",
            paramLabel = "N",
            description = "How many rays to draw, from 1 to 1000. The default is 25.")
    int rays = 25;

    @Option(names = "--text-only", description = "Do not open textures or linked levels.")
    boolean textOnly;

    @Mixin
    CommonOptions options;

    @Override
    public void run() {
        CommandLine command = spec.commandLine();
        output.requirePng(command);
        boolean isFieldOfViewValid = fieldOfView >= 1 && fieldOfView <= MAX_FIELD_OF_VIEW;
        if (!isFieldOfViewValid || rays < 1 || rays > MAX_RAYS) {
            throw new ParameterException(
                    command,
                    "--fov must be from 1 to " + MAX_FIELD_OF_VIEW + ", and --rays from 1 to " + MAX_RAYS + ".");
        }
        // Otherwise AWT connects to the display, and fails if DISPLAY names one that no longer exists.
        System.getProperties().putIfAbsent("java.awt.headless", "true");
        CubReader reader = textOnly ? options.reader(command).textOnly() : options.reader(command);
        Overview overview = reader.overview(MapFile.pathOf(mapName));
        if (!overview.hasMap()) {
            throw new CommandException(Report.plain(overview.result()) + "There is no map to draw.");
        }
        if (pose != null) {
            overview = withRays(overview, pose);
        }
        output.write(overview.toPng());
        command.getOut().print(Report.plain(overview.result()));
    }

    private Overview withRays(Overview overview, Pose from) {
        try {
            return overview.withRays(from.x(), from.y(), from.heading(), fieldOfView, rays);
        } catch (IllegalArgumentException e) {
            throw from.blockedError(); // The other arguments have been checked already.
        }
    }
}
