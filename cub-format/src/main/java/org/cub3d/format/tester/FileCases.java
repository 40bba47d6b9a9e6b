package org.cub3d.format.tester;

import static org.cub3d.format.tester.Draft.PLAIN;
import static org.cub3d.format.tester.Draft.disputed;
import static org.cub3d.format.tester.Draft.invalid;
import static org.cub3d.format.tester.Draft.rows;
import static org.cub3d.format.tester.Draft.valid;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cases about the file itself and the arguments, and the whole suite. */
public final class FileCases {
    private FileCases() {}

    /** The plain map is first. */
    public static List<Draft> wholeSuite() {
        return Stream.of(List.of(valid("plain", PLAIN)), all(), HeaderCases.all(), MapCases.all())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Draft> all() {
        return List.of(
                valid("name-with-dots", PLAIN).in("level.v1.2.cub"),
                valid("name-with-cub-twice", PLAIN).in("level.cub.cub"),
                valid("name-of-one-letter", PLAIN).in("a.cub"),
                valid("name-with-a-space", PLAIN).in("my level.cub"),
                disputed("name-that-is-only-the-extension", PLAIN).in(".cub"),
                disputed("extension-in-capitals", PLAIN).in("capitals.CUB"),
                invalid("name-with-no-extension", PLAIN).in("level"),
                invalid("name-with-no-dot", PLAIN).in("levelcub"),
                invalid("another-extension", PLAIN).in("level.ber"),
                invalid("extension-too-long", PLAIN).in("level.cube"),
                invalid("extension-too-short", PLAIN).in("level.cu"),
                invalid("extension-in-the-middle", PLAIN).in("level.cub.txt"),
                invalid("file-does-not-exist", "").as(Draft.Shape.ABSENT_FILE),
                invalid("file-is-a-folder", "").as(Draft.Shape.FOLDER),
                invalid("no-argument", "").as(Draft.Shape.NO_ARGUMENT),
                invalid("empty-argument", "").as(Draft.Shape.EMPTY_ARGUMENT),
                disputed("second-argument", PLAIN).as(Draft.Shape.TWO_ARGUMENTS),
                invalid("empty-file", ""),
                invalid("one-newline", "\n"),
                invalid("only-blank-lines", "\n  \n\n \n"),
                invalid("only-tabs", "\n\t\t\n \t\n"),
                invalid("tabs-round-a-word", "\t\n \tab \t\n\n"),
                invalid("one-letter-and-no-newline", "N"),
                invalid("cut-short-in-a-path", PLAIN.substring(0, 10)),
                invalid("cut-short-in-a-colour", PLAIN.substring(0, PLAIN.indexOf(",70"))),
                invalid(
                        "every-byte",
                        IntStream.range(0, 256)
                                .map(b -> 255 - b)
                                .mapToObj(Character::toString)
                                .collect(Collectors.joining())),
                disputed("nul-byte-in-room", rows("11111|1N\u000001|11111")),
                disputed("windows-line-endings", PLAIN.replace("\n", "\r\n")),
                disputed("byte-order-mark", "\u00EF\u00BB\u00BF" + PLAIN));
    }
}
