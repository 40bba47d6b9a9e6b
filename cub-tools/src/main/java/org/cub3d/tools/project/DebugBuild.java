package org.cub3d.tools.project;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.cub3d.tools.process.ExternalProgram;
import org.cub3d.tools.process.TemporaryFolder;
import org.cub3d.tools.process.TimeLimit;
import org.cub3d.tools.process.ToolRun;
import org.cub3d.tools.process.Valgrind;

/** Builds a project a second time, with line numbers, {@code probe.c} and, if that works here, AddressSanitizer. */
public final class DebugBuild {
    /** The exit code with which {@code probe.c} stops a program. */
    public static final int STOPPED = 86;

    /** Valgrind and addr2line cannot read all of DWARF 5. */
    private static final List<String> OPTIONS = List.of(
            "-gdwarf-4", "-fno-omit-frame-pointer", "-fno-optimize-sibling-calls", "-fno-inline", "-fno-builtin");

    /** Without PIE, a place has the same address in each run, and an older sanitizer starts on a newer kernel. */
    private static final List<String> LINK_OPTIONS =
            List.of("-no-pie", "-Wl,--wrap=malloc,--wrap=calloc,--wrap=mlx_loop,-u,mlx_loop");

    private static final TimeLimit SELF_TEST_LIMIT = TimeLimit.of(Duration.ofSeconds(20));

    /** What can report a build's memory errors. */
    public enum Checker {
        SANITIZER,
        VALGRIND,
        NONE
    }

    /** A program that has been built. */
    public record Product(Path program, Checker checker) {
        /** Returns the command that runs it with its checker. */
        public List<String> command() throws IOException {
            List<String> bare = List.of(program.toString());
            return checker == Checker.VALGRIND ? Valgrind.checkingLeaks(bare) : bare;
        }
    }

    private final Path project;
    private final Path copy;
    private final Path scratch;
    private final boolean isBonus;
    private final Duration limit;

    /** Creates a build. The two folders {@code copy} and {@code scratch} need not exist. */
    public DebugBuild(Path project, Path copy, Path scratch, boolean isBonus, Duration limit) {
        this.project = project;
        this.copy = copy;
        this.scratch = scratch;
        this.isBonus = isBonus;
        this.limit = limit;
    }

    /** Returns nothing if the project cannot be built in this way. */
    public Optional<Product> run() throws IOException, InterruptedException {
        Path source = Files.createDirectories(scratch).resolve("probe.c");
        try (InputStream in = requireNonNull(DebugBuild.class.getResourceAsStream("probe.c"))) {
            Files.copy(in, source);
        }
        String compiler = CompilerShims.installedCompilers().get(0).getAbsolutePath();
        if (!ToolRun.of(List.of(compiler, "-O1", "-fno-omit-frame-pointer", "-c", "probe.c"), scratch, limit)
                .succeeded()) {
            return Optional.empty();
        }
        Optional<Product> sanitized =
                build(List.of("-fsanitize=address")).map(program -> new Product(program, Checker.SANITIZER));
        if (sanitized.isPresent() && findsLeaks(sanitized.get())) {
            return sanitized;
        }
        Optional<Product> plain = build(List.of()).map(program -> new Product(program, Checker.VALGRIND));
        return plain.isEmpty() || (Valgrind.isInstalled() && findsLeaks(plain.get()))
                ? plain
                : Optional.of(new Product(plain.get().program(), Checker.NONE));
    }

    private Optional<Path> build(List<String> sanitizer) throws IOException, InterruptedException {
        TemporaryFolder.delete(copy);
        ProjectCopy.copy(project, copy);
        CompilerShims shims = new CompilerShims(
                scratch,
                Stream.of(CompilerShims.LENIENT, OPTIONS, sanitizer)
                        .flatMap(List::stream)
                        .toList(),
                Stream.of(
                                CompilerShims.LENIENT_LINK,
                                LINK_OPTIONS,
                                List.of(scratch.resolve("probe.o").toString()))
                        .flatMap(List::stream)
                        .toList());
        Make make = new Make(copy, shims, true, limit);
        return make.run(isBonus ? "bonus" : "").succeeded() ? make.program(isBonus) : Optional.empty();
    }

    /** A leak check that silently does nothing, as in some containers, must not pass every program. */
    private boolean findsLeaks(Product product) throws IOException, InterruptedException {
        try (ExternalProgram program =
                new ExternalProgram(withVariable("CUB3D_LEAK=1", product.command()), copy, null)) {
            return program.run(List.of(), SELF_TEST_LIMIT).isLeak();
        }
    }

    /** Returns a command that sets one of the variables of {@code probe.c}, and then runs another. */
    public static List<String> withVariable(String assignment, List<String> command) {
        return Stream.concat(Stream.of("env", assignment), command.stream()).toList();
    }
}
