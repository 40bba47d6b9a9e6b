package org.cub3d.tools.playtest;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.cub3d.tools.TestSuite;
import org.cub3d.tools.playtest.judge.GameCheck;
import org.jspecify.annotations.Nullable;

/**
 * What to test, and how.
 *
 * @param command the program, and any arguments that go before the map
 * @param workingDirectory where the program runs, or null for the folder of the maps
 * @param timeout how long the program may take to open its window, or to show that it has not frozen
 * @param checksLeaks true to quit the program under Valgrind
 */
public record Settings(
        List<String> command,
        TestSuite.ImageType textures,
        @Nullable Path workingDirectory,
        Duration timeout,
        boolean checksLeaks,
        Set<GameCheck> checks) {}
