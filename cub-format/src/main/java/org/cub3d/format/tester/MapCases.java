package org.cub3d.format.tester;

import static org.cub3d.format.tester.Draft.HEADER;
import static org.cub3d.format.tester.Draft.MAP;
import static org.cub3d.format.tester.Draft.PLAIN;
import static org.cub3d.format.tester.Draft.disputed;
import static org.cub3d.format.tester.Draft.invalid;
import static org.cub3d.format.tester.Draft.rows;
import static org.cub3d.format.tester.Draft.valid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The cases about the map's shape, its characters and its player. */
final class MapCases {
    /** Deep enough to overflow a stack of 8 MiB, at 32 bytes for each call of a recursive flood fill. */
    private static final int HALL = 700;

    private MapCases() {}

    static List<Draft> all() {
        return Stream.of(oddButValid(), edges(), leaks(), contents())
                .flatMap(List::stream)
                .toList();
    }

    private static String room(int width, int height) {
        String wall = "1".repeat(width) + "\n";
        String row = "1" + "0".repeat(width - 2) + "1\n";
        return HEADER + wall + row.replaceFirst("0", "S") + row.repeat(height - 3) + wall;
    }

    private static List<Draft> oddButValid() {
        return List.of(
                valid("smallest-map", rows("111|1N1|111")),
                valid("player-faces-south", PLAIN.replace("0N0", "0S0")),
                valid("player-faces-east", PLAIN.replace("0N0", "0E0")),
                valid("player-faces-west", PLAIN.replace("0N0", "0W0")),
                valid("player-in-top-left", rows("11111|1N001|10001|11111")),
                valid("player-in-top-right", rows("11111|100E1|10001|11111")),
                valid("player-in-bottom-left", rows("11111|10001|1W001|11111")),
                valid("player-in-bottom-right", rows("11111|10001|100S1|11111")),
                valid("no-final-newline", PLAIN.stripTrailing()),
                valid("smallest-map-with-no-final-newline", rows("111|1N1|111").stripTrailing()),
                invalid("stray-letter-as-last-byte", PLAIN.stripTrailing() + "X"),
                valid("whole-map-indented", rows("    11111|    10N01|    11111")),
                valid("first-row-indented", rows("    1111|11111001|1N000001|11111111")),
                valid("last-row-indented", rows("11111111|1N000001|11111001|    1111")),
                valid("first-row-shortest", rows("111|101111111|10000N001|111111111")),
                valid("last-row-shortest", rows("111111111|10000N001|101111111|111")),
                valid("middle-row-longest", rows("1111|1001111111|1N00000001|1001111111|1111")),
                valid("middle-row-shortest", rows("11111111|1N000001|10111111|101|10111111|10000001|11111111")),
                valid("spaces-after-rows", rows("11111   |10N01 |11111     ")),
                valid("cross", rows("  111|  101|1110111|100N001|1110111|  101|  111")),
                valid("staircase", rows("1111|1N011|110011| 110011|  11001|   1111")),
                valid("notch-in-top", rows("111  111|101  101|10111101|100N0001|11111111")),
                valid("notch-in-bottom", rows("11111111|100N0001|10111101|101  101|111  111")),
                valid("notch-in-west", rows("111111|10N001|111101|   101|111101|100001|111111")),
                valid(
                        "walled-courtyard-of-spaces",
                        rows("11111111|1N000001|10111101|101  101|10111101|10000001|11111111")),
                valid("thick-walls", rows("1111111|1111111|110N011|1111111|1111111")),
                valid("pillars", rows("1111111|1000001|1010101|100N001|1010101|1000001|1111111")),
                valid("wall-that-sticks-out", rows("  1|  1|11111|10N01111111|11111|  1")),
                valid("rows-longer-than-a-read-buffer", room(5000, 4)),
                valid("2000-rows", room(4, 2000)),
                valid("deep-enough-to-overflow-a-flood-fill", room(HALL, HALL)),
                disputed("corners-left-out", rows(" 111|10N01| 111")),
                disputed("diamond-closed-only-by-sides", rows("  1| 101|10N01| 101|  1")),
                valid("closed-room-out-of-reach", rows("1111111|1N01001|1111111")),
                disputed("two-maps-side-by-side", rows("1111  111|1N01  101|1111  111")),
                disputed("stray-wall-outside", rows("1111|1N01   1|1111")),
                disputed("blank-lines-after-map", PLAIN + "\n\n"),
                disputed("line-of-spaces-after-map", PLAIN + "    \n"),
                disputed("space-inside-a-room", rows("1111111|1N00001|100 001|1000001|1111111")),
                disputed("space-beside-player", rows("11111|1N 01|11111")));
    }

    /** Floor, a player and a space, at each side and at each corner. */
    private static List<Draft> edges() {
        List<Draft> cases = new ArrayList<>();
        List<String> places = List.of(
                "north-west-corner",
                "north-side",
                "north-east-corner",
                "west-side",
                "",
                "east-side",
                "south-west-corner",
                "south-side",
                "south-east-corner");
        for (int place = 0; place < places.size(); place++) {
            int at = place / 3 * 2 * "1111111\n".length() + place % 3 * 3;
            String name = places.get(place);
            if (!name.isEmpty()) {
                cases.add(invalid("floor-in-" + name, HEADER + put(MAP, at, '0')));
                cases.add(invalid("player-in-" + name, HEADER + put(MAP.replace('N', '0'), at, 'N')));
                cases.add(
                        name.endsWith("side")
                                ? invalid("gap-in-" + name, HEADER + put(MAP, at, ' '))
                                : disputed("gap-in-" + name, HEADER + put(MAP, at, ' ')));
            }
        }
        return cases;
    }

    private static String put(String map, int at, char cell) {
        return map.substring(0, at) + cell + map.substring(at + 1);
    }

    private static List<Draft> leaks() {
        return List.of(
                invalid("no-north-wall", rows("10001|10N01|11111")),
                invalid("no-south-wall", rows("11111|10N01|10001")),
                invalid("no-walls", rows("000|0N0|000")),
                invalid(
                        "open-in-last-row-with-no-final-newline",
                        rows("11111|10N01|11101").stripTrailing()),
                invalid("row-above-too-short", rows("111|100001|10N001|111111")),
                invalid("row-below-too-short", rows("111111|10N001|100001|111")),
                invalid("row-above-short-by-one", rows("1111|10N001|111111")),
                invalid("row-below-short-by-one", rows("111111|10N001|1111")),
                invalid("long-row-sticks-out", rows("11111|10N01|100000000001|10001|11111")),
                invalid("short-row-in-the-middle", rows("1111111|10N0001|101|1000001|1111111")),
                invalid("row-above-indented", rows("   1111|100N001|1111111")),
                invalid("row-below-indented", rows("1111111|100N001|   1111")),
                invalid("indented-row-starts-with-floor", rows("  11111|  00N01|  11111")),
                invalid("row-ends-with-floor-then-spaces", rows("11111|10N00  |11111")),
                invalid("open-into-a-notch", rows("111  111|100  101|10111101|100N0001|11111111")),
                invalid("player-open-to-a-short-row", rows("111|1111N1|111111")),
                invalid("player-under-a-gap", rows("11 11|11N11|11111")),
                invalid("player-outside-the-walls", rows("11111|10001  N|11111")),
                invalid("floor-outside-the-walls", rows("11111|10N01 0|11111")),
                invalid("floor-just-beyond-the-wall", rows("11111|10N010|11111")),
                invalid("leak-out-of-the-players-reach", rows("1111111|1N01000|1111111")),
                invalid("leak-at-the-end-of-a-long-row", room(5000, 4).replaceFirst("01\n", "00\n")),
                invalid("leak-in-a-large-hall", room(120, 120).replaceFirst("111\n$", "011\n")),
                invalid("one-row", rows("1N1")),
                invalid("two-rows", rows("111|1N1")),
                invalid("one-column", rows("1|N|1")),
                invalid("only-a-player", rows("N")));
    }

    private static List<Draft> contents() {
        return List.of(
                invalid("no-map", HEADER),
                invalid("no-map-and-no-final-newline", HEADER.stripTrailing()),
                invalid("map-of-spaces", rows("    |    ")),
                invalid("no-player", rows("11111|10001|11111")),
                invalid("only-walls", rows("111|111|111")),
                invalid("one-wall", rows("1")),
                invalid("two-players-in-a-row", rows("11111|1N0S1|11111")),
                invalid("two-players-alike", rows("11111|1N001|100N1|11111")),
                invalid("second-player-out-of-reach", rows("1111111|1N010E1|1111111")),
                invalid("257-players", rows("1".repeat(259) + "|1" + "W".repeat(257) + "1|" + "1".repeat(259))),
                invalid("player-in-lower-case", rows("11111|10n01|11111")),
                invalid("letter-in-room", rows("11111|1NX01|11111")),
                invalid("digit-in-room", rows("11111|1N701|11111")),
                invalid("sprite-of-the-bonus", rows("11111|1N201|11111")),
                invalid("door-of-the-bonus", rows("11111|1ND01|11111")),
                invalid("letter-in-first-row", rows("11X11|1N101|11111")),
                invalid("letter-in-last-row", rows("11111|1N001|1111X")),
                invalid("letter-out-of-reach", rows("1111111|1N010X1|1111111")),
                invalid("letter-outside-the-walls", rows("11111|10N01  X|11111")),
                invalid("byte-over-127-in-room", rows("11111|1N\u00E901|11111")),
                invalid("tab-in-room", rows("11111|1N\t01|11111")),
                invalid("rows-indented-with-tabs", rows("\t11111|\t10N01|\t11111")),
                invalid("cells-spaced-out", rows("1 1 1 1|1 N 0 1|1 1 1 1")),
                invalid("cells-with-commas", rows("1,1,1,1|1,N,0,1|1,1,1,1")),
                invalid("comment-after-a-row", rows("11111|10N01 // start|11111")),
                invalid("merge-conflict", rows("11111|<<<<<<< HEAD|10N01|=======|1N001|>>>>>>> other|11111")),
                invalid("blank-line-through-room", rows("11111|10N01||10001|11111")),
                invalid("blank-line-after-first-row", rows("11111||10N01|11111")),
                invalid("blank-line-before-last-row", rows("11111|10N01||11111")),
                invalid("blank-line-between-two-walls", rows("11111|10N01|11111||11111|10001|11111")),
                invalid("line-of-spaces-through-room", rows("11111|10N01|     |10001|11111")),
                invalid("second-map-with-a-player", PLAIN + "\n" + MAP),
                invalid("lone-wall-well-after-map", PLAIN + "\n".repeat(12) + "1"),
                invalid("word-just-after-map", PLAIN + "hello\n"),
                invalid("word-well-after-map", PLAIN + "\n\n\nhello\n"));
    }
}
