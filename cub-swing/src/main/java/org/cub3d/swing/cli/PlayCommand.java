package org.cub3d.swing.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.cub3d.format.Size;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.cub3d.swing.window.Game;
import org.cub3d.swing.window.GameWindow;
import org.cub3d.swing.window.NoDisplayException;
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
        name = "cub3D",
        customSynopsis = {
            "cub3D MAP.cub [OPTIONS]",
            "       cub3D check PATH... [OPTIONS]",
            "       cub3D render MAP.cub -o OUT.png [OPTIONS]"
        },
        description = "Plays a .cub map. In the game, F1 shows the controls.",
        subcommands = {CheckCommand.class, RenderCommand.class},
        mixinStandardHelpOptions = true,
        versionProvider = Version.class,
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PlayCommand implements Callable<Integer> {
    /** Painting is bound by memory, so more threads than this gain little. */
    private static final int MOST_USEFUL_THREADS = 4;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP.cub", description = "The map to play.")
    List<String> maps = new ArrayList<>();

    @Mixin
    ViewOptions view;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads draw. The default is one for each processor, up to 4.")
    int threads = Math.min(MOST_USEFUL_THREADS, Runtime.getRuntime().availableProcessors());

    @Mixin
    CommonOptions options;

    @Override
    public Integer call() throws InterruptedException {
        CommandLine command = spec.commandLine();
        if (maps.size() != 1) {
            throw new ParameterException(
                    command,
                    maps.isEmpty()
                            ? "Name a map to play."
                            : "Name one map to play, not " + String.join(" and ", maps) + ".");
        }
        if (threads < 1 || threads > Renderer.MAX_THREADS) {
            throw new ParameterException(command, "--threads must be from 1 to " + Renderer.MAX_THREADS + ".");
        }
        Camera camera = view.camera(command);
        Result map = MapFiles.load(options.reader(command), maps.get(0), options.logger());
        World world = World.of(map.orElseThrow());
        try (Renderer renderer = Renderer.of(world, view.textures(map), threads)) {
            GameWindow window = open(new Game(world, renderer, camera), view.size(world.scene()));
            MapFiles.printWarnings(map, command.getErr());
            window.playUntilClosed();
        }
        command.getOut().println("Thanks for playing cub3D. Goodbye!");
        return ExitCode.OK;
    }

    private GameWindow open(Game game, Size size) throws InterruptedException {
        String name = Report.escape(maps.get(0));
        try {
            return GameWindow.open(game, name, size, spec.commandLine().getOut()::println, options.logger());
        } catch (NoDisplayException e) {
            throw new Failure(
                    "There is no display to play on, or this Java is a headless one. To get a picture instead, run:\n"
                            + "  cub3D render " + name + " -o view.png",
                    e);
        }
    }
}
