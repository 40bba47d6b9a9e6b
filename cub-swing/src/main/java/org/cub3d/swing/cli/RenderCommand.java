package org.cub3d.swing.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.cub3d.format.Size;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.cub3d.swing.window.Picture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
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

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png",
            description = "The picture to write, or to replace.")
    String output;

    @Option(
            names = "--pose",
            paramLabel = "X,Y,HEADING",
            converter = Converters.ToPose.class,
            description = "In cells from the map's top left corner, and compass degrees. The default is the spawn.")
    @Nullable
    Camera pose;

    @Mixin
    ViewOptions view;

    @Mixin
    CommonOptions options;

    @Override
    public Integer call() {
        CommandLine command = spec.commandLine();
        if (!output.toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new ParameterException(
                    command, "The picture's name must end in .png, and '" + output + "' does not.");
        }
        Camera camera = view.camera(command);
        Result map = MapFiles.load(options.reader(command), mapName, options.logger());
        World world = World.of(map.orElseThrow());
        place(camera, map, world);
        Size size = view.size(world.scene());
        Picture picture = new Picture(size.width(), size.height());
        try (Renderer renderer = Renderer.of(world, view.textures(map))) {
            renderer.render(camera, picture.frame());
        }
        write(picture.toPng(), MapFiles.pathOf(output));
        MapFiles.printWarnings(map, command.getErr());
        return ExitCode.OK;
    }

    private void place(Camera camera, Result map, World world) {
        Camera from = pose == null ? Camera.at(world.scene().spawn()) : pose;
        int border = pose == null ? 0 : map.addedBorder();
        camera.place(from.x() + border, from.y() + border, from.heading());
        if (!world.isClear(camera.x(), camera.y())) {
            throw new Failure("The pose " + from.x() + "," + from.y() + " is in a wall, in a door or outside the map."
                    + " The centre of the cell in column c, row r is c+0.5,r+0.5, counting from 0.");
        }
    }

    private void write(byte[] png, Path file) {
        String cannot = "Cannot write " + Report.escape(output) + ": ";
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new Failure(cannot + "it is not a regular file.");
        }
        try {
            Files.write(file, png);
        } catch (NoSuchFileException e) {
            throw new Failure(cannot + "its folder does not exist.", e);
        } catch (AccessDeniedException e) {
            throw new Failure(cannot + "permission denied.", e);
        } catch (IOException e) {
            throw new Failure(cannot + Report.escape(String.valueOf(e.getMessage())), e);
        }
    }
}
