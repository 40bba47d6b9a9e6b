package org.cub3d.tools.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cub3d.fixtures.ColoredRoom;
import org.cub3d.fixtures.Jvm;
import org.cub3d.fixtures.NoGame;
import org.cub3d.tools.output.ShellQuoting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs commands on a real terminal, which the program {@code script} provides. */
@EnabledOnOs(OS.LINUX)
class TerminalTest {
    @TempDir
    Path folder;

    private String onTerminal(String before, String after) throws IOException {
        String java = ShellQuoting.join(Jvm.in(folder, NoGame.class.getName()).command());
        ProcessBuilder builder = new ProcessBuilder("script", "-qc", before + " " + java + " " + after, "/dev/null");
        builder.environment().keySet().removeAll(List.of("NO_COLOR", "CLICOLOR"));
        return new String(
                builder.directory(folder.toFile()).start().getInputStream().readAllBytes(), UTF_8);
    }

    @ParameterizedTest
    @CsvSource({"TERM=xterm, true", "TERM=xterm NO_COLOR=1, false", "TERM=dumb, false"})
    void theEnvironmentCanForbidColor(String environment, boolean isColored) throws IOException {
        String report = onTerminal(environment, "check gone.cub");

        assertThat(report).contains("file-unreadable");
        assertThat(report.contains("\033[")).isEqualTo(isColored);
    }

    @Test
    void aPatchIsEscapedEvenWithNoColorAndNoKeyboard() throws IOException {
        Path map = ColoredRoom.write(folder, ColoredRoom.ROWS);
        Files.writeString(map, "// \033[2J\n" + Files.readString(map).replace("F 1,2,3", "F 1 2 3"));

        assertThat(onTerminal("NO_COLOR=1", "fix --diff room.cub </dev/null"))
                .contains("<U+001B>[2J")
                .doesNotContain("\033");
    }
}
