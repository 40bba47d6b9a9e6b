package org.cub3d.tools.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.tools.TestSuite.ImageType;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.process.Answer;
import org.cub3d.tools.process.ExternalProgram;
import org.cub3d.tools.process.ProgramCommand;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.process.TemporaryFolder;
import org.cub3d.tools.process.TimeLimit;
import org.cub3d.tools.process.Valgrind;
import org.cub3d.tools.source.GraphicsLibrary;
import org.cub3d.tools.suite.CaseClassifier;
import org.cub3d.tools.suite.CaseDefinition;
import org.cub3d.tools.suite.LineEnds;
import org.cub3d.tools.suite.PlainFile;
import org.cub3d.tools.suite.Setup;
import org.cub3d.tools.suite.SuiteCase;
import org.cub3d.tools.suite.SuiteFolder;
import org.jspecify.annotations.Nullable;

/** Gives a program the plain map in one setup after another, until it accepts one. A refusal takes almost no time. */
public final class SetupFinder {
    /** A game that is still running at this limit has loaded its map and its textures. */
    private static final TimeLimit LOADING = new TimeLimit(Duration.ofMillis(2000), Duration.ofMillis(1200));

    private static final int VALGRIND_FACTOR = 8;
    private static final int MAX_OWN_MAPS_TRIED = 24;
    private static final int MAX_OWN_MAPS_USED = 3;
    private static final int MAX_TEXTURE_SIZE = 2048;
    private static final Pattern IMAGE_PATH =
            Pattern.compile("(?<=\\x00)[\\w.][\\w./-]{0,200}\\.(?:xpm|xpm42|png)(?=\\x00)");

    private final List<String> command;
    private final @Nullable String display;
    private final Path scratch;
    private final String content;
    private final GraphicsLibrary library;

    /** The folder of the program's own file. */
    private final Optional<Path> home;

    private final Set<Setup> tried = new HashSet<>();

    /** {@code scratch} is a folder for the trials, which this creates and deletes. */
    public SetupFinder(List<String> command, @Nullable String display, Path scratch) {
        ProgramCommand program = ProgramCommand.resolve(command);
        this.command = command;
        this.display = display;
        this.scratch = scratch;
        this.content = program.content();
        this.library = GraphicsLibrary.linkedInto(content);
        this.home = program.file().map(Path::getParent).map(Path::normalize);
    }

    /** Searches for whatever is not given. */
    public FoundSetup find(@Nullable Path givenFolder, @Nullable ImageType givenType)
            throws IOException, InterruptedException {
        List<Setup> simple = new ArrayList<>();
        for (Optional<Path> folder : givenFolder == null ? likelyFolders() : List.of(Optional.of(givenFolder))) {
            for (ImageType type : givenType == null ? likelyTypes() : List.of(givenType)) {
                simple.add(Setup.of(folder.orElse(null), type));
            }
        }
        Optional<Setup> found = firstAccepted(simple);
        for (Path folder : simple.stream()
                .map(Setup::workingDirectory)
                .filter(Objects::nonNull)
                .distinct()
                .toList()) {
            if (found.isEmpty()) {
                found = learnFromOwnMaps(
                        simple.stream()
                                .filter(setup -> folder.equals(setup.workingDirectory()))
                                .toList(),
                        folder);
            }
        }
        if (found.isPresent()) {
            return new FoundSetup(found.get(), library, notes(found.get(), givenFolder, givenType), "");
        }
        String advice = (givenType == null
                        ? "No texture format made it accept the map."
                        : "Leave out --textures to have every format tried.")
                + " If it needs its own files, header lines or texture size, keep a map that it accepts "
                + (givenFolder == null ? "beside it, or name that map's project with --cwd DIR." : "in its folder.");
        return new FoundSetup(simple.get(0), library, List.of(), advice);
    }

    /** Empty stands for the folder of the test files, which is first unless the program names pictures of its own. */
    private List<Optional<Path>> likelyFolders() {
        List<Path> folders = Stream.concat(
                        home.stream()
                                .flatMap(folder ->
                                        Stream.of(folder, Objects.requireNonNullElse(folder.getParent(), folder))),
                        Stream.of(Path.of("").toAbsolutePath()))
                .distinct()
                .toList();
        List<String> pictures =
                IMAGE_PATH.matcher(content).results().map(MatchResult::group).toList();
        return Stream.of(
                        folders.stream()
                                .filter(folder ->
                                        pictures.stream().anyMatch(path -> Files.exists(folder.resolve(path))))
                                .map(Optional::of),
                        Stream.of(Optional.<Path>empty()),
                        folders.stream().map(Optional::of))
                .flatMap(each -> each)
                .distinct()
                .toList();
    }

    private List<ImageType> likelyTypes() {
        if (library != GraphicsLibrary.MLX42) {
            return List.of(ImageType.XPM, ImageType.PNG, ImageType.XPM42);
        }
        // MLX42 has no format with the extension .xpm, so a program that accepts one has not loaded it yet.
        return content.contains("mlx_load_png") || !content.contains("mlx_load_xpm42")
                ? List.of(ImageType.PNG, ImageType.XPM42, ImageType.XPM)
                : List.of(ImageType.XPM42, ImageType.PNG, ImageType.XPM);
    }

    private Optional<Setup> learnFromOwnMaps(List<Setup> bases, Path folder) throws IOException, InterruptedException {
        int used = 0;
        for (OwnMap map :
                OwnMap.findIn(folder).stream().limit(MAX_OWN_MAPS_TRIED).toList()) {
            if (used < MAX_OWN_MAPS_USED && accepts(folder, List.of(Setup.argument(map.file(), folder)))) {
                used++;
                int size = Math.min(MAX_TEXTURE_SIZE, map.textureSize(folder));
                Optional<Setup> found = firstAccepted(bases.stream()
                        .flatMap(base -> Stream.of(
                                base,
                                base.with(size, List.of()),
                                base.with(Setup.USUAL_TEXTURE_SIZE, map.extraLines()),
                                base.with(size, map.extraLines())))
                        .flatMap(setup -> Stream.of(setup, setup.with(map.lineEnds())))
                        .toList());
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Setup> firstAccepted(List<Setup> setups) throws IOException, InterruptedException {
        for (Setup setup : setups) {
            if (tried.add(setup) && acceptsPlainMap(setup)) {
                return Optional.of(setup);
            }
        }
        return Optional.empty();
    }

    private boolean acceptsPlainMap(Setup setup) throws IOException, InterruptedException {
        try {
            SuiteFolder folder = SuiteFolder.createPlain(scratch, setup);
            SuiteCase plain = new CaseClassifier(folder).classify(CaseDefinition.valid("plain", PlainFile.PLAIN));
            folder.write(plain);
            return accepts(folder.workingDirectory(), plain.arguments());
        } finally {
            TemporaryFolder.delete(scratch);
        }
    }

    private boolean accepts(Path folder, List<String> arguments) throws IOException, InterruptedException {
        try (ExternalProgram program = new ExternalProgram(command, folder, display)) {
            RunResult run = program.run(arguments, LOADING.times(Valgrind.isUsedBy(command) ? VALGRIND_FACTOR : 1));
            return run.status().timedOut() || (library == GraphicsLibrary.NONE && run.answer() == Answer.ACCEPTED);
        }
    }

    /** Adds the characters and the header lines of each of the project's own maps that the program accepts. */
    public FoundSetup allowBonus(FoundSetup found, Path project) throws IOException, InterruptedException {
        Set<String> words = new TreeSet<>();
        int tries = 0;
        for (OwnMap map : OwnMap.findIn(project)) {
            if (!words.containsAll(map.bonusWords())
                    && tries++ < MAX_OWN_MAPS_TRIED
                    && accepts(project, List.of(Setup.argument(map.file(), project)))) {
                words.addAll(map.bonusWords());
            }
        }
        List<String> notes = new ArrayList<>(found.notes());
        if (!words.isEmpty()) {
            notes.add(SafeText.line("Its own maps use "
                    + words.stream().map(String::strip).distinct().collect(Collectors.joining(" "))
                    + ", so those are allowed."));
        }
        return new FoundSetup(found.setup().allowing(words), library, notes, found.advice());
    }

    private static List<String> notes(Setup setup, @Nullable Path givenFolder, @Nullable ImageType givenType) {
        List<String> needs = new ArrayList<>();
        if (givenFolder == null && setup.workingDirectory() != null) {
            needs.add("to run in " + setup.workingDirectory());
        }
        if (givenType == null && setup.textures() != ImageType.XPM) {
            needs.add(setup.textures().code() + " textures");
        }
        if (setup.textureSize() != Setup.USUAL_TEXTURE_SIZE) {
            needs.add("textures of " + setup.textureSize() + "x" + setup.textureSize() + " pixels");
        }
        if (!setup.extraLines().isEmpty()) {
            needs.add("the extra header lines "
                    + setup.extraLines().stream()
                            .map(line -> line.split("\\s", 2)[0])
                            .collect(Collectors.joining(" ")));
        }
        if (!setup.lineEnds().equals(LineEnds.USUAL)) {
            needs.add(setup.lineEnds().describe());
        }
        return needs.isEmpty()
                ? List.of()
                : List.of(SafeText.escape("The program needs " + String.join(", and ", needs) + "."));
    }
}
