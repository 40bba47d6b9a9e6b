package org.cub3d.format.syntax;

import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.text.Lines;

/** Git's markers round two versions of some lines. The first version is read. Lines count from 0. */
public record Conflict(int opening, int endOfOurs, int closing) {
    static List<Conflict> allIn(Lines lines) {
        List<Conflict> conflicts = new ArrayList<>();
        int opening = -1;
        int endOfOurs = -1;
        for (int line = lines.text().indexOf('<') >= 0 ? 0 : lines.count(); line < lines.count(); line++) {
            if (isMarker(lines, line, "<<<<<<<")) {
                opening = line;
                endOfOurs = -1;
            } else if (opening >= 0
                    && endOfOurs < 0
                    && (isMarker(lines, line, "=======") || isMarker(lines, line, "|||||||"))) {
                endOfOurs = line;
            } else if (endOfOurs >= 0 && isMarker(lines, line, ">>>>>>>")) {
                conflicts.add(new Conflict(opening, endOfOurs, line));
                opening = -1;
                endOfOurs = -1;
            }
        }
        return conflicts;
    }

    private static boolean isMarker(Lines lines, int line, String marker) {
        int start = lines.start(line);
        return lines.text().startsWith(marker, start)
                && lines.skipWord(start, lines.end(line)) == start + marker.length();
    }
}
