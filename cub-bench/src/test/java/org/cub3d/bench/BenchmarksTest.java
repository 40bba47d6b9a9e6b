package org.cub3d.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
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
        // them, so only VariedBenchmark runs them here. HeadlineTest runs every feature.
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
                        .exclude("(?<!Varied)Benchmark\\.(textbook|banded|fill|scalar)")
                        .build())
                .run();

        assertThat(results)
                .extracting(result -> result.getParams().getBenchmark().replace("org.cub3d.bench.jmh.", ""))
                .contains(
                        "CampaignBenchmark.engine",
                        "CrowdBenchmark.engine",
                        "EditBenchmark.edit",
                        "EnvironmentBenchmark.step",
                        "FeatureBenchmark.engine",
                        "VariedBenchmark.engine",
                        "VariedBenchmark.textbook",
                        "VariedBenchmark.banded",
                        "VariedBenchmark.fill",
                        "VariedBenchmark.scalar",
                        "GrowthBenchmark.waking",
                        "LightBenchmark.slidingDoor",
                        "OpenMapBenchmark.engine",
                        "PacedBenchmark.engine",
                        "PainterBenchmark.engine",
                        "ParseBenchmark.xpm",
                        "RayBenchmark.cast");
    }

    @Test
    void theManualShowsTheEnvironmentThatIsTimed() throws IOException {
        String source = Files.readString(Path.of("src/main/java/org/cub3d/bench/workload/Environment.java"));

        assertThat(Files.readString(Path.of("../docs/programs.md"))).contains(source.substring(source.indexOf("/**")));
    }
}
