package org.cub3d.format.check;

import java.util.List;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.LineKinds;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.text.Lines;
import org.cub3d.format.texture.LevelTextures;
import org.cub3d.format.texture.PathRepair;
import org.jspecify.annotations.Nullable;

/**
 * All that a check may look at.
 *
 * @param fileName without its folder; null for a string or a stream
 * @param brokenExits the exits whose next level cannot be played
 */
public record Document(@Nullable String fileName, Syntax syntax, LevelTextures textures, List<BrokenExit> brokenExits) {
    /**
     * An exit, and why the level that it names is no good.
     *
     * @param meant a path that would open
     */
    public record BrokenExit(
            CellLine line, String reason, @Nullable PathRepair meant) {}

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

    /** A file with neither header nor rows is no map, and fixing it would only make it look like one. */
    public boolean isWorthFixing() {
        return !kinds().identifiers.isEmpty() || rows() != null;
    }
}
