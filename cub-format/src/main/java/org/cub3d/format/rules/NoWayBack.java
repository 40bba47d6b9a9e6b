package org.cub3d.format.rules;

import org.cub3d.format.CellKind;
import org.cub3d.format.Heights;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.grid.Steps;
import org.cub3d.format.grid.Walks;
import org.cub3d.format.syntax.ParsedMap;

/** Reports each place that a player can drop or be moved into, and from which no exit can be reached. */
final class NoWayBack implements Check {
    @Override
    public Explanation explain() {
        String legend = "{header}CELL X exit 0,255,0\nCELL p floor height=";
        String rest = " 20,20,60\n111111\n1p0EX1\n111111\n";
        return new Explanation(
                "The player can reach a place from which no exit can be reached, such as a pit with no steps, or starts with no headroom",
                Explanation.UNCHANGED,
                legend + "-1" + rest,
                legend + "-0.25" + rest);
    }

    @Override
    public void run(Document file, Problems problems) {
        ParsedMap map = file.map();
        if (map == null || map.spawn == null || file.header().cellLines().isEmpty()) {
            return;
        }
        Steps steps = file.stepsIn(map);
        Problems traps = Unreachable.ofSoundMap(problems);
        if (!steps.heightsAt(steps.spawn).hasHeadroom()) {
            traps.add(() -> Problem.at(
                    map.span(steps.spawn, 1),
                    "the player starts under a ceiling that is too low to move",
                    "the spawn takes the commonest floor beside it, which needs " + Heights.HEADROOM
                            + " up to its roof"));
        } else if (!steps.isReversible()
                && map.grid.legend.kinds().stream().anyMatch(kind -> kind.type() == CellKind.Type.EXIT)) {
            new Walks(steps).traps().forEach(trap -> traps.add(() -> describe(map, trap)));
        }
    }

    private static Problem describe(ParsedMap map, Walks.Trap trap) {
        Legend legend = map.grid.legend;
        Character key = trap.missingKey();
        boolean isSwitch = key != null && legend.isOpenedBySwitch(key);
        String lack = key == null
                ? ""
                : isSwitch ? " before opening the doors '" + key + "'" : " without the key '" + key + "'";
        boolean isTeleported = legend.isEndOfTeleporter(map.grid.symbol(trap.cell()));
        String wayBack = isTeleported
                ? "add a teleporter that leads back"
                : "add a way back with steps of at most " + Heights.MAX_STEP + ", or fence the drop off";
        return Problem.at(
                map.span(trap.cell(), 1),
                "a player who " + (isTeleported ? "arrives" : "drops") + " here" + lack + " cannot reach an exit",
                wayBack + (key == null ? "" : ", or put the " + (isSwitch ? "switch" : "key") + " on this side"));
    }
}
