package org.cub3d.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.stream.IntStream;
import org.cub3d.bench.workload.Halls;
import org.cub3d.format.Cell;
import org.cub3d.format.Scene;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Checks that the JMH benchmarks run, and that they draw what they claim to. No test depends on a measured time. */
class BenchmarksTest {
    @Test
    void everyBenchmarkRuns() throws RunnerException {
        // Each benchmark does one small operation. The baselines are the same code in every class that inherits
        // them, so only FrameBenchmark runs them here. HeadlineTest runs every feature.
        Collection<RunResult> results = new Runner(new OptionsBuilder()
                        .mode(Mode.SingleShotTime)
                        .forks(0)
                        .warmupIterations(0)
                        .measurementIterations(1)
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .param("size", "160x120")
                        .param("texture", "16")
                        .param("cells", "100x100")
                        .param("pillars", "0.01")
                        .param("feature", "NONE")
                        .param("capped", "true")
                        .param("folder", "../maps/campaign")
                        .param("level", "1")
                        .param("times", "1")
                        .param("crowd", "20 on 32")
                        .exclude("(?<!Frame)Benchmark\\.(textbook|banded|fill|scalar)")
                        .build())
                .run();

        assertThat(results)
                .extracting(result -> result.getParams().getBenchmark().replace("org.cub3d.bench.", ""))
                .contains(
                        "CampaignBenchmark.engine",
                        "CrowdBenchmark.engine",
                        "EnvironmentBenchmark.step",
                        "FeatureBenchmark.engine",
                        "FrameBenchmark.engine",
                        "FrameBenchmark.textbook",
                        "FrameBenchmark.banded",
                        "FrameBenchmark.fill",
                        "FrameBenchmark.scalar",
                        "GrowthBenchmark.waking",
                        "LightBenchmark.slidingDoor",
                        "OpenMapBenchmark.engine",
                        "PacedBenchmark.engine",
                        "PainterBenchmark.engine",
                        "ParseBenchmark.xpm",
                        "RayBenchmark.cast",
                        "SceneBenchmark.engine",
                        "SimulationBenchmark.engine",
                        "VariedBenchmark.engine");
    }

    @Test
    void theManualShowsTheEnvironmentThatIsTimed() throws IOException {
        String source = Files.readString(Path.of("src/main/java/org/cub3d/bench/workload/Environment.java"));

        assertThat(Files.readString(Path.of("../docs/programs.md"))).contains(source.substring(source.indexOf("/**")));
    }

    @Test
    void theVariantsOfTheHallsHoldWhatTheyClaim() {
        assertThat(countSprites(Halls.furnished().scene())).isEqualTo(50);
        assertThat(countSprites(Halls.inLargerMap(10_000))).isEqualTo(10_000);
        assertThat(Halls.furnished().doorOpening(5, 2)).isEqualTo(0.5);
    }

    private static long countSprites(Scene scene) {
        return IntStream.range(0, scene.width() * scene.height())
                .filter(i -> scene.cell(i % scene.width(), i / scene.width()) == Cell.SPRITE)
                .count();
    }
}
