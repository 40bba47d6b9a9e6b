package org.cub3d.format.check;

import java.util.List;
import org.cub3d.format.grid.Steps;
import org.cub3d.format.recovery.PathGuess;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.LineKinds;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.text.Lines;
import org.cub3d.format.texture.LevelTextures;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a check may look at: the parsed text, and the other files that it names.
 *
 * @param fileName the file's name without its folder; null for a string or a stream
 * @param brokenExits the exits whose next level cannot be played
 */
public record Document(@Nullable String fileName, Syntax syntax, LevelTextures textures, List<BrokenExit> brokenExits) {
    /**
     * An exit whose next level cannot be played.
     *
     * @param reason completes a sentence that starts with the level's name
     * @param exists whether the exit's own path opens
     * @param suggestion a similar path that opens, if the level's own does not
     */
    public record BrokenExit(
            CellLine line,
            String reason,
            boolean exists,
            @Nullable PathGuess suggestion) {}

    public Lines lines() {
        return syntax.lines();
    }

    public LineKinds kinds() {
        return syntax.kinds();
    }

    public Header header() {
        return syntax.header();
    }

    public @Nullable Rows rows() {
        return syntax.rows();
    }

    public @Nullable ParsedMap map() {
        return syntax.map();
    }

    /** Returns the rule for walking in this file's map. */
    public Steps stepsIn(ParsedMap map) {
        return new Steps(map.grid, map.spawnCell(), header().heights());
    }

    /** A file that is not a map at all is never fixed. */
    public boolean isWorthFixing() {
        return !kinds().identifiers.isEmpty() || (rows() != null && !isOtherText());
    }

    /**
     * Returns whether the file is some other text, such as a saved error page. It has no identifier, and no rows but
     * for a few lines that happen to start with a digit.
     */
    public boolean isOtherText() {
        LineKinds kinds = kinds();
        return kinds.identifiers.isEmpty()
                && !kinds.unknown.isEmpty()
                && header().entries().stream().noneMatch(entry -> entry.form() == Entry.Form.MISTYPED)
                && kinds.rows.cardinality() <= kinds.unknown.cardinality()
                && kinds.rows.stream().noneMatch(line -> lines().content(line).contains("111"));
    }
}
