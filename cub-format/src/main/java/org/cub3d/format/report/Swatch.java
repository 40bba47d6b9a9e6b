package org.cub3d.format.report;

import java.awt.Color;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.Grid;

/** The colours of an overview, and what each means. */
enum Swatch {
    VOID(0x14141C, "void"),
    FLOOR(0xE8E4D8, "floor"),
    WALL(0x5C6270, "wall"),
    OTHER_WALL(0x48708C, "legend's wall"),
    DOOR(0xD98A1F, "door"),
    LOCKED_DOOR(0x9A5A10, "locked door"),
    SECRET_DOOR(0x8A6FB0, "secret door"),
    THING(0x7FB8C8, "thing"),
    SOLID_THING(0x2F8C8C, "solid thing"),
    KEY(0xF2D21B, "key"),
    EXIT(0x38B858, "exit"),
    UNREACHED(0xA8A0A0, "out of reach"),
    SPAWN(0x1868F0, "spawn"),
    ERROR(0xF01830, "error"),
    WARNING(0xFF7A00, "warning");

    final int rgb;
    final String meaning;

    Swatch(int rgb, String meaning) {
        this.rgb = rgb;
        this.meaning = meaning;
    }

    static Swatch of(Grid grid, int cell) {
        CellKind kind = grid.legend.kind(grid.symbol(cell));
        if (kind == null) {
            return switch (grid.cell(cell)) {
                case VOID -> VOID;
                case WALL -> WALL;
                case FLOOR -> FLOOR;
                case DOOR -> DOOR;
                case SPRITE -> THING;
            };
        }
        return switch (kind.type()) {
            case WALL -> OTHER_WALL;
            case DOOR -> kind.isSecret() ? SECRET_DOOR : kind.key().isPresent() ? LOCKED_DOOR : DOOR;
            case KEY -> KEY;
            case EXIT -> EXIT;
            default -> kind.isSolid() ? SOLID_THING : THING;
        };
    }

    Color color() {
        return new Color(rgb);
    }
}
