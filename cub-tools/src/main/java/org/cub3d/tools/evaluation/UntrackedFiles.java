package org.cub3d.tools.evaluation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.process.ProgramCommand;
import org.cub3d.tools.process.ToolRun;
import org.cub3d.tools.project.Compilation;
import org.cub3d.tools.project.ProjectFolder;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Example;
import org.cub3d.tools.report.ReportEntry.Level;

/** Finds what the build needs and Git does not track. An evaluator starts from a clone, which will lack it. */
final class UntrackedFiles {
    private static final Pattern INCLUDE = Pattern.compile("#\\s*include\\s*[\"<](?:[^\">\\n]*/)?([^\">/\\n]+)");

    private static final Pattern DOWNLOAD = Pattern.compile("\\b(clone|wget|curl|tar|unzip)\\b");

    private UntrackedFiles() {}

    /** Returns nothing for a project that is not in Git. */
    static List<ReportEntry> check(Path project, Path copy, List<Compilation> compilations)
            throws IOException, InterruptedException {
        if (!ProgramCommand.isOnPath("git")) {
            return List.of();
        }
        ToolRun git =
                ToolRun.of(List.of("git", "-c", "core.fsmonitor=", "ls-files", "-z"), project, Duration.ofSeconds(20));
        if (!git.succeeded() || git.output().isEmpty()) {
            return List.of();
        }
        Set<String> tracked = Set.copyOf(List.of(git.output().split("\0", 0)));
        List<Example> untracked = neededFiles(copy, compilations).stream()
                .map(copy::relativize)
                .filter(file -> Files.exists(project.resolve(file)))
                // Git lists a submodule, or a link to a folder, as one entry.
                .filter(file -> Stream.iterate(file, Objects::nonNull, Path::getParent)
                        .noneMatch(path -> tracked.contains(path.toString())))
                .filter(file -> tracked.stream().noneMatch(name -> name.startsWith(file + "/")))
                .map(file -> new Example(SafeText.escape(file.toString()), null, ""))
                .toList();
        return untracked.isEmpty()
                ? List.of()
                : List.of(ReportEntry.of(
                                Level.NOTE,
                                "The build needs " + ReportEntry.count(untracked.size(), "file")
                                        + " that Git does not track")
                        .listing(untracked));
    }

    private static Set<Path> neededFiles(Path copy, List<Compilation> compilations) throws IOException {
        Set<Path> needed = new TreeSet<>();
        compilations.forEach(call -> needed.addAll(call.ownSources()));
        List<Path> headers = ProjectFolder.ownFiles(copy, ".*\\.h");
        for (Deque<Path> unread = new ArrayDeque<>(needed); !unread.isEmpty(); ) {
            INCLUDE.matcher(ProjectFolder.textOf(unread.pop()))
                    .results()
                    .flatMap(name -> headers.stream()
                            .filter(header ->
                                    String.valueOf(header.getFileName()).equals(name.group(1))))
                    .filter(needed::add)
                    .forEach(unread::add);
        }
        compilations.stream()
                .filter(call -> !call.ownSources().isEmpty())
                .forEach(call -> needed.add(call.folder().resolve("Makefile")));
        String makefile = ProjectFolder.makefileText(copy);
        if (!DOWNLOAD.matcher(makefile).find()) {
            ProjectFolder.libraryFolders(copy).stream()
                    .filter(library -> makefile.contains(String.valueOf(library.getFileName())))
                    .forEach(needed::add);
        }
        return needed;
    }
}
