package org.cub3d.tools.playtest;

import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.source.GraphicsLibrary;

/**
 * What to test, and how.
 *
 * @param command the program, and any arguments that go before the map
 * @param timeout how long the program may take to open its window, or to show that it has not frozen
 * @param checksLeaks true to quit the program under Valgrind
 */
public record Settings(
        List<String> command, FoundSetup found, Duration timeout, boolean checksLeaks, Set<GameCheck> checks) {
    boolean usesMiniLibX() {
        return found.library() != GraphicsLibrary.MLX42;
    }
}
