package org.cub3d.tools.evaluation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.process.Parallel;
import org.cub3d.tools.process.ProgramCommand;
import org.cub3d.tools.process.ToolRun;
import org.cub3d.tools.project.Compilation;
import org.cub3d.tools.project.ProjectFolder;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Example;
import org.cub3d.tools.report.ReportEntry.Level;
import org.cub3d.tools.source.SourceLine;
import org.jspecify.annotations.Nullable;

/**
 * Compares what the student's code calls with the subject's list. Each file is compiled again in a plain way, because
 * an optimising compiler both adds calls and hides them.
 */
final class FunctionCheck {
    private static final Pattern ALLOWED = Pattern.compile(
            "open|close|read|write|printf|malloc|free|perror|strerror|exit|gettimeofday|mlx_\\w+|ft_\\w+");
    private static final Pattern MATH = Pattern.compile(
            "(c?(a?(sin|cos|tan)h?|exp|log|pow|sqrt)|cabs|carg|cimag|creal|conj|atan2|sincos|exp2|exp10|expm1|log2|log10|log1p|i?logb|cbrt|hypot"
                    + "|fabs|floor|ceil|trunc|l{0,2}round|l{0,2}rint|nearbyint|fmod|remainder|remquo|drem|modf|frexp|ldexp|scalbl?n"
                    + "|fmin|fmax|fdim|fma|copysign|nan|isnan|isinf|fpclassify|signbit|finite|nextafter|nexttoward|erfc?|[lt]?gamma|[jy][01n])[fl]?");

    private static final Pattern DATA = Pattern.compile("std(in|out|err)|environ");

    /** The compiler calls these to copy or to clear a struct, so only the source can tell. */
    private static final Set<String> ADDED_BY_COMPILER = Set.of("memcpy", "memset", "memmove", "bzero");

    private static final Map<String, String> BEHIND_MACROS =
            Map.of("__assert_fail", "assert", "__ctype_b_loc", "a function of ctype.h", "open64", "open");

    private static final Pattern COMMENT_OR_STRING =
            Pattern.compile("/\\*(?s:.*?)\\*/|//.*|'(?:\\\\.|[^'\\n])'|\"(?:\\\\.|[^\"\\\\\\n]++)*+\"");
    private static final List<String> PLAIN_OPTIONS =
            List.of("-std=gnu17", "-O0", "-w", "-fno-builtin", "-fno-stack-protector", "-U_FORTIFY_SOURCE", "-c");
    private static final Duration LIMIT = Duration.ofSeconds(60);

    /** The names that a file defines for others, and those that it needs from others. */
    private record Names(Path file, Set<String> defined, Set<String> needed) {}

    private FunctionCheck() {}

    static List<ReportEntry> run(Path program, List<Compilation> compilations, Path scratch, boolean isBonus)
            throws IOException, InterruptedException {
        if (!ProgramCommand.isOnPath("nm")) {
            return List.of(
                    ReportEntry.of(Level.UNCHECKED, "nm is not installed", "Debian and Ubuntu have it in binutils."));
        }
        Files.createDirectories(scratch);
        Map<Path, Compilation> bySource = new TreeMap<>();
        compilations.forEach(call -> call.ownSources().forEach(source -> bySource.put(source, call)));
        List<Names> files = Parallel.map(
                        List.copyOf(bySource.entrySet()), 2, each -> compile(each.getKey(), each.getValue(), scratch))
                .stream()
                .flatMap(Optional::stream)
                .toList();

        List<ReportEntry> entries =
                new ArrayList<>(forbidden(files, namesIn(program, program).defined, isBonus).stream()
                        .toList());
        if (files.isEmpty() || files.size() < bySource.size()) {
            entries.add(ReportEntry.of(Level.UNCHECKED, "Not every source file could be found and compiled again"));
        }
        return entries;
    }

    private static Optional<Names> compile(Path source, Compilation original, Path scratch)
            throws IOException, InterruptedException {
        Path object = Files.createTempFile(scratch, "", ".o");
        List<String> command = Stream.of(
                        List.of(original.compiler()),
                        original.languageOptions(),
                        PLAIN_OPTIONS,
                        List.of(source.toString(), "-o", object.toString()))
                .flatMap(List::stream)
                .toList();
        return ToolRun.of(command, original.folder(), LIMIT).succeeded()
                ? Optional.of(namesIn(object, source))
                : Optional.empty();
    }

    private static Names namesIn(Path object, Path source) throws IOException, InterruptedException {
        Names names = new Names(source, new HashSet<>(), new TreeSet<>());
        ToolRun.of(List.of("nm", "-P", "-g", object.toString()), object.getRoot(), LIMIT)
                .output()
                .lines()
                .map(line -> line.split(" ", 3))
                .filter(words -> words.length > 1 && words[1].length() == 1)
                .forEach(words -> (words[1].equals("U") ? names.needed : names.defined).add(words[0]));
        return names;
    }

    private static Optional<ReportEntry> forbidden(List<Names> files, Set<String> inProgram, boolean isBonus) {
        Set<String> defined = new HashSet<>();
        files.forEach(file -> defined.addAll(file.defined));
        Set<String> functions = new TreeSet<>();
        List<Example> calls = new ArrayList<>();
        for (Names file : linked(files, inProgram)) {
            for (String symbol : file.needed) {
                String name = nameInSource(symbol, file.file);
                if (defined.contains(symbol)
                        || Stream.of(ALLOWED, MATH, DATA)
                                .anyMatch(list -> list.matcher(name).matches())) {
                    continue;
                }
                SourceLine line = firstUse(name, file.file);
                boolean mayBeCompilers = ADDED_BY_COMPILER.contains(name)
                        || (symbol.startsWith("_") && !BEHIND_MACROS.containsKey(symbol));
                if (line != null || !mayBeCompilers) {
                    functions.add(name);
                    calls.add(new Example(
                            SafeText.escape(name + ", in " + (line == null ? file.file.getFileName() : line)),
                            line,
                            ""));
                }
            }
        }
        String title = SafeText.line("Calls what the subject does not allow: " + String.join(", ", functions));
        return calls.isEmpty()
                ? Optional.empty()
                : Optional.of(ReportEntry.of(
                                isBonus ? Level.NOTE : Level.FAILURE,
                                title,
                                isBonus ? "The bonus may use other functions, if you can justify them." : "")
                        .listing(calls));
    }

    /** The linker leaves out a file of libft that nothing uses. A stripped or optimised program does not show which. */
    private static List<Names> linked(List<Names> files, Set<String> inProgram) {
        Set<String> used = new HashSet<>(inProgram);
        used.add("main");
        List<Names> linked = List.of();
        for (int before = -1; linked.size() > before; ) {
            before = linked.size();
            linked = files.stream()
                    .filter(file -> !Collections.disjoint(file.defined, used))
                    .toList();
            linked.forEach(file -> used.addAll(file.needed));
        }
        return linked;
    }

    /** A header may turn a function into another, as it does sscanf into __isoc99_sscanf. */
    private static String nameInSource(String symbol, Path file) {
        boolean isAsWritten = !symbol.startsWith("_") || firstUse(symbol, file) != null;
        return BEHIND_MACROS.getOrDefault(
                symbol, isAsWritten ? symbol : symbol.replaceFirst("^_+(isoc\\d+_|xpg_)?", ""));
    }

    private static @Nullable SourceLine firstUse(String name, Path file) {
        String code = COMMENT_OR_STRING
                .matcher(ProjectFolder.textOf(file))
                .replaceAll(skipped -> skipped.group().replaceAll("[^\n]", ""));
        Matcher use = Pattern.compile("(?<![\\w.>])" + Pattern.quote(name) + "\\s*\\(")
                .matcher(code);
        return use.find()
                ? new SourceLine(
                        file, (int) code.substring(0, use.end()).lines().count())
                : null;
    }
}
