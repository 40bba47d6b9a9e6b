package org.cub3d.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.nio.file.Path;
import java.util.Map;
import org.cub3d.format.io.FolderResolver;
import org.cub3d.format.report.Patch;
import org.cub3d.format.text.UnchangedText;

/**
 * The text of a file after a {@link CubReader} has applied its fixes. The file itself is not changed.
 *
 * @since 0.2.0
 */
public final class Repair {
    private final String originalText;
    private final String fixedText;
    private final UnchangedText unchangedParts;
    private final Map<Rule, Integer> guesses;
    private final Result result;

    Repair(
            String originalText,
            String fixedText,
            UnchangedText unchangedParts,
            Map<Rule, Integer> guesses,
            Result result) {
        this.originalText = originalText;
        this.fixedText = fixedText;
        this.unchangedParts = unchangedParts;
        this.guesses = guesses;
        this.result = result;
    }

    static Repair unchanged(String text, Result result) {
        return new Repair(text, text, new UnchangedText(0), Map.of(), result);
    }

    /**
     * Returns the number of fixes that were guesses, for each rule. Show these to the author, who should check them.
     *
     * @return the counts, in the order in which the guesses were made
     */
    public Map<Rule, Integer> guesses() {
        return guesses;
    }

    /** {@return whether the fixes changed the text} */
    public boolean isChanged() {
        return !fixedText.equals(originalText);
    }

    /**
     * {@return the text before the fixes} Before you write the fixed text over a file, check that it still holds this.
     *
     * @since 0.4.0
     */
    public String originalText() {
        return originalText;
    }

    /** {@return the fixed text, or an empty string if the file could not be read as text} */
    public String text() {
        return fixedText;
    }

    /** {@return the result of reading the fixed text, with the errors and warnings that remain} */
    public Result result() {
        return result;
    }

    /**
     * Returns the changes as a patch for {@code git apply}. If the file is inside the working directory, its path in
     * the patch is relative to that directory. Otherwise it is relative to the root, and applies only from there.
     *
     * @return the patch, or an empty string if nothing changed. Control characters in the file are not escaped
     */
    public String diff() {
        Path file = result.source().file();
        byte[] name = file == null ? result.file().getBytes(UTF_8) : pathInPatch(file);
        return Patch.between(name, originalText, fixedText, unchangedParts);
    }

    /** Goes through URIs, because only they keep the bytes of a name that is not valid UTF-8. */
    private static byte[] pathInPatch(Path file) {
        Path realFile = FolderResolver.realPath(file);
        Path workingDirectory = FolderResolver.realPath(Path.of(""));
        Path base = realFile.startsWith(workingDirectory) ? workingDirectory : realFile.getRoot();
        String escaped = realFile.toUri()
                .toASCIIString()
                .substring(base.toUri().toASCIIString().length());
        return URLDecoder.decode(escaped.replace("+", "%2B"), ISO_8859_1).getBytes(ISO_8859_1);
    }
}
