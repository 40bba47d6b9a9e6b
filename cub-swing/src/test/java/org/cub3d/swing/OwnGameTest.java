package org.cub3d.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.cub3d.fixtures.Jvm;
import org.cub3d.fixtures.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Our own game must pass the checks that we hold students to. This takes a minute, so only CI runs it. */
@EnabledIfSystemProperty(named = "cub3d.playtest", matches = "quick|full")
class OwnGameTest {
    @Test
    void ourOwnGamePasses(@TempDir Path folder) {
        List<String> arguments = new ArrayList<>(List.of("playtest", "--textures=xpm42"));
        arguments.addAll(Jvm.in(folder, Main.class.getName()).command());

        Run run = Run.of(arguments.toArray());

        assertThat(run.out()).contains(" 0 failed", " 0 undecided");
        assertThat(run.exit()).isZero();
    }
}
