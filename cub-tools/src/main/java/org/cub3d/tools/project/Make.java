package org.cub3d.tools.project;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cub3d.tools.process.ProgramCommand;
import org.cub3d.tools.process.ToolRun;
import org.cub3d.tools.source.GraphicsLibrary;

/** Runs make in a copy of a project. */
public final class Make {
    /** A compiler that is named by its whole path would bypass the shims. */
    private static final Pattern ABSOLUTE_COMPILER = Pattern.compile("(?m)^CC\\s*[:?]?=\\s*/\\S*/(cc|gcc|clang)\\s*$");

    public final Path folder;

    private final CompilerShims shims;
    private final boolean ignoresErrors;
    private final Duration limit;
    private final FileTime start = FileTime.from(Instant.now().minusSeconds(2));

    Make(Path folder, CompilerShims shims, boolean ignoresErrors, Duration limit) {
        this.ignoresErrors = ignoresErrors;
        this.folder = folder;
        this.shims = shims;
        this.limit = limit;
    }

    /** {@code scratch} is a folder of its own for the record of the compiler's calls. */
    public static Make plain(Path folder, Path scratch, Duration limit) throws IOException {
        return new Make(folder, new CompilerShims(scratch, List.of(), List.of()), false, limit);
    }

    /** Returns a make that lets through what it can, such as a warning, or a banner whose program is not installed. */
    public static Make lenient(Path folder, Path scratch, Duration limit) throws IOException {
        return new Make(
                folder, new CompilerShims(scratch, CompilerShims.LENIENT, CompilerShims.LENIENT_LINK), true, limit);
    }

    /** Throws, with the reason, if no project can be built here. */
    public static void requireTools() throws IOException {
        if (!ProgramCommand.isOnPath("make")
                || CompilerShims.installedCompilers().isEmpty()) {
            throw new IOException("it needs make and a C compiler. Debian and Ubuntu have both in build-essential");
        }
    }

    /** {@code target} is empty for the default one. */
    public ToolRun run(String target) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(ignoresErrors ? List.of("make", "-i") : List.of("make"));
        ABSOLUTE_COMPILER
                .matcher(ProjectFolder.makefileText(folder))
                .results()
                .forEach(name -> command.add("CC=" + name.group(1)));
        if (!target.isEmpty()) {
            command.add(target);
        }
        List<Path> libraries = ignoresErrors ? ProjectFolder.libraryFolders(folder) : List.of();
        return ToolRun.of(command, folder, limit, environment -> {
            shims.putOnPath(environment);
            // At school MiniLibX is installed, so a Makefile may never name its own copy.
            for (String variable : List.of("LIBRARY_PATH", "CPATH")) {
                libraries.forEach(library -> environment.merge(
                        variable, library.toString(), (first, last) -> first + File.pathSeparator + last));
            }
            environment.keySet().removeIf(name -> name.matches("MAKE.*|MFLAGS|GIT_(DIR|WORK_TREE|INDEX_FILE)"));
            // Many Makefiles call clear or tput, which fail without a terminal's name.
            environment.compute("TERM", (name, value) -> value == null || value.equals("dumb") ? "xterm" : value);
            environment.put("GIT_TERMINAL_PROMPT", "0");
        });
    }

    /** Returns how a run failed, as the end of a sentence. */
    public String describeFailure(ToolRun run) {
        return switch (run.ending()) {
            case HUNG -> "was still running after " + limit.toSeconds() + " seconds, and was stopped";
            case FLOODED -> "printed more than " + ToolRun.MAX_OUTPUT_MEGABYTES + " MB, and was stopped";
            case FAILED, SUCCEEDED -> "fails";
        };
    }

    /** Returns the compiler's calls so far, other than those that build a graphics library. */
    public List<Compilation> compilations() throws IOException {
        return shims.calls().stream()
                .filter(call -> Files.isDirectory(call.folder()) && !GraphicsLibrary.owns(call.folder()))
                .toList();
    }

    /** Returns the program that has been built. If there are several, the name decides. */
    public Optional<Path> program(boolean isBonus) throws IOException {
        List<Path> built = new ArrayList<>();
        for (Path file : ProjectFolder.ownFiles(folder, "[^.]+|.*\\.(out|exe)")) {
            if (Files.isExecutable(file) && Files.getLastModifiedTime(file).compareTo(start) > 0) {
                built.add(file);
            }
        }
        return built.stream()
                .min(Comparator.<Path, Boolean>comparing(file -> nameOf(file).contains("bonus") != isBonus)
                        .thenComparing(file -> !nameOf(file).startsWith("cub3d"))
                        .thenComparing(file -> !file.endsWith("cub3D"))
                        .thenComparing(Path::getNameCount));
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    }
}
