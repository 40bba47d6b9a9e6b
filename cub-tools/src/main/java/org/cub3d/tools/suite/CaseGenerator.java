package org.cub3d.tools.suite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import org.cub3d.format.Direction;

/**
 * A generator of random cases. It makes a valid file with an irregular map, and then usually makes one small change,
 * which may or may not leave the file valid.
 *
 * <p>A seed must always produce the same files, so do not change the order in which random numbers are drawn.
 */
public final class CaseGenerator {
    private static final String NAME_PREFIX = "generated-";

    /** A prime above the largest case number, so that neighbouring seeds have no cases in common. */
    private static final long SEED_SPACING = 1_000_003;

    /** Replacements for one channel of a colour. One that is listed twice is twice as likely. */
    private static final List<String> CHANNEL_REPLACEMENTS =
            List.of("256", "256", "-1", "", "1x", "1,1", "999", "4294967297", "1 1", "255", "0");

    /** Replacements for one cell of a map, repeated in the same way. */
    private static final String CELL_REPLACEMENTS = "00000   1NX";

    private final Random random;

    private CaseGenerator(long seed) {
        this.random = new Random(seed);
    }

    /** Returns one generated case, which depends only on the seed and the case's number. */
    public static CaseDefinition generate(long seed, int number) {
        // Random starts with similar values for similar seeds, so SplittableRandom scrambles the seed first.
        long scrambledSeed = new SplittableRandom(seed * SEED_SPACING + number).nextLong();
        String text = new CaseGenerator(scrambledSeed).randomFile();
        return CaseDefinition.unclassified(NAME_PREFIX + seed + "-" + number, text);
    }

    public static boolean isGenerated(CaseDefinition definition) {
        return definition.name().startsWith(NAME_PREFIX);
    }

    private String randomFile() {
        List<String> header = randomHeader();
        List<String> rows = randomClosedMap();
        // Of every ten files, six get a change to the map, two a change to the header, and two no change.
        int choice = random.nextInt(10);
        if (choice < 6) {
            changeMap(rows);
        } else if (choice < 8) {
            changeHeader(header);
        }
        return joinWithRandomSpacing(header, rows);
    }

    private List<String> randomHeader() {
        List<String> header = new ArrayList<>();
        PlainFile.TEXTURE_IDENTIFIERS.forEach(identifier -> header.add(PlainFile.lineOf(identifier)));
        header.add("F " + randomColor());
        header.add("C " + randomColor());
        Collections.shuffle(header, random);
        return header;
    }

    private String randomColor() {
        return random.nextInt(256) + "," + random.nextInt(256) + "," + random.nextInt(256);
    }

    /** Digs the floor with a random walk, and puts the player where the walk ends. */
    private List<String> randomClosedMap() {
        int width = 4 + random.nextInt(20);
        int height = 3 + random.nextInt(12);
        char[][] cells = new char[height][width];
        for (char[] row : cells) {
            Arrays.fill(row, ' ');
        }
        // The walk stays one cell away from each edge, to leave room for the walls.
        int x = 1 + random.nextInt(width - 2);
        int y = 1 + random.nextInt(height - 2);
        for (int stepsLeft = 1 + random.nextInt(width * height); stepsLeft > 0; stepsLeft--) {
            Direction direction = randomElement(List.of(Direction.values()));
            x = Math.max(1, Math.min(width - 2, x + direction.dx()));
            y = Math.max(1, Math.min(height - 2, y + direction.dy()));
            dig(cells, x, y);
        }
        cells[y][x] = randomCharacter("NSEW");

        boolean keepsTrailingSpaces = oneIn(5);
        List<String> rows = new ArrayList<>();
        for (char[] cellsOfRow : cells) {
            String row = new String(cellsOfRow);
            if (!row.isBlank()) {
                rows.add(keepsTrailingSpaces ? row : row.stripTrailing());
            }
        }
        return rows;
    }

    /** Makes a cell floor, and makes a wall of each of its eight neighbours that is not floor already. */
    private static void dig(char[][] cells, int floorX, int floorY) {
        cells[floorY][floorX] = '0';
        for (int y = floorY - 1; y <= floorY + 1; y++) {
            for (int x = floorX - 1; x <= floorX + 1; x++) {
                if (cells[y][x] != '0') {
                    cells[y][x] = '1';
                }
            }
        }
    }

    private void changeMap(List<String> rows) {
        int y = random.nextInt(rows.size());
        String row = rows.get(y);
        int firstWall = row.indexOf('1');
        int lastWall = row.lastIndexOf('1');
        int x = firstWall + random.nextInt(lastWall - firstWall + 1);
        String before = row.substring(0, x);
        String after = row.substring(x + 1);
        switch (random.nextInt(12)) {
            case 0 -> rows.remove(y);
            case 1 -> rows.add(y, "");
            case 2 -> rows.set(y, before + row.charAt(x)); // Cut the row short.
            case 3 -> rows.set(y, " " + row); // Shift the row to the right.
            case 4 -> rows.set(y, before + after); // Delete a cell.
            case 5 -> rows.set(y, row + randomCharacter("01")); // Append a cell.
            default -> rows.set(y, before + randomCharacter(CELL_REPLACEMENTS) + after);
        }
    }

    private void changeHeader(List<String> header) {
        // A colour can be wrong in more ways than a path can, so colour lines are chosen more often.
        int index = random.nextBoolean() ? random.nextInt(header.size()) : indexOfFirstColor(header);
        String line = header.get(index);
        switch (random.nextInt(6)) {
            case 0 -> header.remove(index);
            case 1 -> header.add(random.nextInt(header.size() + 1), line);
            case 2 -> header.set(index, line.toLowerCase(Locale.ROOT));
            default -> header.set(index, withChangedValue(line));
        }
    }

    private static int indexOfFirstColor(List<String> header) {
        return (int) header.stream().takeWhile(line -> !isColorLine(line)).count();
    }

    private static boolean isColorLine(String line) {
        return line.contains(",");
    }

    /** Replaces one channel of a colour, or makes a texture's path name a file that does not exist. */
    private String withChangedValue(String line) {
        int valueStart = line.indexOf(' ') + 1;
        String[] channels = line.substring(valueStart).split(",", -1);
        // These two numbers are drawn for a texture too, although it has no use for them.
        int channel = random.nextInt(channels.length);
        channels[channel] = randomElement(CHANNEL_REPLACEMENTS);
        return isColorLine(line)
                ? line.substring(0, valueStart) + String.join(",", channels)
                : line.replace(".xpm", "2.xpm");
    }

    /** Varies what a parser must not depend on: spaces after an identifier, blank lines and the final newline. */
    private String joinWithRandomSpacing(List<String> header, List<String> rows) {
        StringBuilder text = new StringBuilder();
        for (String line : header) {
            text.append(line.replaceFirst(" ", " ".repeat(usuallyOne(4))));
            text.append("\n".repeat(usuallyOne(3)));
        }
        text.append(String.join("\n", rows));
        return text + (oneIn(6) ? "" : "\n");
    }

    /** Returns 1 three times in four, and otherwise any number from 1 to {@code max}. */
    private int usuallyOne(int max) {
        return oneIn(4) ? 1 + random.nextInt(max) : 1;
    }

    private boolean oneIn(int times) {
        return random.nextInt(times) == 0;
    }

    private <T> T randomElement(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private char randomCharacter(String choices) {
        return choices.charAt(random.nextInt(choices.length()));
    }
}
