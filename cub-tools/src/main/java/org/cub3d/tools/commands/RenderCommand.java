package org.cub3d.tools.commands;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.concurrent.Callable;
import org.cub3d.format.Result;
import org.cub3d.format.Size;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.cub3d.tools.common.CommonOptions;
import org.cub3d.tools.common.MapFile;
import org.cub3d.tools.common.Pose;
import org.cub3d.tools.common.ViewOptions;
import org.cub3d.tools.output.Png;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The {@code render} command, which saves one first-person view of a map. */
@Command(
        name = "render",
        customSynopsis = "cub3D render MAP.cub -o OUT.png [OPTIONS]",
        description = "Saves one first-person view of a map as a PNG file. Works without a display.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RenderCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP.cub", description = "The map to draw.")
    String mapName;

    @Mixin
    PngOutputOption output;

    @Mixin
    ViewOptions viewOptions;

    @Mixin
    CommonOptions options;

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        output.requirePng(command);
        viewOptions.requireValid(command);
        Result map = MapFile.named(mapName).readValid(options.reader(command));
        World world = World.of(map.orElseThrow());
        Size size = viewOptions.size(world.scene());
        Camera camera = Camera.at(world.scene().spawn());
        viewOptions.applyTo(camera, size, command);
        if (viewOptions.pose != null) {
            place(camera, viewOptions.pose, map, world);
        }

        BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        try (Renderer renderer = Renderer.builder(world, viewOptions.textures(map))
                .look(viewOptions.look(Look.PLAIN))
                .build()) {
            renderer.render(camera, Frame.wrap(pixels, size.width(), size.height()));
        }
        output.write(Png.encode(image));
        MapFile.printWarnings(map, command.getErr(), options.logger());
        return ExitCode.OK;
    }

    private static void place(Camera camera, Pose pose, Result map, World world) {
        double x = map.toSceneCoordinate(pose.x());
        double y = map.toSceneCoordinate(pose.y());
        if (!world.isClear(x, y)) {
            throw pose.blockedError();
        }
        camera.place(x, y, pose.heading());
    }
}
