package org.cub3d.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.format.Cell;
import org.cub3d.format.Scene;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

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
        assertThat(runOnce(Headline.options(".*")))
                .extracting(result -> result.getParams().getBenchmark().replace("org.cub3d.bench.", ""))
                .contains(
                        "FrameBenchmark.engine",
                        "FrameBenchmark.textbook",
                        "FrameBenchmark.fill",
                        "RayBenchmark.cast",
                        "ParseBenchmark.xpm");
    }

    @Test
    void eachSideOfAHeadlineRowIsOneBenchmark() throws RunnerException {
        for (Headline.Row row : Headline.ROWS) {
            assertThat(runOnce(Headline.options(row.subject()))).hasSize(1);
            assertThat(runOnce(Headline.options(row.baseline()))).hasSize(1);
        }
    }

    @Test
    void theTableSaysWhichWayARatioGoes() {
        Headline.Row row = new Headline.Row("Case", "", "fill", "");

        assertThat(Headline.format(row, Headline.median(List.of(900.0, 1.0, 500.0)), 5000))
                .isEqualTo("| Case | 0.500 | fill | 5.00 | 10.0x faster |");
        assertThat(Headline.format(row, 500, 200)).endsWith("| 2.5x as long |");
    }

    @ParameterizedTest
    @ValueSource(strings = {"64", "100x75"})
    void theTextbookDrawsTheSameView(String texture) {
        Scene halls = Workload.halls();
        Textures textures = Noise.walls(halls, texture);
        Textbook textbook = new Textbook(halls, textures);
        Frame theirs = Frame.allocate(320, 181);
        Frame ours = Frame.allocate(320, 181);
        Poses poses = Poses.walk();
        try (Renderer renderer = Renderer.of(World.of(halls), textures)) {
            for (int pose = 0; pose < poses.count(); pose++) {
                Camera camera = poses.next();
                textbook.render(camera, theirs);
                renderer.render(camera, ours);

                assertThat(IntStream.range(0, 320 * 181)
                                .filter(i -> ours.pixels()[i] != theirs.pixels()[i])
                                .count())
                        .isLessThan(320 * 181 / 100);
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
