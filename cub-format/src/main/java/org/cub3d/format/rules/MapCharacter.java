package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.Oddity;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.RowEdits;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Printable;

public final class MapCharacter implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A character is no cell of the dialect. It is reported once, with a count",
                "Guess from where it stands whether it is a wall, a door, a thing or floor",
                "{header}1111\n1NO1\n1111\n",
                "{header}1111\n1N01\n1111\n");
    }

    @Override
    public void run(Document file, Faults faults) {
        ParsedMap map = file.map();
        if (map == null) {
            return;
        }
        RowComments.check(map.rows(), faults);
        List<Oddity> sketched = map.oddities.stream()
                .filter(oddity -> oddity.reading() == Oddity.Reading.SKETCHED)
                .toList();
        if (!sketched.isEmpty()) {
            faults.add(() -> sketch(map, sketched));
        }
        Faults refused = faults.withoutExtensions();
        Faults admitted =
                faults.withExtensions().followingIf(!file.header().voidCellLines.isEmpty(), Rule.LEGEND_FORMAT);
        for (Oddity oddity : map.oddities) {
            switch (oddity.reading()) {
                case SKETCHED -> {}
                case MISTYPED, INVISIBLE -> faults.add(() -> mistyped(map, oddity));
                case DEFINED -> refused.add(() -> extension(map, oddity));
                case WALL, DOOR, THING, FLOOR -> {
                    boolean lacksOnlyItsTexture = oddity.code == Cell.SPRITE.symbol();
                    refused.add(() -> lacksOnlyItsTexture ? extension(map, oddity) : stranger(file, oddity, false));
                    if (!lacksOnlyItsTexture) {
                        admitted.add(() -> stranger(file, oddity, true));
                    }
                }
            }
        }
    }

    private static Fault at(Oddity oddity, String help) {
        return Fault.at(
                oddity.first,
                Printable.describe(oddity.codePoint) + " is not a map character" + Fault.firstOf(oddity.count()),
                help);
    }

    private static Fault sketch(ParsedMap map, List<Oddity> alphabet) {
        String characters = alphabet.stream()
                .map(oddity -> Printable.describe(oddity.codePoint))
                .collect(Collectors.joining(" and "));
        String meanings = alphabet.stream()
                .map(oddity -> oddity.replacement() + " for " + Printable.describe(oddity.codePoint))
                .collect(Collectors.joining(", and "));
        return Fault.at(alphabet.get(0).first, "the map is drawn with " + characters, "write " + meanings)
                .recoveredAs("it reads " + meanings)
                .safeFix(edits -> rewrite(map, alphabet, false, edits));
    }

    private static Fault mistyped(ParsedMap map, Oddity oddity) {
        if (oddity.reading() == Oddity.Reading.INVISIBLE) {
            return at(oddity, "delete it")
                    .recoveredAs("it is passed over")
                    .safeFix(edits -> deleteAll(map.rows(), oddity, edits));
        }
        String meant = oddity.replacement() == Grid.VOID ? "a space" : String.valueOf(oddity.replacement());
        String help = switch (oddity.replacement()) {
            case Grid.WALL -> "if this is a wall, write 1, the digit";
            case Grid.FLOOR -> "if this is floor, write 0, the digit";
            case Grid.VOID -> "write an ordinary space";
            default -> "if this is the player, write " + meant;
        };
        boolean isPlain = oddity.codePoint > '~' || Character.isLetter(oddity.replacement());
        return at(oddity, help)
                .recoveredAs("it is read as " + meant)
                .fix(isPlain, edits -> rewrite(map, List.of(oddity), false, edits));
    }

    private static Fault extension(ParsedMap map, Oddity oddity) {
        String meaning = map.typed.legend.kind(oddity.code) != null
                ? "its CELL line counts"
                : oddity.code == Cell.DOOR.symbol() ? "D is a door" : "2 is a sprite";
        return at(oddity, "write 0 or 1, or use the bonus dialect, where " + meaning)
                .unsafeFix(edits -> rewrite(map, List.of(oddity), false, edits));
    }

    static Fault stranger(Document file, Oddity oddity, boolean hasLegend) {
        ParsedMap map = Objects.requireNonNull(file.map());
        CellKind kind = hasLegend ? oddity.guessedKind() : null;
        String help = "write 1 for a wall or 0 for floor";
        if (kind != null) {
            help = "add a line such as " + quote(kind.toString()) + " above the map, or " + help;
        } else if (Legend.canDefine(oddity.codePoint)) {
            help += hasLegend ? ", or give it a CELL line" : ", or use the bonus dialect and give it a CELL line";
        }
        String guess = switch (oddity.reading()) {
            case WALL -> "a wall";
            case DOOR -> kind != null ? "a door" : "floor";
            case THING -> kind != null ? "a thing that stands on the floor" : "floor";
            default -> "floor";
        };
        return at(oddity, help).recoveredAs("it is taken for " + guess).unsafeFix(edits -> {
            if (kind != null) {
                edits.insertLine(file.kinds().endOfHeader(), kind.toString());
            }
            rewrite(map, List.of(oddity), kind != null, edits);
        });
    }

    /** Writes 1 or 0 in each of a character's cells, or, if it is to keep its kind, in those that were walled up. */
    private static void rewrite(ParsedMap map, List<Oddity> oddities, boolean keepsKind, Edits edits) {
        CellSet cells = map.typed.where(code -> oddities.stream().anyMatch(oddity -> oddity.code == code));
        RowEdits rows = new RowEdits(map.rows(), edits);
        Grid grid = map.grid;
        for (int cell = cells.next(0); cell >= 0 && edits.hasRoomFor(1); cell = cells.next(cell + 1)) {
            if (map.players.has(cell)) {
                rows.put(grid.x(cell), grid.y(cell), oddities.get(0).replacement());
            } else if (!map.isExtension(cell)) {
                rows.put(grid.x(cell), grid.y(cell), (char) grid.symbol(cell));
            } else if (!keepsKind) {
                rows.put(
                        grid.x(cell),
                        grid.y(cell),
                        grid.cell(cell) == Cell.WALL || grid.hasVoidAtSide(cell) ? '1' : '0');
            }
        }
        rows.finish();
    }

    private static void deleteAll(Rows rows, Oddity oddity, Edits edits) {
        for (int y = 0; y < rows.height(); y++) {
            for (int at = rows.start(y), end = rows.isRegular(y) ? at : rows.end(y);
                    at < end;
                    at = rows.lines.after(at)) {
                if (rows.lines.text().codePointAt(at) == oddity.codePoint) {
                    edits.replace(at, rows.lines.after(at), "");
                }
            }
        }
    }
}
