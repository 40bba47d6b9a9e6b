package org.cub3d.tools.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cub3d.fixtures.Jvm;
import org.cub3d.fixtures.NoGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code test} as a process of its own, to see what it starts and what it leaves behind. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class TestCommandProcessTest {
    @TempDir
    Path folder;

    @Test
    void itStartsItsOwnDisplayAndAnInterruptLeavesNothingBehind() throws IOException, InterruptedException {
        assumeTrue(
                Files.isExecutable(Path.of("/usr/bin/Xvfb")) || System.getenv("CI") != null, "Xvfb is not installed");
        Path temporary = Files.createDirectory(folder.resolve("tmp"));
        Path note = folder.resolve("display");
        String script = "echo $DISPLAY >" + note + ".new; mv " + note + ".new " + note + "; exec sleep 600";
        ProcessBuilder builder = Jvm.in(
                folder,
                "-Djava.io.tmpdir=" + temporary,
                NoGame.class.getName(),
                "test",
                "--timeout=600",
                "sh",
                "-c",
                script);
        builder.environment().remove("DISPLAY");
        Process tester = builder.start();
        while (!Files.exists(note)) {
            Thread.sleep(10);
        }
        List<ProcessHandle> started = tester.descendants().toList();
        assertThat(started)
                .anyMatch(process -> process.info().command().orElse("").endsWith("Xvfb"));
        assertThat(note).content().matches(":\\d+\n");

        tester.toHandle().destroy(); // Java treats SIGTERM as it does Ctrl-C.

        assertThat(new String(tester.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        tester.waitFor();
        // A zombie still has a process id, but it has no command.
        assertThat(started).allMatch(process -> process.info().command().isEmpty());
        assertThat(temporary).isEmptyDirectory();
    }
}
