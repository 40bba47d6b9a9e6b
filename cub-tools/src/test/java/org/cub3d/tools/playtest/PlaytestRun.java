package org.cub3d.tools.playtest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cub3d.fixtures.Jvm;
import org.cub3d.fixtures.NoGame;

/** A finished run of {@code cub3D playtest}, in a process of its own and on a display of its own. */
record PlaytestRun(int exit, String output) {
    /** Returns a builder for the command. Its temporary files go in a subfolder called {@code tmp}. */
    static ProcessBuilder command(Path folder, List<String> arguments) throws IOException {
        List<String> words = new ArrayList<>(List.of(
                "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")),
                "--enable-native-access=ALL-UNNAMED",
                NoGame.class.getName(),
                "playtest"));
        words.addAll(arguments);
        ProcessBuilder builder = Jvm.in(folder, words.toArray(String[]::new));
        builder.environment().remove("DISPLAY");
        return builder;
    }

    static PlaytestRun of(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new PlaytestRun(process.waitFor(), output);
    }

    /** Returns the checks that have a status, as the text report writes it. */
    List<String> checksThatAre(String status) {
        return output.lines()
                .filter(line -> line.startsWith(status + " "))
                .map(line -> line.substring(status.length()).strip())
                .toList();
    }
}
