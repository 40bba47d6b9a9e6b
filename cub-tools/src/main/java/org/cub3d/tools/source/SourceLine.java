package org.cub3d.tools.source;

import java.nio.file.Path;
import org.cub3d.tools.output.SafeText;

/** A line of a C file, counted from 1. */
public record SourceLine(Path file, int number) {
    /** Returns the short form that reports use, such as {@code parse.c:12}. */
    @Override
    public String toString() {
        return SafeText.escape(file.getFileName() + ":" + number);
    }
}
