package org.cub3d.format.verdict;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.Spawn;
import org.cub3d.format.check.Faults;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Lines;

/** Runs the map checks on rows that a program made. They are put into text only to show a fault. */
public final class BuiltMap {
    public final ParsedMap map;
    public final Verdict verdict;

    /** Every character is a player or a cell of the legend, and the last row and column are not all void. */
    public BuiltMap(List<? extends CharSequence> rows, int width, Legend legend, Policy policy) {
        Grid grid = new Grid(width, rows.size(), legend);
        CellSet players = grid.none();
        Spawn spawn = null;
        for (int y = 0; y < grid.height; y++) {
            CharSequence row = rows.get(y);
            for (int x = 0; x < Math.min(width, row.length()); x++) {
                char symbol = row.charAt(x);
                boolean isPlayer = symbol > 'D' && Legend.PLAYERS.indexOf(symbol) >= 0;
                grid.symbols[grid.index(x, y)] = isPlayer ? Grid.FLOOR : (byte) symbol;
                if (isPlayer) {
                    players.add(grid.index(x, y));
                    spawn = spawn == null ? new Spawn(x, y, Legend.facing(symbol)) : spawn;
                }
            }
        }
        this.map = new ParsedMap(
                grid, grid, players, spawn, List.of(), () -> Rows.ofPlain(new Lines(String.join("\n", rows))));
        Map<Faults.Group, Faults.Tally> found = new LinkedHashMap<>();
        for (Rule rule : Rule.values()) {
            if (policy.severityOf(rule) == Severity.ERROR && policy.checks().apply(rule) instanceof MapCheck check) {
                check.run(map, new Faults(found, rule, Verdict.MAX_SHOWN));
            }
        }
        this.verdict = new Verdict(policy, found);
    }
}
