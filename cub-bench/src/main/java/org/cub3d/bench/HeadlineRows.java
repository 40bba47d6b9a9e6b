package org.cub3d.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.bench.jmh.CampaignBenchmark;
import org.cub3d.bench.jmh.ComparisonBenchmark;
import org.cub3d.bench.jmh.FeatureBenchmark;
import org.cub3d.bench.jmh.FeatureBenchmark.Feature;
import org.cub3d.bench.jmh.PacedBenchmark;
import org.cub3d.bench.jmh.VariedBenchmark;
import org.cub3d.bench.workload.GeneratedMaps;
import org.cub3d.bench.workload.MapRotation;
import org.cub3d.format.Scene;

/** The comparisons that {@link Headline} makes. Each one calls the same methods that JMH would. */
final class HeadlineRows {
    /**
     * One row of a table.
     *
     * @param setUp creates the contenders for a list of maps. This takes a while, so it is put off until the row is
     *     timed
     */
    record Row(String title, int framesPerTurn, Function<List<Scene>, List<Contender>> setUp) {}

    private static final String FULL_HD = "1920x1080";
    private static final String ULTRA_HD = "3840x2160";

    /** The number of frames that visits each of the generated maps once. */
    private static final int LAP = GeneratedMaps.VARIED_COUNT * MapRotation.FRAMES_PER_MAP;

    /** The contenders in each of these rows are the engine, fill, and the engine's scalar loops, in that order. */
    static List<Row> campaign(String folder) {
        return IntStream.rangeClosed(1, 3)
                .mapToObj(level -> new Row("Level " + level, 2 * LAP, maps -> campaignContenders(folder, level)))
                .toList();
    }

    static final List<Row> CAMPAIGN = campaign("maps/campaign");

    /** These rows have the same three contenders, and then banded and textbook. */
    static final List<Row> BASELINES = List.of(
            baselineRow("64x64 textures", FULL_HD, "64", LAP),
            baselineRow("256x256 textures", FULL_HD, "256", LAP),
            baselineRow("512x512 textures", FULL_HD, "512", LAP),
            baselineRow("64x64 textures of noise", FULL_HD, "noise64", LAP),
            new Row(
                    "Textured floor and ceiling, and sprites (the baselines draw only walls)",
                    LAP,
                    HeadlineRows::furnishedContenders),
            new Row("One frame every 16 ms, with a pause between", LAP / 4, HeadlineRows::pacedContenders),
            baselineRow("A frame of 160x120", "160x120", "64", 100 * LAP),
            baselineRow("A frame of 64x64", "64x64", "64", 400 * LAP));

    /** The contenders in each of these rows are the engine with a feature, and then the engine without it. */
    static final List<Row> FEATURES = List.of(
            featureRow("Fog and shading", Feature.FOG_AND_SHADING, "64"),
            featureRow("Light, with a lamp in one cell out of twenty", Feature.LIGHT, Feature.FURNISHED),
            featureRow("Heights, added to that light", Feature.HEIGHTS, Feature.LIGHT),
            featureRow("The sky, instead of a textured ceiling", Feature.SKY, Feature.FURNISHED),
            featureRow("Four kinds of floor, in patches of 2x2 cells", Feature.MIXED_FLOORS, Feature.FURNISHED),
            featureRow("Three rows of bars across the whole view", Feature.THREE_ROWS_OF_BARS, Feature.HALL),
            featureRow("Pitch", Feature.PITCH, "64"),
            featureRow("Depth and labels", Feature.DEPTH_AND_LABELS, "64"),
            featureRow("1,000 walking sprites out of sight", Feature.HIDDEN_WALKERS, "64"),
            featureRow("The same, with two ticks for each frame", Feature.HIDDEN_WALKERS_TICKED, "64"),
            featureRow("Mipmaps, on 512x512 textures", Feature.MIPMAPS, "512"),
            new Row(
                    "512x512 textures instead of 64x64, both with mipmaps",
                    2 * LAP,
                    maps -> List.of(engineWith(maps, Feature.MIPMAPS, "512"), engineWith(maps, Feature.MIPMAPS, "64"))),
            new Row(
                    "80 kinds of wall instead of 4",
                    2 * LAP,
                    maps -> List.of(
                            engineWith(maps, Feature.EIGHTY_KINDS_OF_WALL, "64"),
                            engineWith(maps, Feature.FOUR_KINDS_OF_WALL, "64"))),
            new Row(
                    "Two threads instead of one, at 3840x2160",
                    LAP,
                    maps -> List.of(
                            new Contender(variedBenchmark(maps, ULTRA_HD, "64", 2)::engine),
                            new Contender(variedBenchmark(maps, ULTRA_HD, "64", 1)::engine))));

    static final List<Row> ALL =
            Stream.of(CAMPAIGN, BASELINES, FEATURES).flatMap(List::stream).toList();

    private HeadlineRows() {}

    private static List<Contender> campaignContenders(String folder, int level) {
        CampaignBenchmark benchmark = new CampaignBenchmark();
        benchmark.folder = folder;
        benchmark.level = level;
        benchmark.size = FULL_HD;
        benchmark.setUp();
        return List.of(
                new Contender(benchmark::engine), new Contender(benchmark::fill), new Contender(benchmark::scalar));
    }

    private static Row baselineRow(String title, String size, String texture, int framesPerTurn) {
        return new Row(title, framesPerTurn, maps -> contendersOf(variedBenchmark(maps, size, texture, 1), () -> {}));
    }

    private static Row featureRow(String title, Feature feature, Feature without) {
        return new Row(
                title, 2 * LAP, maps -> List.of(engineWith(maps, feature, "64"), engineWith(maps, without, "64")));
    }

    private static Row featureRow(String title, Feature feature, String texture) {
        return new Row(
                title,
                2 * LAP,
                maps -> List.of(engineWith(maps, feature, texture), engineWith(maps, Feature.NONE, texture)));
    }

    /** Only the engine can draw sprites and a textured floor, so it has more to do here than the baselines have. */
    private static List<Contender> furnishedContenders(List<Scene> maps) {
        List<Contender> contenders = new ArrayList<>(contendersOf(variedBenchmark(maps, FULL_HD, "64", 1), () -> {}));
        contenders.set(0, engineWith(maps, Feature.FURNISHED, "64"));
        contenders.set(2, engineWith(maps, Feature.FURNISHED, "64", /* vectors= */ false));
        return contenders;
    }

    private static List<Contender> pacedContenders(List<Scene> maps) {
        PacedBenchmark benchmark = new PacedBenchmark();
        benchmark.scenes = maps;
        benchmark.size = FULL_HD;
        benchmark.texture = "64";
        benchmark.setUp();
        return contendersOf(benchmark, benchmark::awaitNextFrame);
    }

    private static List<Contender> contendersOf(ComparisonBenchmark benchmark, Runnable beforeFrame) {
        return List.of(
                new Contender(beforeFrame, benchmark::engine),
                new Contender(beforeFrame, benchmark::fill),
                new Contender(beforeFrame, benchmark::scalar),
                new Contender(beforeFrame, benchmark::banded),
                new Contender(beforeFrame, benchmark::textbook));
    }

    private static VariedBenchmark variedBenchmark(List<Scene> maps, String size, String texture, int threads) {
        VariedBenchmark benchmark = new VariedBenchmark();
        benchmark.scenes = maps;
        benchmark.size = size;
        benchmark.texture = texture;
        benchmark.threads = threads;
        benchmark.setUp();
        return benchmark;
    }

    private static Contender engineWith(List<Scene> maps, Feature feature, String texture) {
        return engineWith(maps, feature, texture, /* vectors= */ true);
    }

    private static Contender engineWith(List<Scene> maps, Feature feature, String texture, boolean vectors) {
        FeatureBenchmark benchmark = new FeatureBenchmark();
        benchmark.vectors = vectors;
        benchmark.feature = feature;
        benchmark.scenes = maps;
        benchmark.size = FULL_HD;
        benchmark.texture = texture;
        benchmark.setUp();
        return new Contender(benchmark::engine);
    }
}
