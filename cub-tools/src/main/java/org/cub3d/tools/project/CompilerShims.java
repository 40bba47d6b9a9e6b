package org.cub3d.tools.project;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.tools.output.ShellQuoting;
import org.cub3d.tools.process.ProgramCommand;

/**
 * Scripts that stand first on the PATH for each C compiler. They record each call and add options, with no change to a
 * Makefile.
 */
final class CompilerShims {
    private static final Pattern COMPILER = Pattern.compile("(cc|gcc|clang)(-\\d+)?");

    // The PATH is put back, because a compiler cache would otherwise find this script and call it again.
    private static final String SCRIPT = """
            #!/bin/sh
            PATH=${PATH#%1$s:}
            printf '%%s\\0' "$PWD" %2$s "$@" >%3$s/$$
            case " $* " in
                *" -c "* | *" -E "* | *" -S "* | *" -M "* | *" -MM "* | *" -shared "* | *CMakeFiles/*) ;;
                *" -o"*) exec %2$s %5$s "$@" %4$s ;;
            esac
            exec %2$s "$@" %4$s
            """;

    /**
     * These get past what one compiler refuses and another does not: its own warnings, a variable that is defined in a
     * header, MiniLibX's hooks in C23, and a library that is named before its users.
     */
    static final List<String> LENIENT = List.of("-w", "-fcommon", "-std=gnu17");

    static final List<String> LENIENT_LINK = List.of("-Wl,--no-as-needed");

    private final Path scripts;
    private final Path log;

    /**
     * {@code options} are added to every call, and {@code linkOptions} to those that link a program, other than CMake's
     * trials.
     */
    CompilerShims(Path folder, List<String> options, List<String> linkOptions) throws IOException {
        scripts = Files.createDirectories(folder.resolve("bin"));
        log = Files.createDirectories(folder.resolve("log"));
        for (File compiler : installedCompilers()) {
            Path script = scripts.resolve(compiler.getName());
            Files.writeString(
                    script,
                    SCRIPT.formatted(
                            ShellQuoting.quote(scripts.toString()),
                            ShellQuoting.quote(compiler.getAbsolutePath()),
                            ShellQuoting.quote(log.toString()),
                            ShellQuoting.join(options),
                            ShellQuoting.join(linkOptions)));
            Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** Returns the first of each name on the PATH, with the shortest names first. */
    static List<File> installedCompilers() {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .flatMap(folder -> Stream.ofNullable(new File(folder).list()).flatMap(Stream::of))
                .filter(COMPILER.asMatchPredicate())
                .distinct()
                .sorted(Comparator.comparingInt(String::length))
                .flatMap(name -> ProgramCommand.findOnPath(name).stream())
                .toList();
    }

    void putOnPath(Map<String, String> environment) {
        environment.merge("PATH", scripts.toString(), (users, ours) -> ours + File.pathSeparator + users);
    }

    /** Returns the calls so far. */
    List<Compilation> calls() throws IOException {
        try (Stream<Path> files = Files.list(log)) {
            return files.sorted()
                    .map(file -> List.of(ProjectFolder.textOf(file).split("\0", 0)))
                    .filter(words -> words.size() > 2)
                    .map(words -> new Compilation(Path.of(words.get(0)), words.get(1), words.subList(2, words.size())))
                    .toList();
        }
    }
}
