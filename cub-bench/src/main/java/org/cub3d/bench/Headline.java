package org.cub3d.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs the headline benchmarks under JMH, and prints their ratios as a table. On a shared machine the speed drifts
 * from minute to minute, so each benchmark is run once in each of several rounds, and its median iteration counts.
 */
public final class Headline {
    /** Each side is a benchmark's name, then its parameters. */
    record Row(String title, String subject, String baselineName, String baseline) {}

    private static final String ENGINE = "FrameBenchmark.engine";
    private static final String TEXTBOOK = "FrameBenchmark.textbook";
    private static final String AT_4K = ENGINE + " size=3840x2160";
    private static final String READ = "ParseBenchmark.read cells=1000x1000";

    static final List<Row> ROWS = List.of(
            new Row("1920x1080, 64x64 textures", ENGINE, "textbook", TEXTBOOK),
            new Row("The same", ENGINE, "fill", "FrameBenchmark.fill"),
            againstTextbook("128x128 textures", "FrameBenchmark", " texture=128"),
            againstTextbook("128x128, a frame every 16 ms", "PacedBenchmark", ""),
            againstTextbook("100x75 textures", "FrameBenchmark", " texture=100x75"),
            againstTextbook("512x512 textures", "FrameBenchmark", " texture=512"),
            new Row(
                    "Doors, 50 sprites, floor and ceiling",
                    "SceneBenchmark.engine extra=FURNISHED",
                    "bare textbook",
                    TEXTBOOK),
            againstTextbook("160x120, random poses", "SimulationBenchmark", ""),
            new Row("3840x2160, two threads", AT_4K + " threads=2", "one thread", AT_4K),
            new Row("Reading a 1000x1000 map", READ, "readAllLines", "ParseBenchmark.readAllLines cells=1000x1000"));

    private static final int DEFAULT_ROUNDS = 3;
    private static final TimeValue ITERATION = TimeValue.milliseconds(500);

    private Headline() {}

    /** Takes the number of rounds, if not three. */
    public static void main(String[] args) throws RunnerException {
        int rounds = args.length == 0 ? DEFAULT_ROUNDS : Integer.parseInt(args[0]);
        Map<String, List<Double>> micros = new LinkedHashMap<>();
        ROWS.stream()
                .flatMap(row -> Stream.of(row.subject(), row.baseline()))
                .forEach(name -> micros.put(name, new ArrayList<>()));
        for (int round = 1; round <= rounds; round++) {
            System.err.println("Round " + round + " of " + rounds + ", about a minute and a half");
            for (Map.Entry<String, List<Double>> benchmark : micros.entrySet()) {
                RunResult result = new Runner(options(benchmark.getKey()).build()).runSingle();
                result.getAggregatedResult()
                        .getIterationResults()
                        .forEach(iteration -> benchmark
                                .getValue()
                                .add(iteration.getPrimaryResult().getScore()));
            }
        }
        System.out.println("| Case | ms | Against | ms | Ratio |\n|---|--:|---|--:|---|");
        for (Row row : ROWS) {
            System.out.println(format(
                    row,
                    median(micros.getOrDefault(row.subject(), List.of())),
                    median(micros.getOrDefault(row.baseline(), List.of()))));
        }
    }

    private static Row againstTextbook(String title, String benchmark, String parameters) {
        return new Row(title, benchmark + ".engine" + parameters, "textbook", benchmark + ".textbook" + parameters);
    }

    static ChainedOptionsBuilder options(String benchmark) {
        String[] words = benchmark.split(" ", -1);
        ChainedOptionsBuilder options = new OptionsBuilder()
                .include("\\." + words[0] + "$")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        for (int word = 1; word < words.length; word++) {
            String[] parameter = words[word].split("=", -1);
            options.param(parameter[0], parameter[1]);
        }
        // A paced iteration has to be long enough to go once round the walk.
        TimeValue length = benchmark.startsWith("Paced") ? TimeValue.seconds(2) : ITERATION;
        return options.warmupIterations(3)
                .warmupTime(length)
                .measurementIterations(3)
                .measurementTime(length);
    }

    static double median(List<Double> values) {
        List<Double> sorted = new ArrayList<>(values);
        Collections.sort(sorted);
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    static String format(Row row, double subjectMicros, double baselineMicros) {
        return String.format(
                Locale.ROOT,
                "| %s | %.3g | %s | %.3g | %.1fx %s |",
                row.title(),
                subjectMicros / 1000,
                row.baselineName(),
                baselineMicros / 1000,
                Math.max(subjectMicros, baselineMicros) / Math.min(subjectMicros, baselineMicros),
                subjectMicros <= baselineMicros ? "faster" : "as long");
    }
}
