package org.cub3d.tools.suite;

import org.cub3d.tools.TestCase.Expectation;

/**
 * The definition of one test case, before it is classified and written to a folder.
 *
 * @param name the name that reports use
 * @param intended what the case was written to be. {@link CaseClassifier} keeps {@code DISPUTED}, but otherwise decides
 *     for itself between valid, invalid and disputed
 * @param text the file's content, with one character for each byte. It names textures like {@code
 *     ./textures/north.xpm}, and {@link SuiteFolder} substitutes the real folder and extension
 * @param fileName the name of the file, without a folder
 * @param input what the program gets on its command line
 */
public record CaseDefinition(String name, Expectation intended, String text, String fileName, Input input) {
    /** What the program gets on its command line. */
    public enum Input {
        /** The path of a file that holds the case's text. Nearly every case is of this kind. */
        FILE,
        /** The path of that file, twice. */
        FILE_TWICE,
        /** The path of that file, many times. */
        FILE_MANY_TIMES,
        /** The path of that file, which nobody has permission to read. */
        UNREADABLE_FILE,
        /** The path of a folder. */
        FOLDER,
        /** A path at which nothing exists. */
        MISSING_FILE,
        /** Nothing. */
        NO_ARGUMENT,
        /** An empty string. */
        EMPTY_ARGUMENT
    }

    public static CaseDefinition valid(String name, String text) {
        return ordinaryFile(name, Expectation.VALID, text);
    }

    public static CaseDefinition invalid(String name, String text) {
        return ordinaryFile(name, Expectation.INVALID, text);
    }

    static CaseDefinition disputed(String name, String text) {
        return ordinaryFile(name, Expectation.DISPUTED, text);
    }

    /** Defines a case whose text is not known in advance to be valid or invalid, so that the classifier must decide. */
    public static CaseDefinition unclassified(String name, String text) {
        return valid(name, text);
    }

    private static CaseDefinition ordinaryFile(String name, Expectation intended, String text) {
        return new CaseDefinition(name, intended, text, name + ".cub", Input.FILE);
    }

    CaseDefinition withFileName(String newFileName) {
        return new CaseDefinition(name, intended, text, newFileName, input);
    }

    CaseDefinition withInput(Input newInput) {
        return new CaseDefinition(name, intended, text, fileName, newInput);
    }

    /** Returns true if the case tests only the text of a file, and not its name or the command line. */
    boolean isOrdinaryFile() {
        return input == Input.FILE && fileName.equals(name + ".cub");
    }

    /** Returns true if the case depends on a file that cannot be read. */
    boolean needsUnreadableFile() {
        return input == Input.UNREADABLE_FILE || text.contains(SuiteTextures.UNREADABLE_NAME);
    }
}
