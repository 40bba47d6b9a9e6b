package org.cub3d.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.cub3d.bench.HeadlineRows.Row;

/**
 * Measures the figures that docs/performance.md publishes, and prints them as two Markdown tables. {@link HeadlineRows}
 * lists the comparisons, and {@link InterleavedTimer} times them.
 */
public final class Headline {
    private static final int WARM_UP_ROUNDS = 3;
    private static final int DEFAULT_ROUNDS = 11;
    private static final double NANOS_PER_MILLI = 1e6;

    private Headline() {}

    /**
     * Prints the tables.
     *
     * @param args optionally the number of rounds, and after it optionally the index of the only row to time
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        int rounds = args.length == 0 ? DEFAULT_ROUNDS : Integer.parseInt(args[0]);
        if (args.length > 1) {
            printRow(HeadlineRows.ALL.get(Integer.parseInt(args[1])), rounds);
            return;
        }
        System.out.println("| Case | ms | Times `fill` | Lead over banded | Lead over the textbook |");
        System.out.println("|---|--:|---|---|---|");
        for (Row row : HeadlineRows.BASELINES) {
            printRowInNewJvm(row, rounds);
        }
        System.out.println();
        System.out.println("| Feature | ms | Times as long as without it |");
        System.out.println("|---|--:|---|");
        for (Row row : HeadlineRows.FEATURES) {
            printRowInNewJvm(row, rounds);
        }
    }

    /** Each row gets a JVM of its own, so that what the JIT compiler learns from one row cannot affect the next. */
    private static void printRowInNewJvm(Row row, int rounds) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        String rowIndex = String.valueOf(HeadlineRows.ALL.indexOf(row));
        Process jvm = new ProcessBuilder(
                        java, "-cp", classPath, Headline.class.getName(), String.valueOf(rounds), rowIndex)
                .inheritIO()
                .start();
        if (jvm.waitFor() != 0) {
            throw new IllegalStateException("could not time " + row.title());
        }
    }

    private static void printRow(Row row, int rounds) {
        List<Contender> contenders = row.setUp().apply(GeneratedMaps.varied());
        double[][] nanos = InterleavedTimer.time(contenders, row.framesPerTurn(), WARM_UP_ROUNDS, rounds);
        System.out.println(format(row.title(), nanos));
    }

    /**
     * Formats one row. Its cells are the engine's median time, then how many times longer the engine takes than the
     * second contender, and then how many times longer each other contender takes than the engine.
     *
     * @param nanos the time per frame, by contender and then by round; the first contender is the engine
     */
    static String format(String title, double[][] nanos) {
        double[] engine = nanos[0];
        StringBuilder row = new StringBuilder();
        row.append(String.format(Locale.ROOT, "| %s | %.2g |", title, median(engine) / NANOS_PER_MILLI));
        row.append(formatRatio(engine, nanos[1]));
        for (int contender = 2; contender < nanos.length; contender++) {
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
