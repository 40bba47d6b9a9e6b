package org.cub3d.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.bench.FeatureBenchmark.Feature;

/**
 * Prints the published figures. A shared machine's speed drifts, and JMH runs one benchmark after another, so this runs
 * the same methods in turns instead, and takes a ratio in each round. Each row has a JVM of its own.
 */
public final class Headline {
    /** One side of a comparison. Only its frame is timed. */
    record Runner(Runnable pause, Runnable frame) {
        static Runner of(Runnable frame) {
            return new Runner(() -> {}, frame);
        }
    }

    /** The engine is first among the runners. */
    record Row(String title, int framesInATurn, Supplier<List<Runner>> runners) {}

    private static final String HD = "1920x1080";
    /** Once round the maps. */
    private static final int LAP = 96;

    private static final int WARM_ROUNDS = 3;
    private static final int DEFAULT_ROUNDS = 11;

    static final List<Row> RIVALS = List.of(
            race("64x64 textures", HD, "64", LAP),
            race("256x256 textures", HD, "256", LAP),
            race("512x512 textures", HD, "512", LAP),
            race("64x64 textures of noise", HD, "noise64", LAP),
            new Row("Floor, ceiling and sprites; the rivals draw bare walls", LAP, () -> {
                List<Runner> runners = new ArrayList<>(runnersOf(varied(HD, "64", 1), () -> {}));
                runners.set(0, runnerOf(Feature.FURNISHED, "64"));
                return runners;
            }),
            new Row("A frame every 16 ms", LAP / 4, () -> {
                PacedBenchmark paced = new PacedBenchmark();
                paced.size = HD;
                paced.texture = "64";
                paced.setUp();
                return runnersOf(paced, paced::awaitNextFrame);
            }),
            race("A frame of 160x120", "160x120", "64", 100 * LAP),
            race("A frame of 64x64", "64x64", "64", 400 * LAP));

    static final List<Row> FEATURES = List.of(
            feature("Fog and shading", Feature.FOG_AND_SHADING, "64", Feature.NONE, "64"),
            feature("Pitch", Feature.PITCH, "64", Feature.NONE, "64"),
            feature("Depth and labels", Feature.DEPTH_AND_LABELS, "64", Feature.NONE, "64"),
            feature("1,000 walking sprites out of sight", Feature.HIDDEN_WALKERS, "64", Feature.NONE, "64"),
            feature("The same, with two ticks for each frame", Feature.HIDDEN_WALKERS_TICKED, "64", Feature.NONE, "64"),
            feature("Mipmaps, on 512x512 textures", Feature.MIPMAPS, "512", Feature.NONE, "512"),
            feature("512x512 textures for 64x64, both with mipmaps", Feature.MIPMAPS, "512", Feature.MIPMAPS, "64"),
            feature("80 kinds of wall for 4", Feature.EIGHTY_KINDS_OF_WALL, "64", Feature.FOUR_KINDS_OF_WALL, "64"),
            new Row(
                    "Two threads for one, at 3840x2160",
                    LAP,
                    () -> List.of(
                            Runner.of(varied("3840x2160", "64", 2)::engine),
                            Runner.of(varied("3840x2160", "64", 1)::engine))));

    private Headline() {}

    /** Takes the number of rounds, if not eleven. */
    public static void main(String[] args) throws IOException, InterruptedException {
        int rounds = args.length == 0 ? DEFAULT_ROUNDS : Integer.parseInt(args[0]);
        List<Row> rows = Stream.concat(RIVALS.stream(), FEATURES.stream()).toList();
        if (args.length > 1) {
            Row row = rows.get(Integer.parseInt(args[1]));
            System.out.println(
                    format(row.title(), time(row.runners().get(), row.framesInATurn(), WARM_ROUNDS, rounds)));
            return;
        }
        System.out.println(
                "| Case | ms | Times `fill` | Lead over banded | Lead over the textbook |\n|---|--:|---|---|---|");
        for (int row = 0; row < rows.size(); row++) {
            if (row == RIVALS.size()) {
                System.out.println("\n| With | ms | Times as long as without |\n|---|--:|---|");
            }
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            if (new ProcessBuilder(
                                    java,
                                    "-cp",
                                    System.getProperty("java.class.path"),
                                    Headline.class.getName(),
                                    "" + rounds,
                                    "" + row)
                            .inheritIO()
                            .start()
                            .waitFor()
                    != 0) {
                throw new IllegalStateException(
                        "could not time " + rows.get(row).title());
            }
        }
    }

    private static VariedBenchmark varied(String size, String texture, int threads) {
        VariedBenchmark benchmark = new VariedBenchmark();
        benchmark.size = size;
        benchmark.texture = texture;
        benchmark.threads = threads;
        benchmark.setUp();
        return benchmark;
    }

    private static Row race(String title, String size, String texture, int frames) {
        return new Row(title, frames, () -> runnersOf(varied(size, texture, 1), () -> {}));
    }

    private static List<Runner> runnersOf(Contest contest, Runnable pause) {
        return Stream.<Runnable>of(contest::engine, contest::fill, contest::banded, contest::textbook)
                .map(frame -> new Runner(pause, frame))
                .toList();
    }

    private static Row feature(String title, Feature with, String texture, Feature without, String otherTexture) {
        return new Row(title, 2 * LAP, () -> List.of(runnerOf(with, texture), runnerOf(without, otherTexture)));
    }

    private static Runner runnerOf(Feature feature, String texture) {
        FeatureBenchmark benchmark = new FeatureBenchmark();
        benchmark.feature = feature;
        benchmark.size = HD;
        benchmark.texture = texture;
        benchmark.setUp();
        return Runner.of(benchmark::engine);
    }

    /** Nanoseconds a frame, by runner and round. Who goes first changes with each round. */
    static double[][] time(List<Runner> runners, int frames, int warmRounds, int rounds) {
        double[][] nanos = new double[runners.size()][rounds];
        for (int round = -warmRounds; round < rounds; round++) {
            for (int turn = 0; turn < runners.size(); turn++) {
                int who = Math.floorMod(turn + round, runners.size());
                long total = 0;
                for (int frame = 0; frame < frames; frame++) {
                    runners.get(who).pause().run();
                    long start = System.nanoTime();
                    runners.get(who).frame().run();
                    total += System.nanoTime() - start;
                }
                nanos[who][Math.max(0, round)] = (double) total / frames;
            }
        }
        return nanos;
    }

    /** The engine's time over the second runner's, and then each other's time over the engine's. */
    static String format(String title, double[][] nanos) {
        StringBuilder row =
                new StringBuilder(String.format(Locale.ROOT, "| %s | %.2g |", title, quartile(nanos[0], 2) / 1e6));
        for (int who = 1; who < nanos.length; who++) {
            double[] over = nanos[who == 1 ? 0 : who];
            double[] under = nanos[who == 1 ? 1 : 0];
            double[] ratios = IntStream.range(0, over.length)
                    .mapToDouble(round -> over[round] / under[round])
                    .toArray();
            row.append(String.format(
                    Locale.ROOT, " %.2f (%.2f-%.2f) |", quartile(ratios, 2), quartile(ratios, 1), quartile(ratios, 3)));
        }
        return row.toString();
    }

    private static double quartile(double[] values, int which) {
        return Arrays.stream(values).sorted().toArray()[which * values.length / 4];
    }
}
