package org.cub3d.format.rules;

import java.io.IOException;
import java.util.Optional;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.io.RegularFiles;
import org.cub3d.format.text.ForeignFile;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;

public final class FileUnreadable implements Check {
    private static final String SAVE_AS_TEXT = "save it as plain text in UTF-8";

    /** What decoding leaves in place of bytes that are not UTF-8. */
    private static final char REPLACEMENT = '\uFFFD';

    @Override
    public Explanation explain() {
        return new Explanation(
                "It is missing, not a regular file, not permitted or not UTF-8 text; or it is a web page, RTF or a Git LFS pointer",
                Explanation.NONE,
                "<!DOCTYPE html>\n<title>level.cub</title>\n",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        ForeignFile.startingWith(file.lines().text())
                .ifPresent(foreign -> faults.as(Faults.Role.ROOT)
                        .add(() -> Fault.ofFile("this is " + foreign.description + ", not a map", foreign.help)));
    }

    /** Asked before parsing, which would be wasted on what is not text. */
    public static Optional<Fault> unlessText(String text) {
        if (text.indexOf('\0') >= 0) {
            return Optional.of(Fault.ofFile("the file is binary or UTF-16, not UTF-8 text", SAVE_AS_TEXT));
        }
        int undecoded = text.indexOf(REPLACEMENT);
        return undecoded < 0
                ? Optional.empty()
                : Optional.of(Fault.at(
                        Span.between(new Lines(text), undecoded, undecoded + 1),
                        "this character is not UTF-8, or was lost in an earlier conversion",
                        SAVE_AS_TEXT));
    }

    public static Fault because(IOException cause) {
        return Fault.ofFile(
                "cannot read the file: " + RegularFiles.explain(cause),
                "give the path of a .cub file that you may read");
    }
}
