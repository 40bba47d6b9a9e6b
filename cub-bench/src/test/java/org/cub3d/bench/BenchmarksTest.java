package org.cub3d.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.format.Cell;
import org.cub3d.format.Scene;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.paint.Painting;
import org.cub3d.raycast.paint.Pipeline;
import org.cub3d.raycast.world.WorldState;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** That the benchmarks run, and compare like with like. Nothing here is timed. */
class BenchmarksTest {
    private static List<RunResult> runOnce(ChainedOptionsBuilder options) throws RunnerException {
        return List.copyOf(new Runner(options.mode(Mode.SingleShotTime)
                        .forks(0)
                        .warmupIterations(0)
                        .measurementIterations(1)
                        .build())
                .run());
    }

    @Test
    void everyBenchmarkRuns() throws RunnerException {
        assertThat(runOnce(new OptionsBuilder()
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .param("texture", "64")))
                .extracting(result -> result.getParams().getBenchmark().replace("org.cub3d.bench.", ""))
                .contains(
                        "FrameBenchmark.engine",
                        "FrameBenchmark.textbook",
                        "FrameBenchmark.fill",
                        "VariedBenchmark.banded",
                        "FeatureBenchmark.engine",
                        "EnvironmentBenchmark.step",
                        "RayBenchmark.cast",
                        "ParseBenchmark.xpm");
    }

    @Test
    void eachHeadlineRowRunsAllItsRunners() {
        for (Headline.Row row : List.of(
                Headline.RIVALS.get(4), Headline.RIVALS.get(5), Headline.RIVALS.get(7), Headline.FEATURES.get(4))) {
            assertThat(Headline.time(row.runners().get(), 1, 0, 1).length)
                    .isEqualTo(Headline.RIVALS.contains(row) ? 4 : 2);
        }
    }

    @Test
    void runnersTakeTurns() {
        StringBuilder order = new StringBuilder();
        Headline.time(
                List.of(
                        Headline.Runner.of(() -> order.append('a')),
                        new Headline.Runner(() -> order.append('-'), () -> order.append('b'))),
                1,
                1,
                2);

        assertThat(order).hasToString("-baa-b-ba");
    }

    @Test
    void aRatioIsTakenInEachRoundAndGivenWithItsQuartiles() {
        double[][] nanos = {{1e6, 9e6, 2e6, 2e6, 1e6}, {1e6, 1e6, 1e6, 0.5e6, 0.2e6}, {3e6, 27e6, 6e6, 8e6, 2e6}};

        assertThat(Headline.format("Case", nanos)).isEqualTo("| Case | 2.0 | 4.00 (2.00-5.00) | 3.00 (3.00-3.00) |");
    }

    @Test
    void theManualShowsTheEnvironmentThatIsTimed() throws IOException {
        String source = Files.readString(Path.of("src/main/java/org/cub3d/bench/Environment.java"));

        assertThat(Files.readString(Path.of("../docs/programs.md"))).contains(source.substring(source.indexOf("/**")));
    }

    /** A small frame is painted down its columns, a large one by rows, and small textures by their changes. */
    @ParameterizedTest
    @CsvSource({"64, 320, 181, 181", "100x75, 320, 181, 60", "noise64, 1280, 720, 60", "noise512, 1280, 720, 60"})
    void theRivalsDrawTheSameViewAsEveryPainter(String texture, int width, int height, int bandRows) {
        for (Painting painting : Painting.values()) {
            assertSameView(painting, texture, width, height, bandRows);
        }
    }

    private static void assertSameView(Painting painting, String texture, int width, int height, int bandRows) {
        Scene halls = Workload.halls();
        Textures textures = Looks.walls(halls, texture);
        Textbook textbook = new Textbook(halls, textures, width);
        Frame theirs = Frame.allocate(width, height);
        Frame ours = Frame.allocate(width, height);
        Poses poses = Poses.walk();
        try (Pipeline renderer = new Pipeline(new WorldState(halls), textures, Look.PLAIN, 1, painting)) {
            for (int pose = 0; pose < poses.count(); pose++) {
                Camera camera = poses.next();
                textbook.render(camera, theirs, bandRows);
                renderer.draw(camera, ours, null, null);

                assertThat(IntStream.range(0, width * height)
                                .filter(i -> ours.pixels()[i] != theirs.pixels()[i])
                                .count())
                        .isLessThan(width * height / 100);
            }
        }
    }

    @Test
    void theScenesHoldWhatTheyClaim() {
        assertThat(sprites(Workload.furnishedHalls().scene())).isEqualTo(50);
        assertThat(sprites(Workload.hallsInLargerMap(10_000))).isEqualTo(10_000);
        assertThat(Workload.furnishedHalls().doorOpening(5, 2)).isEqualTo(0.5);
    }

    private static long sprites(Scene scene) {
        return IntStream.range(0, scene.width() * scene.height())
                .filter(i -> scene.cell(i % scene.width(), i / scene.width()) == Cell.SPRITE)
                .count();
    }
}
