package org.cub3d.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.cub3d.bench.HeadlineRows.Row;
import org.cub3d.bench.jmh.BenchmarkDefaults;
import org.cub3d.bench.workload.GeneratedMaps;
import org.cub3d.raycast.Renderer;

/**
 * Measures the figures that docs/performance.md publishes, and prints them as three Markdown tables.
 * {@link HeadlineRows} lists the comparisons, and {@link InterleavedTimer} times them.
 */
public final class Headline {
    private static final int WARM_UP_ROUNDS = 3;
    private static final int DEFAULT_ROUNDS = 11;
    private static final double NANOS_PER_MILLI = 1e6;

    private static final String USAGE =
            "Usage: Headline [ROUNDS [ROW]]\nPrints the tables of docs/performance.md. ROUNDS is at least 1, and "
                    + DEFAULT_ROUNDS + " by default.\nROW times only one row, from 0 to "
                    + (HeadlineRows.ALL.size() - 1) + ".";

    private Headline() {}

    /**
     * Prints the tables.
     *
     * @param args optionally the number of rounds, and after it optionally the index of the only row to time
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length > 2 || !Stream.of(args).allMatch(arg -> arg.matches("\\d{1,4}")) || !areInRange(args)) {
            boolean wantsHelp = args[0].equals("--help") || args[0].equals("-h");
            (wantsHelp ? System.out : System.err).println(USAGE);
            System.exit(wantsHelp ? 0 : 2);
        }
        int rounds = args.length == 0 ? DEFAULT_ROUNDS : Integer.parseInt(args[0]);
        if (args.length > 1) {
            printRow(HeadlineRows.ALL.get(Integer.parseInt(args[1])), rounds);
            return;
        }
        printTable("| Campaign | ms | Times `fill` | Times `fill`, scalar |", HeadlineRows.CAMPAIGN, rounds);
        printTable(
                "| Case | ms | Times `fill` | Times `fill`, scalar | Speed-up over banded | Speed-up over the textbook |",
                HeadlineRows.BASELINES,
                rounds);
        printTable("| Feature | ms | Times as long as without it |", HeadlineRows.FEATURES, rounds);
    }

    private static boolean areInRange(String[] args) {
        return (args.length < 1 || Integer.parseInt(args[0]) > 0)
                && (args.length < 2 || Integer.parseInt(args[1]) < HeadlineRows.ALL.size());
    }

    private static void printTable(String heading, List<Row> rows, int rounds)
            throws IOException, InterruptedException {
        System.out.println(heading);
        System.out.println(heading.replaceAll("[^|]+", "---"));
        for (Row row : rows) {
            printRowInNewJvm(row, rounds);
        }
        System.out.println();
    }

    /** Each row gets a JVM of its own, so that what the JIT compiler learns from one row cannot affect the next. */
    private static void printRowInNewJvm(Row row, int rounds) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        String rowIndex = String.valueOf(HeadlineRows.ALL.indexOf(row));
        Process jvm = new ProcessBuilder(
                        java,
                        BenchmarkDefaults.VECTOR_OPTION,
                        "-cp",
                        classPath,
                        Headline.class.getName(),
                        String.valueOf(rounds),
                        rowIndex)
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .start();
        // This is shown only on failure, because it always has a warning about the Vector API.
        String errors = new String(jvm.getErrorStream().readAllBytes(), UTF_8);
        if (jvm.waitFor() != 0) {
            throw new IllegalStateException("could not time " + row.title() + ":\n" + errors);
        }
    }

    private static void printRow(Row row, int rounds) throws InterruptedException {
        Renderer.awaitVectors();
        List<Contender> contenders = row.setUp().apply(GeneratedMaps.varied());
        double[][] nanos = InterleavedTimer.time(contenders, row.framesPerTurn(), WARM_UP_ROUNDS, rounds);
        System.out.println(format(row.title(), nanos));
    }

    /**
     * Formats one row. Its cells are the engine's median time, then how many times longer the first and the third
     * contender take than the second, and then how many times longer each other contender takes than the engine.
     *
     * @param nanos the time per frame, by contender and then by round; the first contender is the engine
     */
    static String format(String title, double[][] nanos) {
        double[] engine = nanos[0];
        StringBuilder row = new StringBuilder();
        row.append(String.format(Locale.ROOT, "| %s | %.2g |", title, median(engine) / NANOS_PER_MILLI));
        row.append(formatRatio(engine, nanos[1]));
        if (nanos.length > 2) {
            row.append(formatRatio(nanos[2], nanos[1]));
        }
        for (int contender = 3; contender < nanos.length; contender++) {
            row.append(formatRatio(nanos[contender], engine));
        }
        return row.toString();
    }

    /** Divides the times round by round, and formats the median ratio with its lower and upper quartiles. */
    private static String formatRatio(double[] numerators, double[] denominators) {
        double[] ratios = new double[numerators.length];
        Arrays.setAll(ratios, round -> numerators[round] / denominators[round]);
        return String.format(
                Locale.ROOT, " %.2f (%.2f-%.2f) |", median(ratios), quartile(ratios, 1), quartile(ratios, 3));
    }

    private static double median(double[] values) {
        return quartile(values, 2);
    }

    private static double quartile(double[] values, int quarters) {
        double[] sorted = Arrays.stream(values).sorted().toArray();
        return sorted[quarters * sorted.length / 4];
    }
}
