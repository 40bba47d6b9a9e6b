package org.cub3d.swing;

import java.io.File;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.cub3d.format.Result;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Renderer;
import org.cub3d.swing.view.Control;
import org.cub3d.swing.view.KeyMap;
import org.cub3d.swing.window.Campaign;
import org.cub3d.swing.window.GameWindow;
import org.cub3d.swing.window.NoDisplayException;
import org.cub3d.tools.common.CommandException;
import org.cub3d.tools.common.CommonOptions;
import org.cub3d.tools.common.MapFile;
import org.cub3d.tools.common.Pose;
import org.cub3d.tools.common.ViewOptions;
import org.cub3d.tools.output.SafeText;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The top-level command, which plays a map in a window. */
@Command(
        name = "cub3D",
        customSynopsis = {"cub3D MAP.cub [OPTIONS]", "       cub3D COMMAND [OPTIONS]"},
        description = "Plays a .cub map. In the game, F1 shows the controls.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class PlayCommand implements Callable<Integer> {
    /** Rendering is limited by memory bandwidth, so more threads than this gain little. */
    private static final int MAX_DEFAULT_THREADS = 4;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP.cub", description = "The map to play.")
    List<String> maps = new ArrayList<>();

    @Mixin
    ViewOptions viewOptions;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many threads draw each frame. The default is one for each processor, up to 4.")
    int threads = Math.min(MAX_DEFAULT_THREADS, Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--keys",
            paramLabel = "ACTION=KEY,...",
            completionCandidates = Actions.class,
            description = "Change key bindings, as in forward=i+up,back=k. The actions are ${COMPLETION-CANDIDATES}.")
    List<String> keyMappings = new ArrayList<>();

    @Mixin
    CommonOptions options;

    @Override
    public Integer call() throws InterruptedException {
        CommandLine command = spec.commandLine();
        String mapName = requireOneMap();
        if (threads < 1 || threads > Renderer.MAX_THREADS) {
            throw new ParameterException(command, "--threads must be from 1 to " + Renderer.MAX_THREADS + ".");
        }
        viewOptions.requireValid(command);
        KeyMap keys = keyMap();
        Result map = MapFile.named(mapName).readValid(options.reader(command));
        Rehearsal rehearsal = Rehearsal.start(map.orElseThrow(), viewOptions.look(Look.GAME));
        VectorModule.load(options.logger());
        GameWindow window = openWindow(map, keys);
        rehearsal.stop();
        MapFile.printWarnings(map, command.getErr(), options.logger());
        window.playUntilClosed();
        command.getOut().println("Thanks for playing cub3D. Goodbye!");
        return ExitCode.OK;
    }

    private String requireOneMap() {
        CommandLine command = spec.commandLine();
        if (maps.isEmpty()) {
            throw new ParameterException(command, "Name a map to play. " + CampaignHint.sentence());
        }
        String first = maps.get(0);
        if (first.matches("[\\w-]+") && !new File(first).exists()) {
            String similar = new UnmatchedArgumentException(command, List.of(first))
                    .getSuggestions().stream()
                            .findFirst()
                            .map(name -> " Did you mean '" + name + "'?")
                            .orElse("");
            throw new ParameterException(command, "'" + first + "' is not a map or a command." + similar);
        }
        if (maps.size() > 1) {
            throw new ParameterException(command, "Name one map to play, not " + String.join(" and ", maps) + ".");
        }
        return first;
    }

    private KeyMap keyMap() {
        try {
            return keyMappings.isEmpty() ? KeyMap.DEFAULT : KeyMap.DEFAULT.with(String.join(",", keyMappings));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), "Invalid value for option '--keys': " + e.getMessage(), e);
        }
    }

    private GameWindow openWindow(Result map, KeyMap keys) throws InterruptedException {
        try {
            return GameWindow.open(
                    () -> startCampaign(map, keys),
                    viewOptions.size(map.orElseThrow()),
                    spec.commandLine().getOut()::println,
                    options.logger());
        } catch (NoDisplayException e) {
            throw new CommandException(
                    "There is no display to play on, or this Java installation is headless. To save an image instead, run:\n"
                            + "  cub3D render " + SafeText.escape(map.file()) + " -o view.png",
                    e);
        }
    }

    private Campaign startCampaign(Result map, KeyMap keys) {
        CommandLine command = spec.commandLine();
        Campaign campaign = new Campaign(map, keys, viewOptions::textures, command.getErr()::println);
        campaign.view().look(viewOptions.look(Look.GAME), threads);
        viewOptions.applyTo(campaign.view().camera(), viewOptions.size(map.orElseThrow()), command);
        Pose pose = viewOptions.pose;
        if (pose != null && !campaign.tryToStartAt(pose)) {
            throw pose.blockedError();
        }
        return campaign;
    }

    /** The names of the controls, for the help. */
    static final class Actions implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Control.values()).map(Control::code).iterator();
        }
    }
}
