package org.cub3d.format.verdict;

import java.util.List;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.Spawn;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.check.ProblemLog;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.rules.Checks;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Lines;

/** A map that a program built, and the verdict of the map checks on it. */
public record BuiltMap(ParsedMap map, Verdict verdict) {
    /**
     * Checks rows without parsing them as a file. Every character must be a player or be in the legend, and neither the
     * last row nor the last column may be all void.
     */
    public static BuiltMap check(List<? extends CharSequence> rows, int width, Legend legend, Policy policy) {
        ParsedMap map = toMap(rows, width, legend);
        ProblemLog log = new ProblemLog(Verdict.MAX_SHOWN);
        for (Rule rule : Rule.values()) {
            if (policy.severityOf(rule) == Severity.ERROR && Checks.of(rule) instanceof MapCheck check) {
                check.run(map, log.forRule(rule));
            }
        }
        return new BuiltMap(map, new Verdict(policy, log));
    }

    private static ParsedMap toMap(List<? extends CharSequence> rows, int width, Legend legend) {
        Grid grid = new Grid(width, rows.size(), legend);
        CellSet players = grid.emptySet();
        Spawn spawn = null;
        for (int y = 0; y < grid.height; y++) {
            CharSequence row = rows.get(y);
            for (int x = 0; x < Math.min(width, row.length()); x++) {
                char symbol = row.charAt(x);
                boolean isPlayer = Legend.isPlayer(symbol);
                grid.symbols[grid.index(x, y)] = isPlayer ? Grid.FLOOR : (byte) symbol;
                if (isPlayer) {
                    players.add(grid.index(x, y));
                    spawn = spawn == null ? new Spawn(x, y, Legend.facing(symbol)) : spawn;
                }
            }
        }
        return new ParsedMap(
                grid, grid, players, spawn, List.of(), () -> Rows.ofMapOnly(new Lines(String.join("\n", rows))));
    }
}
