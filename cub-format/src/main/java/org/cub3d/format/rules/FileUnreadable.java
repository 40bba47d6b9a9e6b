package org.cub3d.format.rules;

import java.io.IOException;
import java.util.Optional;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.io.RegularFiles;
import org.cub3d.format.text.ForeignFile;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;

/** Reports a file that cannot be opened, or is not plain text. */
public final class FileUnreadable implements Check {
    private static final String SAVE_AS_TEXT = "save it as plain text in UTF-8";

    /** The decoder puts this character in place of bytes that are not valid UTF-8. */
    private static final char REPLACEMENT = '\uFFFD';

    @Override
    public Explanation explain() {
        return new Explanation(
                "The file is missing, is not a regular file, may not be read or is not UTF-8 text; or it is a web page, an RTF document or a Git LFS pointer",
                Explanation.NONE,
                "<!DOCTYPE html>\n<title>level.cub</title>\n",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        ForeignFile.startingWith(file.lines().text())
                .ifPresent(foreign -> problems.declareNotAMap()
                        .add(() -> Problem.ofFile("this is " + foreign.description + ", not a map", foreign.help)));
    }

    /** Returns a problem if the file is not UTF-8 text. This runs before parsing, which would be wasted on it. */
    public static Optional<Problem> checkIsText(String text) {
        if (text.indexOf('\0') >= 0) {
            return Optional.of(Problem.ofFile("the file is binary or UTF-16, not UTF-8 text", SAVE_AS_TEXT));
        }
        int undecoded = text.indexOf(REPLACEMENT);
        return undecoded < 0
                ? Optional.empty()
                : Optional.of(Problem.at(
                        Span.between(new Lines(text), undecoded, undecoded + 1),
                        "this character is not UTF-8, or was lost in an earlier conversion",
                        SAVE_AS_TEXT));
    }

    public static Problem because(IOException cause) {
        return Problem.ofFile(
                "cannot read the file: " + RegularFiles.reasonOf(cause),
                "give the path of a .cub file that you have permission to read");
    }
}
