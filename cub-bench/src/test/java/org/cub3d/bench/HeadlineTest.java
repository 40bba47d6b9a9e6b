package org.cub3d.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.cub3d.bench.HeadlineRows.Row;
import org.cub3d.bench.workload.GeneratedMaps;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Frame;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class HeadlineTest {
    /** Setting a row up for all twelve maps would take twelve times as long, and show nothing more. */
    private static final List<Scene> ONE_MAP = GeneratedMaps.varied().subList(0, 1);

    static Stream<Named<Row>> baselineRows() {
        return HeadlineRows.BASELINES.stream().map(row -> Named.of(row.title(), row));
    }

    static Stream<Named<Row>> featureRows() {
        return HeadlineRows.FEATURES.stream().map(row -> Named.of(row.title(), row));
    }

    @ParameterizedTest
    @MethodSource("baselineRows")
    void eachBaselineRowHasItsContendersInTheOrderOfTheColumns(Row row) {
        List<int[]> pictures = drawOneFrameEach(row);

        assertThat(pictures).hasSize(5);
        assertThat(hasDetail(pictures.get(0))).as("the engine draws a view").isTrue();
        assertThat(hasDetail(pictures.get(1))).as("fill draws one colour").isFalse();
        assertThat(Arrays.equals(pictures.get(0), pictures.get(2)))
                .as("scalar draws the same view")
                .isTrue();
        assertThat(hasDetail(pictures.get(3))).as("banded draws a view").isTrue();
        assertThat(Arrays.equals(pictures.get(3), pictures.get(4)))
                .as("textbook draws the same view")
                .isTrue();
    }

    @Test
    void eachCampaignRowHasTheEngineThenFillThenTheSameViewFromTheScalarLoops() {
        for (Row row : HeadlineRows.campaign("../maps/campaign")) {
            List<int[]> pictures = drawOneFrameEach(row);

            assertThat(pictures.stream().map(HeadlineTest::hasDetail)).containsExactly(true, false, true);
            assertThat(Arrays.equals(pictures.get(0), pictures.get(2))).isTrue();
        }
    }

    @ParameterizedTest
    @MethodSource("featureRows")
    void eachFeatureRowDrawsTwoViewsOfTheSameSize(Row row) {
        List<int[]> pictures = drawOneFrameEach(row);

        assertThat(pictures.stream().map(HeadlineTest::hasDetail)).containsExactly(true, true);
        assertThat(pictures.get(0)).hasSameSizeAs(pictures.get(1));
    }

    /** Contenders may share a frame, so each picture is copied. */
    private static List<int[]> drawOneFrameEach(Row row) {
        return row.setUp().apply(ONE_MAP).stream()
                .map(contender -> {
                    contender.beforeFrame().run();
                    return contender.benchmark().drawFrame().pixels().clone();
                })
                .toList();
    }

    private static boolean hasDetail(int[] pixels) {
        return Arrays.stream(pixels).anyMatch(pixel -> pixel != pixels[0]);
    }

    @Test
    void contendersTakeTurnsToGoFirst() {
        StringBuilder order = new StringBuilder();
        Frame frame = Frame.allocate(1, 1);
        Contender a = new Contender(() -> {
            order.append('a');
            return frame;
        });
        Contender b = new Contender(() -> order.append('-'), () -> {
            order.append('b');
            return frame;
        });

        double[][] nanos = InterleavedTimer.time(List.of(a, b), 1, 1, 2);

        assertThat(order).as("one warm-up round, and two timed rounds").hasToString("-ba" + "a-b" + "-ba");
        assertThat(nanos).hasDimensions(2, 2);
    }

    @Test
    void aRatioIsTakenInEachRoundAndShownWithItsQuartiles() {
        double[] engine = {1e6, 9e6, 2e6, 2e6, 1e6};
        double[] fill = {1e6, 1e6, 1e6, 0.5e6, 0.2e6}; // The engine takes 1, 9, 2, 4 and 5 times as long.
        double[] scalar = {2e6, 18e6, 4e6, 4e6, 2e6};
        double[] banded = {3e6, 27e6, 6e6, 8e6, 2e6}; // This takes 3, 3, 3, 4 and 2 times as long as the engine.

        assertThat(Headline.format("Case", new double[][] {engine, fill, scalar, banded}))
                .isEqualTo("| Case | 2.0 | 4.00 (2.00-5.00) | 8.00 (4.00-10.00) | 3.00 (3.00-3.00) |");
    }

    @ParameterizedTest
    @CsvSource({"--help, 0", "many, 2", "0, 2", "1 999, 2"})
    void helpOrABadArgumentPrintsTheUsage(String arguments, int exitCode) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Headline.class.getName()));
        command.addAll(List.of(arguments.split(" ", -1)));
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).startsWith("Usage: Headline");
        assertThat(process.waitFor()).isEqualTo(exitCode);
    }
}
