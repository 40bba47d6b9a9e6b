package org.cub3d.swing.cli;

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
import org.cub3d.swing.window.Screenshots;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "render",
        customSynopsis = "cub3D render MAP.cub -o OUT.png [OPTIONS]",
        description = "Writes one view of a map as a PNG. Needs no display.",
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class RenderCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP.cub", description = "The map to draw.")
    String mapName;

    @Mixin
    PictureOption output;

    @Mixin
    ViewOptions view;

    @Mixin
    CommonOptions options;

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        output.requirePng(command);
        view.requireValid(command);
        Result map = MapFile.named(mapName).load(options.reader(command));
        World world = World.of(map.orElseThrow());
        Size size = view.size(world.scene());
        Camera camera = view.aim(Camera.at(world.scene().spawn()), size, command);
        if (view.pose != null) {
            Pose pose = view.pose.inSceneOf(map);
            if (!world.isClear(pose.x(), pose.y())) {
                throw view.pose.isBlocked();
            }
            camera.place(pose.x(), pose.y(), pose.heading());
        }
        BufferedImage image = new BufferedImage(size.width(), size.height(), BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        try (Renderer renderer = Renderer.of(world, view.textures(map), view.look(Look.PLAIN), 1)) {
            renderer.render(camera, Frame.wrap(pixels, size.width(), size.height()));
        }
        output.write(Screenshots.toPng(image));
        MapFile.printWarnings(map, command.getErr(), options.logger());
        return ExitCode.OK;
    }
}
