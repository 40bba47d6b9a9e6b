package org.cub3d.tools.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.cub3d.fixtures.Desktop;
import org.cub3d.fixtures.Jvm;
import org.cub3d.fixtures.NoGame;
import org.cub3d.tools.process.ProgramCommand;
import org.cub3d.tools.process.ToolRun;
import org.cub3d.tools.project.ProjectCopy;
import org.cub3d.tools.report.ShortReport;

/** A copy of our own small project, in which a test can plant a fault, and then evaluate it in a process of its own. */
final class SampleProject {
    /** The exit code, and standard output. */
    record Outcome(int exit, String text) {}

    final Path folder;
    final Path temporary;

    /** This comes first on the PATH. It has a norminette that finds nothing. */
    final Path bin;

    SampleProject(Path root) throws IOException {
        for (String tool : List.of("make", "cc", "Xvfb", "git")) {
            Desktop.require(ProgramCommand.isOnPath(tool), tool + " is not installed");
        }
        folder = root.toRealPath().resolve("my project");
        temporary = Files.createDirectory(root.resolve("tmp"));
        bin = Files.createDirectory(root.resolve("bin"));
        ProjectCopy.copy(Path.of("src/test/resources/project").toRealPath(), folder);
        install("norminette", "for file; do echo \"${file##*/}: OK!\"; done");
    }

    void install(String name, String script) throws IOException {
        assertThat(Files.writeString(bin.resolve(name), "#!/bin/sh\n" + script + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    /** Replaces the first occurrence of some text, and returns its place, such as {@code main.c:12}. */
    String plant(String file, String text, String replacement) throws IOException {
        String content = Files.readString(folder.resolve(file));
        assertThat(content).contains(text);
        int at = content.indexOf(text);
        Files.writeString(
                folder.resolve(file), content.substring(0, at) + replacement + content.substring(at + text.length()));
        return placeOf(file, content.substring(0, at + 1));
    }

    String find(String file, String text) throws IOException {
        return plant(file, text, text);
    }

    private static String placeOf(String file, String textUpToIt) {
        return Path.of(file).getFileName() + ":" + textUpToIt.lines().count();
    }

    ProcessBuilder command(String... options) {
        ProcessBuilder builder = Jvm.in(
                folder,
                Stream.concat(
                                Stream.of(
                                        "-Djava.io.tmpdir=" + temporary,
                                        "--enable-native-access=ALL-UNNAMED",
                                        NoGame.class.getName(),
                                        "evaluate"),
                                Stream.of(options))
                        .toArray(String[]::new));
        builder.environment().remove("DISPLAY");
        builder.environment().put("PWD", folder.toString());
        builder.environment().merge("PATH", bin.toString(), (old, first) -> first + ":" + old);
        return builder;
    }

    /** Evaluates the project, and checks that this did not change it. */
    Outcome evaluate(String... options) throws IOException, InterruptedException {
        return evaluate(command(options));
    }

    Outcome evaluate(ProcessBuilder command) throws IOException, InterruptedException {
        Map<Path, FileTime> before = times();
        Process process = command.start();
        String text =
                new String(process.getInputStream().readAllBytes(), UTF_8).replaceAll("(?m)^.* \\(\\d+ s\\)\n", "");
        Outcome outcome = new Outcome(process.waitFor(), text);
        assertThat(times()).isEqualTo(before);
        assertThat(text.lines()).hasSizeLessThanOrEqualTo(ShortReport.MAX_LINES);
        return outcome;
    }

    private Map<Path, FileTime> times() throws IOException {
        Map<Path, FileTime> times = new HashMap<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.toList()) {
                times.put(file, Files.getLastModifiedTime(file));
            }
        }
        return times;
    }

    void run(String script) throws IOException, InterruptedException {
        ToolRun run = ToolRun.of(List.of("sh", "-ec", script), folder, Duration.ofMinutes(5));
        assertThat(run.succeeded()).as(run.output()).isTrue();
    }
}
