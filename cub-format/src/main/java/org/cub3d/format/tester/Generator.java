package org.cub3d.format.tester;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.Direction;

/** Makes closed maps of odd shapes, and gives most of them one small change. */
public final class Generator {
    private static final String PREFIX = "generated-";
    private static final List<String> NUMBERS =
            List.of("256", "256", "-1", "", "1x", "1,1", "999", "4294967297", "1 1", "255", "0");

    private final Random random;

    private Generator(long seed) {
        this.random = new Random(seed);
    }

    /** A case depends on the seed and its number alone. */
    public static Draft draft(long seed, int number) {
        return Draft.valid(
                PREFIX + seed + "-" + number,
                new Generator(new SplittableRandom(seed * 1_000_003 + number).nextLong()).file());
    }

    static boolean made(Draft draft) {
        return draft.name().startsWith(PREFIX);
    }

    private String file() {
        List<String> header = new ArrayList<>(Draft.LINES.subList(0, 4));
        header.add("F " + color());
        header.add("C " + color());
        Collections.shuffle(header, random);
        List<String> rows = closedRows();
        int change = random.nextInt(10);
        if (change < 6) {
            changeMap(rows);
        } else if (change < 8) {
            changeHeader(header);
        }
        StringBuilder text = new StringBuilder();
        header.forEach(line ->
                text.append(line.replaceFirst(" ", " ".repeat(1 + rarely(4)))).append("\n".repeat(1 + rarely(3))));
        return text + String.join("\n", rows) + (random.nextInt(6) == 0 ? "" : "\n");
    }

    private int rarely(int bound) {
        return random.nextInt(4) == 0 ? random.nextInt(bound) : 0;
    }

    private String color() {
        return random.nextInt(256) + "," + random.nextInt(256) + "," + random.nextInt(256);
    }

    /** The floor is a drunkard's walk, with a wall wherever it touches. */
    private List<String> closedRows() {
        int width = 4 + random.nextInt(20);
        int height = 3 + random.nextInt(12);
        char[][] cells = new char[height][width];
        Stream.of(cells).forEach(row -> Arrays.fill(row, ' '));
        int x = 1 + random.nextInt(width - 2);
        int y = 1 + random.nextInt(height - 2);
        for (int steps = 1 + random.nextInt(width * height); steps > 0; steps--) {
            Direction way = List.of(Direction.values()).get(random.nextInt(4));
            x = Math.max(1, Math.min(width - 2, x + way.dx()));
            y = Math.max(1, Math.min(height - 2, y + way.dy()));
            for (int around = 0; around < 9; around++) {
                char[] row = cells[y + around / 3 - 1];
                row[x + around % 3 - 1] = around == 4 || row[x + around % 3 - 1] == '0' ? '0' : '1';
            }
        }
        cells[y][x] = "NSEW".charAt(random.nextInt(4));
        boolean isPadded = random.nextInt(5) == 0;
        return Stream.of(cells)
                .map(String::new)
                .filter(row -> !row.isBlank())
                .map(row -> isPadded ? row : row.stripTrailing())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private void changeMap(List<String> rows) {
        int y = random.nextInt(rows.size());
        String row = rows.get(y);
        int first = row.indexOf('1');
        int x = first + random.nextInt(row.lastIndexOf('1') + 1 - first);
        switch (random.nextInt(12)) {
            case 0 -> rows.remove(y);
            case 1 -> rows.add(y, "");
            case 2 -> rows.set(y, row.substring(0, x + 1));
            case 3 -> rows.set(y, " " + row);
            case 4 -> rows.set(y, row.substring(0, x) + row.substring(x + 1));
            case 5 -> rows.set(y, row + "01".charAt(random.nextInt(2)));
            default ->
                rows.set(y, row.substring(0, x) + "00000   1NX".charAt(random.nextInt(11)) + row.substring(x + 1));
        }
    }

    private void changeHeader(List<String> header) {
        int at = random.nextBoolean()
                ? random.nextInt(header.size())
                : (int) header.stream().takeWhile(line -> !line.contains(",")).count();
        String line = header.get(at);
        switch (random.nextInt(6)) {
            case 0 -> header.remove(at);
            case 1 -> header.add(random.nextInt(header.size() + 1), line);
            case 2 -> header.set(at, line.toLowerCase(Locale.ROOT));
            default -> {
                String[] parts = line.substring(2).split(",", -1);
                parts[random.nextInt(parts.length)] = NUMBERS.get(random.nextInt(NUMBERS.size()));
                header.set(
                        at,
                        parts.length == 1
                                ? line.replace(".xpm", "2.xpm")
                                : line.substring(0, 2) + String.join(",", parts));
            }
        }
    }
}
