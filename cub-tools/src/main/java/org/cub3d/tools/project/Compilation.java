package org.cub3d.tools.project;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.cub3d.tools.source.GraphicsLibrary;

/** One call of a C compiler that a build made. */
public record Compilation(Path folder, String compiler, List<String> arguments) {
    private static final Set<String> OPTIONS_WITH_A_VALUE = Set.of("-I", "-D", "-U", "-include", "-isystem", "-iquote");

    /** Returns the student's C files that it compiles. Listing a file's dependencies does not count. */
    public List<Path> ownSources() {
        boolean compiles = Collections.disjoint(arguments, List.of("-M", "-MM", "-E"));
        return arguments.stream()
                .filter(word -> compiles && word.endsWith(".c") && !word.startsWith("-"))
                .map(word -> folder.resolve(word).normalize())
                .filter(file -> Files.isRegularFile(file) && !GraphicsLibrary.owns(file))
                .toList();
    }

    /** Returns the options that decide what the source means, such as where its headers are. */
    public List<String> languageOptions() {
        return IntStream.range(0, arguments.size())
                .filter(i -> arguments.get(i).matches("-([IDU]|std=|include|isystem|iquote).*")
                        || (i > 0 && OPTIONS_WITH_A_VALUE.contains(arguments.get(i - 1))))
                .mapToObj(arguments::get)
                .toList();
    }
}
