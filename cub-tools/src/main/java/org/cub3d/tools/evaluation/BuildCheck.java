package org.cub3d.tools.evaluation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.process.TemporaryFolder;
import org.cub3d.tools.process.ToolRun;
import org.cub3d.tools.project.Compilation;
import org.cub3d.tools.project.Make;
import org.cub3d.tools.project.ProjectFolder;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Example;
import org.cub3d.tools.report.ReportEntry.Level;

/** Builds the project as an evaluator does, and judges its Makefile. */
final class BuildCheck {
    private static final List<String> FLAGS = List.of("-Wall", "-Wextra", "-Werror");
    private static final int QUOTED_LINES = 40;

    private static final Pattern FIRST_ERROR =
            Pattern.compile("(?i)\\berror[: ]|\\*\\*\\*|cannot |not found|No such file|undefined reference|fatal");
    private static final Pattern NO_NETWORK =
            Pattern.compile("(?i)(could not|unable to) (resolve|access|read from remote)|name resolution");
    private static final Pattern NO_SYSTEM_LIBRARY = Pattern.compile(
            "cannot find -l(?!mlx|ft)\\w+|(X11|GLFW|bsd)/\\S+.{0,20}(No such file|not found)|: (command )?not found");
    private static final Pattern NO_GRAPHICS_LIBRARY = Pattern.compile(
            "(?i)(mlx|minilibx).{0,60}(No such file|not found)|(cannot find|No rule to make).{0,60}(mlx|minilibx)|No targets specified");

    private static final Pattern ABOVE_THE_COPY = Pattern.compile("\\*\\*\\* (No rule to make target .)?\\.\\./");

    private final Make make;
    private final boolean isBonus;
    private final List<ReportEntry> entries = new ArrayList<>();

    BuildCheck(Make make, boolean isBonus) {
        this.make = make;
        this.isBonus = isBonus;
    }

    List<ReportEntry> entries() {
        return entries;
    }

    /** Returns the program, if there is one. Throws if make hangs or floods. */
    Optional<Path> build() throws IOException, InterruptedException {
        ToolRun run = make.run(target());
        if (run.ending() == ToolRun.Ending.HUNG || run.ending() == ToolRun.Ending.FLOODED) {
            throw new IOException(command(target()) + " " + make.describeFailure(run)
                    + run.lastLines(1).stream()
                            .map(line -> ". Its last line was: " + line)
                            .collect(Collectors.joining())
                    + (run.ending() == ToolRun.Ending.HUNG ? ". If it only needs longer, add --timeout SECONDS" : ""));
        }
        if (!run.succeeded()) {
            entries.add(failure(target(), run));
            return Optional.empty();
        }
        Optional<Path> program = make.program(isBonus);
        if (program.isEmpty()) {
            fail(command(target()) + " builds no program", "The subject asks for one that is called cub3D.");
        } else if (!isBonus && !program.get().equals(make.folder.resolve("cub3D"))) {
            fail("make builds " + make.folder.relativize(program.get()) + ", and the subject asks for cub3D");
        }
        return program;
    }

    private String target() {
        return isBonus ? "bonus" : "";
    }

    private static String command(String target) {
        return ("make " + target).strip();
    }

    void checkFlags(List<Compilation> compilations) {
        Map<Path, List<String>> missing = new TreeMap<>();
        compilations.forEach(call -> call.ownSources()
                .forEach(source -> missing.put(
                        source,
                        FLAGS.stream()
                                .filter(flag -> !call.arguments().contains(flag))
                                .toList())));
        if (missing.isEmpty()) {
            entries.add(ReportEntry.of(
                    Level.UNCHECKED,
                    "The compiler's flags could not be seen",
                    "Call the compiler as cc, gcc or clang."));
        }
        missing.values().removeIf(List::isEmpty);
        if (!missing.isEmpty()) {
            entries.add(ReportEntry.of(
                            Level.FAILURE,
                            "Compiles " + ReportEntry.count(missing.size(), "file") + " without all of "
                                    + String.join(" ", FLAGS))
                    .listing(missing.entrySet().stream()
                            .map(file -> new Example(
                                    SafeText.escape(make.folder.relativize(file.getKey()) + " lacks "
                                            + String.join(" ", file.getValue())),
                                    null,
                                    ""))
                            .toList()));
        }
    }

    /** Tries the other rules. They may delete anything, so the built folder is put back afterwards. */
    void checkRules(Path program, Path spare) throws IOException, InterruptedException {
        FileTime linked = Files.getLastModifiedTime(program);
        copyExactly(make.folder, spare);
        if (works(target()) && !isAsOld(program, linked)) {
            fail(
                    "A second " + command(target()) + " links the program again",
                    "Each target must be a file that its rule creates, and must depend on no phony target.");
        }
        works("all");
        Optional<Path> mandatory = make.program(false);
        FileTime before = mandatory.isPresent() ? Files.getLastModifiedTime(mandatory.get()) : linked;
        if (works("re") && (make.program(false).isEmpty() || isAsOld(mandatory.orElse(program), before))) {
            fail("make re does not build the program again");
        }
        checkCleaning("fclean", mandatory.orElse(program));
        TemporaryFolder.delete(make.folder);
        copyExactly(spare, make.folder);
        checkCleaning("clean", program);
        TemporaryFolder.delete(make.folder);
        Files.move(spare, make.folder);
    }

    private static boolean isAsOld(Path file, FileTime time) throws IOException {
        return Files.exists(file) && Files.getLastModifiedTime(file).equals(time);
    }

    private static void copyExactly(Path from, Path to) throws IOException, InterruptedException {
        if (!ToolRun.of(List.of("cp", "-pPR", from.toString(), to.toString()), from, Duration.ofMinutes(5))
                .succeeded()) {
            throw new IOException("the built project cannot be copied to " + to);
        }
    }

    private void checkCleaning(String target, Path program) throws IOException, InterruptedException {
        List<Path> objects = ProjectFolder.ownFiles(make.folder, ".*\\.o");
        if (!works(target)) {
            return;
        }
        if (Files.exists(program) != target.equals("clean")) {
            fail(command(target)
                    + (target.equals("clean") ? " deletes " : " leaves ")
                    + make.folder.relativize(program));
        }
        List<Path> left = objects.stream().filter(Files::exists).toList();
        if (!left.isEmpty()) {
            entries.add(ReportEntry.of(
                    left.size() == objects.size() ? Level.FAILURE : Level.NOTE,
                    command(target) + " leaves " + ReportEntry.count(left.size(), "object file") + ", such as "
                            + make.folder.relativize(left.get(0))));
        }
    }

    private boolean works(String target) throws IOException, InterruptedException {
        ToolRun run = make.run(target);
        if (!run.succeeded()) {
            entries.add(failure(target, run));
        }
        return run.succeeded();
    }

    /** What this computer lacks is not the project's fault. */
    private ReportEntry failure(String target, ToolRun run) {
        List<String> last = run.lastLines(QUOTED_LINES);
        List<String> fromError = last.stream()
                .dropWhile(line ->
                        line.contains("-Werror ") || !FIRST_ERROR.matcher(line).find())
                .toList();
        String advice = adviceFor(String.join("\n", fromError));
        return ReportEntry.of(
                        advice.isEmpty() ? Level.FAILURE : Level.UNCHECKED,
                        command(target) + " " + make.describeFailure(run),
                        advice)
                .quoting(fromError.isEmpty() ? last : fromError, List.of());
    }

    private static String adviceFor(String errors) {
        if (NO_NETWORK.matcher(errors).find()) {
            return "It downloads something, and could not reach the network.";
        }
        if (ABOVE_THE_COPY.matcher(errors).find()) {
            return "It may need something above its own folder, and only that folder is copied.";
        }
        if (NO_SYSTEM_LIBRARY.matcher(errors).find()) {
            return "This computer lacks a program or a library that it needs. On Debian and Ubuntu, MiniLibX needs libxext-dev and libbsd-dev, and MLX42 needs cmake and libglfw3-dev.";
        }
        return NO_GRAPHICS_LIBRARY.matcher(errors).find()
                ? "Put MiniLibX or MLX42 where the Makefile looks for it. For a submodule, run git submodule update --init."
                : "";
    }

    private void fail(String title, String... details) {
        entries.add(ReportEntry.of(Level.FAILURE, title, details));
    }
}
