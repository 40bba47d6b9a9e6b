package org.cub3d.tools.suite;

import static org.cub3d.tools.suite.CaseDefinition.disputed;
import static org.cub3d.tools.suite.CaseDefinition.invalid;
import static org.cub3d.tools.suite.CaseDefinition.valid;
import static org.cub3d.tools.suite.PlainFile.HEADER;
import static org.cub3d.tools.suite.PlainFile.MAP;
import static org.cub3d.tools.suite.PlainFile.PLAIN;
import static org.cub3d.tools.suite.PlainFile.withMap;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The cases about the map's shape, its characters and its player. */
final class MapCases {
    /**
     * The side of a room so large that a recursive flood fill overflows a stack of 8 MiB, at 32 bytes for each call.
     */
    private static final int HUGE_ROOM_SIDE = 700;

    private MapCases() {}

    static List<CaseDefinition> all() {
        return Stream.of(unusualShapes(), holesInTheOuterWall(), openMaps(), contents())
                .flatMap(List::stream)
                .toList();
    }

    /** Returns a file whose map is an empty rectangular room, with the player in the top left corner. */
    private static String room(int width, int height) {
        String wall = "1".repeat(width) + "\n";
        String row = "1" + "0".repeat(width - 2) + "1\n";
        return HEADER + wall + row.replaceFirst("0", "S") + row.repeat(height - 3) + wall;
    }

    private static List<CaseDefinition> unusualShapes() {
        return List.of(
                valid("smallest-map", withMap("111|1N1|111")),
                valid("player-faces-south", PLAIN.replace("0N0", "0S0")),
                valid("player-faces-east", PLAIN.replace("0N0", "0E0")),
                valid("player-faces-west", PLAIN.replace("0N0", "0W0")),
                valid("player-in-top-left", withMap("11111|1N001|10001|11111")),
                valid("player-in-top-right", withMap("11111|100E1|10001|11111")),
                valid("player-in-bottom-left", withMap("11111|10001|1W001|11111")),
                valid("player-in-bottom-right", withMap("11111|10001|100S1|11111")),
                valid("no-final-newline", PLAIN.stripTrailing()),
                valid(
                        "smallest-map-with-no-final-newline",
                        withMap("111|1N1|111").stripTrailing()),
                invalid("stray-letter-as-last-byte", PLAIN.stripTrailing() + "X"),
                valid("whole-map-indented", withMap("    11111|    10N01|    11111")),
                valid("first-row-indented", withMap("    1111|11111001|1N000001|11111111")),
                valid("last-row-indented", withMap("11111111|1N000001|11111001|    1111")),
                valid("first-row-shortest", withMap("111|101111111|10000N001|111111111")),
                valid("last-row-shortest", withMap("111111111|10000N001|101111111|111")),
                valid("middle-row-longest", withMap("1111|1001111111|1N00000001|1001111111|1111")),
                valid("middle-row-shortest", withMap("11111111|1N000001|10111111|101|10111111|10000001|11111111")),
                valid("spaces-after-rows", withMap("11111   |10N01 |11111     ")),
                valid("cross", withMap("  111|  101|1110111|100N001|1110111|  101|  111")),
                valid("staircase", withMap("1111|1N011|110011| 110011|  11001|   1111")),
                valid("notch-in-top", withMap("111  111|101  101|10111101|100N0001|11111111")),
                valid("notch-in-bottom", withMap("11111111|100N0001|10111101|101  101|111  111")),
                valid("notch-in-west", withMap("111111|10N001|111101|   101|111101|100001|111111")),
                valid(
                        "walled-courtyard-of-spaces",
                        withMap("11111111|1N000001|10111101|101  101|10111101|10000001|11111111")),
                valid("thick-walls", withMap("1111111|1111111|110N011|1111111|1111111")),
                valid("pillars", withMap("1111111|1000001|1010101|100N001|1010101|1000001|1111111")),
                valid("wall-that-sticks-out", withMap("  1|  1|11111|10N01111111|11111|  1")),
                valid("rows-longer-than-a-read-buffer", room(5000, 4)),
                valid("2000-rows", room(4, 2000)),
                valid("deep-enough-to-overflow-a-flood-fill", room(HUGE_ROOM_SIDE, HUGE_ROOM_SIDE)),
                disputed("corners-left-out", withMap(" 111|10N01| 111")),
                disputed("diamond-closed-only-by-sides", withMap("  1| 101|10N01| 101|  1")),
                valid("closed-room-out-of-reach", withMap("1111111|1N01001|1111111")),
                disputed("two-maps-side-by-side", withMap("1111  111|1N01  101|1111  111")),
                disputed("stray-wall-outside", withMap("1111|1N01   1|1111")),
                disputed("blank-lines-after-map", PLAIN + "\n\n"),
                disputed("line-of-spaces-after-map", PLAIN + "    \n"),
                disputed("space-inside-a-room", withMap("1111111|1N00001|100 001|1000001|1111111")),
                disputed("space-beside-player", withMap("11111|1N 01|11111")));
    }

    /** A cell of the plain map's outer wall. */
    private record WallCell(String name, int x, int y) {
        boolean isCorner() {
            return name.endsWith("corner");
        }

        String replacedIn(String map, char replacement) {
            int lineLength = map.indexOf('\n') + 1;
            int index = y * lineLength + x;
            return map.substring(0, index) + replacement + map.substring(index + 1);
        }
    }

    /**
     * Puts a floor cell, the player and a space in turn into each corner of the outer wall, and into each side. Some
     * parsers check a side only on the player's row or column, so each side has a hole there and one on either side.
     */
    private static List<CaseDefinition> holesInTheOuterWall() {
        List<WallCell> places = List.of(
                new WallCell("north-west-corner", 0, 0),
                new WallCell("north-side", 3, 0),
                new WallCell("north-east-corner", 6, 0),
                new WallCell("west-side", 0, 2),
                new WallCell("east-side", 6, 2),
                new WallCell("south-west-corner", 0, 4),
                new WallCell("south-side", 3, 4),
                new WallCell("south-east-corner", 6, 4),
                new WallCell("north-side-to-the-left", 1, 0),
                new WallCell("north-side-to-the-right", 5, 0),
                new WallCell("west-side-higher-up", 0, 1),
                new WallCell("west-side-lower-down", 0, 3),
                new WallCell("east-side-higher-up", 6, 1),
                new WallCell("east-side-lower-down", 6, 3),
                new WallCell("south-side-to-the-left", 1, 4),
                new WallCell("south-side-to-the-right", 5, 4));
        String mapWithoutPlayer = MAP.replace('N', '0');
        List<CaseDefinition> cases = new ArrayList<>();
        for (WallCell place : places) {
            cases.add(invalid("floor-in-" + place.name(), HEADER + place.replacedIn(MAP, '0')));
            cases.add(invalid("player-in-" + place.name(), HEADER + place.replacedIn(mapWithoutPlayer, 'N')));
            // A missing corner touches the floor only diagonally, and the subject does not say if that is closed.
            String gapName = "gap-in-" + place.name();
            String gapText = HEADER + place.replacedIn(MAP, ' ');
            cases.add(place.isCorner() ? disputed(gapName, gapText) : invalid(gapName, gapText));
        }
        return cases;
    }

    private static List<CaseDefinition> openMaps() {
        return List.of(
                invalid("no-north-wall", withMap("10001|10N01|11111")),
                invalid("no-south-wall", withMap("11111|10N01|10001")),
                invalid("no-walls", withMap("000|0N0|000")),
                invalid(
                        "open-in-last-row-with-no-final-newline",
                        withMap("11111|10N01|11101").stripTrailing()),
                invalid("row-above-too-short", withMap("111|100001|10N001|111111")),
                invalid("row-below-too-short", withMap("111111|10N001|100001|111")),
                invalid("row-above-short-by-one", withMap("1111|10N001|111111")),
                invalid("row-below-short-by-one", withMap("111111|10N001|1111")),
                invalid("long-row-sticks-out", withMap("11111|10N01|100000000001|10001|11111")),
                invalid("short-row-in-the-middle", withMap("1111111|10N0001|101|1000001|1111111")),
                invalid("row-above-indented", withMap("   1111|100N001|1111111")),
                invalid("row-below-indented", withMap("1111111|100N001|   1111")),
                invalid("indented-row-starts-with-floor", withMap("  11111|  00N01|  11111")),
                invalid("row-ends-with-floor-then-spaces", withMap("11111|10N00  |11111")),
                invalid("open-into-a-notch", withMap("111  111|100  101|10111101|100N0001|11111111")),
                invalid("player-open-to-a-short-row", withMap("111|1111N1|111111")),
                invalid("player-under-a-gap", withMap("11 11|11N11|11111")),
                invalid("player-outside-the-walls", withMap("11111|10001  N|11111")),
                invalid("floor-outside-the-walls", withMap("11111|10N01 0|11111")),
                invalid("floor-just-beyond-the-wall", withMap("11111|10N010|11111")),
                invalid("leak-out-of-the-players-reach", withMap("1111111|1N01000|1111111")),
                invalid("leak-at-the-end-of-a-long-row", room(5000, 4).replaceFirst("01\n", "00\n")),
                invalid("leak-in-a-large-hall", room(120, 120).replaceFirst("111\n$", "011\n")),
                invalid("one-row", withMap("1N1")),
                invalid("two-rows", withMap("111|1N1")),
                invalid("one-column", withMap("1|N|1")),
                invalid("only-a-player", withMap("N")));
    }

    private static List<CaseDefinition> contents() {
        return List.of(
                invalid("no-map", HEADER),
                invalid("no-map-and-no-final-newline", HEADER.stripTrailing()),
                invalid("map-of-spaces", withMap("    |    ")),
                invalid("no-player", withMap("11111|10001|11111")),
                invalid("only-walls", withMap("111|111|111")),
                invalid("one-wall", withMap("1")),
                invalid("two-players-in-a-row", withMap("11111|1N0S1|11111")),
                invalid("two-players-alike", withMap("11111|1N001|100N1|11111")),
                invalid("second-player-out-of-reach", withMap("1111111|1N010E1|1111111")),
                invalid("257-players", withMap("1".repeat(259) + "|1" + "W".repeat(257) + "1|" + "1".repeat(259))),
                invalid("player-in-lower-case", withMap("11111|10n01|11111")),
                invalid("letter-in-room", withMap("11111|1NX01|11111")),
                invalid("digit-in-room", withMap("11111|1N701|11111")),
                invalid("sprite-of-the-bonus", withMap("11111|1N201|11111")),
                invalid("door-of-the-bonus", withMap("11111|1ND01|11111")),
                invalid("letter-in-first-row", withMap("11X11|1N101|11111")),
                invalid("letter-in-last-row", withMap("11111|1N001|1111X")),
                invalid("letter-out-of-reach", withMap("1111111|1N010X1|1111111")),
                invalid("letter-outside-the-walls", withMap("11111|10N01  X|11111")),
                invalid("byte-over-127-in-room", withMap("11111|1N\u00E901|11111")),
                invalid("tab-in-room", withMap("11111|1N\t01|11111")),
                invalid("rows-indented-with-tabs", withMap("\t11111|\t10N01|\t11111")),
                invalid("cells-spaced-out", withMap("1 1 1 1|1 N 0 1|1 1 1 1")),
                invalid("cells-with-commas", withMap("1,1,1,1|1,N,0,1|1,1,1,1")),
                invalid("comment-after-a-row", withMap("11111|10N01 // start|11111")),
                invalid("merge-conflict", withMap("11111|<<<<<<< HEAD|10N01|=======|1N001|>>>>>>> other|11111")),
                invalid("blank-line-through-room", withMap("11111|10N01||10001|11111")),
                invalid("blank-line-after-first-row", withMap("11111||10N01|11111")),
                invalid("blank-line-before-last-row", withMap("11111|10N01||11111")),
                invalid("blank-line-between-two-walls", withMap("11111|10N01|11111||11111|10001|11111")),
                invalid("line-of-spaces-through-room", withMap("11111|10N01|     |10001|11111")),
                invalid("second-map-with-a-player", PLAIN + "\n" + MAP),
                invalid("lone-wall-well-after-map", PLAIN + "\n".repeat(12) + "1"),
                invalid("word-just-after-map", PLAIN + "hello\n"),
                invalid("word-well-after-map", PLAIN + "\n\n\nhello\n"));
    }
}
