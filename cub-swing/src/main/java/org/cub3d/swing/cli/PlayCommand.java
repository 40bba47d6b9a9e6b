package org.cub3d.swing.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Renderer;
import org.cub3d.swing.view.KeyMap;
import org.cub3d.swing.window.Campaign;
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
        customSynopsis = {"cub3D MAP.cub [OPTIONS]", "       cub3D COMMAND [OPTIONS]"},
        description = "Plays a .cub map. In the game, F1 shows the controls.",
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

    @Option(
            names = "--keys",
            paramLabel = "ACTION=KEY,...",
            description = "Remaps keys, as in forward=i+up,back=k. F1 lists the actions.")
    List<String> mappings = new ArrayList<>();

    @Mixin
    CommonOptions options;

    @Override
    public Integer call() throws InterruptedException {
        CommandLine command = spec.commandLine();
        if (!maps.isEmpty() && !new File(maps.get(0)).isFile()) {
            suggestCommand(maps.get(0));
        }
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
        view.requireValid(command);
        KeyMap keys = keys();
        Result map = MapFile.named(maps.get(0)).load(options.reader(command));
        GameWindow window = open(map, keys);
        MapFile.printWarnings(map, command.getErr(), options.logger());
        window.playUntilClosed();
        command.getOut().println("Thanks for playing cub3D. Goodbye!");
        return ExitCode.OK;
    }

    /** For a word that has a command's letters, in any order, give or take one. */
    private void suggestCommand(String word) {
        for (String name : Cli.COMMANDS.keySet()) {
            StringBuilder unmatched = new StringBuilder(name);
            long extra = word.toLowerCase(Locale.ROOT)
                    .chars()
                    .filter(letter -> !remove(unmatched, letter))
                    .count();
            if (extra <= 1 && unmatched.length() <= 1) {
                throw new ParameterException(
                        spec.commandLine(), "'" + word + "' is not a map or a command. Did you mean '" + name + "'?");
            }
        }
    }

    private static boolean remove(StringBuilder letters, int letter) {
        int at = letters.indexOf(Character.toString(letter));
        letters.delete(Math.max(0, at), at + 1);
        return at >= 0;
    }

    private KeyMap keys() {
        try {
            return mappings.isEmpty() ? KeyMap.DEFAULT : KeyMap.DEFAULT.with(String.join(",", mappings));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), "Invalid value for option '--keys': " + e.getMessage(), e);
        }
    }

    private Campaign begin(Result map, KeyMap keys) {
        Campaign campaign = new Campaign(map, view::textures, spec.commandLine().getErr()::println);
        campaign.keys(keys);
        campaign.view().look(view.look(Look.GAME), threads);
        view.aim(campaign.view().camera(), view.size(map.orElseThrow()), spec.commandLine());
        if (view.pose != null) {
            Pose pose = view.pose.inSceneOf(map);
            if (!campaign.placeIfClear(pose.x(), pose.y(), pose.heading())) {
                throw view.pose.isBlocked();
            }
        }
        return campaign;
    }

    private GameWindow open(Result map, KeyMap keys) throws InterruptedException {
        String name = Report.escape(map.file());
        try {
            return GameWindow.open(
                    () -> begin(map, keys),
                    view.size(map.orElseThrow()),
                    spec.commandLine().getOut()::println,
                    options.logger());
        } catch (NoDisplayException e) {
            throw new Failure(
                    "There is no display to play on, or this Java is a headless one. To get a picture instead, run:\n"
                            + "  cub3D render " + name + " -o view.png",
                    e);
        }
    }
}
