package org.cub3d.tools.suite;

import static org.cub3d.tools.suite.CaseDefinition.disputed;
import static org.cub3d.tools.suite.CaseDefinition.invalid;
import static org.cub3d.tools.suite.CaseDefinition.valid;
import static org.cub3d.tools.suite.PlainFile.PLAIN;
import static org.cub3d.tools.suite.PlainFile.withMap;

import java.util.List;
import java.util.stream.Stream;
import org.cub3d.tools.suite.CaseDefinition.Input;

/** The cases about the file as a whole: its name, the command line that names it, and unusual content. */
final class FileCases {
    private FileCases() {}

    static List<CaseDefinition> all() {
        return Stream.of(names(), arguments(), contents()).flatMap(List::stream).toList();
    }

    private static List<CaseDefinition> names() {
        return List.of(
                valid("name-with-dots", PLAIN).withFileName("level.v1.2.cub"),
                valid("name-with-cub-twice", PLAIN).withFileName("level.cub.cub"),
                valid("name-of-one-letter", PLAIN).withFileName("a.cub"),
                valid("name-with-a-space", PLAIN).withFileName("my level.cub"),
                disputed("name-that-is-only-the-extension", PLAIN).withFileName(".cub"),
                disputed("extension-in-capitals", PLAIN).withFileName("capitals.CUB"),
                invalid("name-with-no-extension", PLAIN).withFileName("level"),
                invalid("name-with-no-dot", PLAIN).withFileName("levelcub"),
                invalid("another-extension", PLAIN).withFileName("level.ber"),
                invalid("extension-too-long", PLAIN).withFileName("level.cube"),
                invalid("extension-too-short", PLAIN).withFileName("level.cu"),
                invalid("extension-in-the-middle", PLAIN).withFileName("level.cub.txt"));
    }

    private static List<CaseDefinition> arguments() {
        return List.of(
                invalid("file-does-not-exist", "").withInput(Input.MISSING_FILE),
                invalid("file-is-a-folder", "").withInput(Input.FOLDER),
                invalid("file-is-unreadable", PLAIN).withInput(Input.UNREADABLE_FILE),
                // The subject asks for Error only when a file is bad, so a usage message is enough here.
                disputed("no-argument", "").withInput(Input.NO_ARGUMENT),
                invalid("empty-argument", "").withInput(Input.EMPTY_ARGUMENT),
                disputed("second-argument", PLAIN).withInput(Input.FILE_TWICE),
                disputed("many-arguments", PLAIN).withInput(Input.FILE_MANY_TIMES));
    }

    private static List<CaseDefinition> contents() {
        return List.of(
                invalid("empty-file", ""),
                invalid("one-newline", "\n"),
                invalid("only-blank-lines", "\n  \n\n \n"),
                invalid("only-tabs", "\n\t\t\n \t\n"),
                invalid("tabs-round-a-word", "\t\n \tab \t\n\n"),
                invalid("one-letter-and-no-newline", "N"),
                invalid("cut-short-in-a-path", PLAIN.substring(0, 10)),
                invalid("cut-short-in-a-colour", PLAIN.substring(0, PLAIN.indexOf(",70"))),
                invalid("every-byte", everyByteDescending()),
                disputed("nul-byte-in-room", withMap("11111|1N\u000001|11111")),
                disputed("windows-line-endings", PLAIN.replace("\n", "\r\n")),
                disputed("byte-order-mark", "\u00EF\u00BB\u00BF" + PLAIN));
    }

    private static String everyByteDescending() {
        StringBuilder bytes = new StringBuilder();
        for (int value = 0xFF; value >= 0; value--) {
            bytes.append((char) value);
        }
        return bytes.toString();
    }
}
