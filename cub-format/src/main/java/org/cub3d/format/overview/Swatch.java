package org.cub3d.format.overview;

import java.awt.Color;
import org.cub3d.format.CellKind;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Severity;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.HeightTable;

/** The colours of an overview, each with its label in the colour key. The key lists them in this order. */
enum Swatch {
    VOID(0x14141C, "void"),
    FLOOR(0xE8E4D8, "floor"),
    LEGEND_FLOOR(0xD4D8B0, "legend's floor"),
    OPEN_AIR(0xC4E0F4, "under the sky"),
    WALL(0x5C6270, "wall"),
    LEGEND_WALL(0x48708C, "legend's wall"),
    SWITCH(0xB04878, "switch"),
    TELEPORTER(0xE0A8F0, "teleporter"),
    DOOR(0xD98A1F, "door"),
    LOCKED_DOOR(0x9A5A10, "locked door"),
    SECRET_DOOR(0x8A6FB0, "secret door"),
    SPRITE(0x7FB8C8, "sprite"),
    SOLID_SPRITE(0x2F8C8C, "solid sprite"),
    BARS(0x8C8478, "bars"),
    KEY(0xF2D21B, "key"),
    EXIT(0x38B858, "exit"),
    UNREACHABLE(0xA8A0A0, "out of reach"),
    LEDGE(0x602818, "ledge"),
    SPAWN(0x1868F0, "spawn"),
    ERROR(0xF01830, "error"),
    WARNING(0xFF7A00, "warning");

    final int rgb;
    final String label;

    Swatch(int rgb, String label) {
        this.rgb = rgb;
        this.label = label;
    }

    static Swatch of(Diagnostic diagnostic) {
        return diagnostic.severity() == Severity.ERROR ? ERROR : WARNING;
    }

    static Swatch of(Grid grid, int cell, boolean isSkyByDefault) {
        CellKind kind = grid.legend.kind(grid.symbol(cell));
        if (grid.legend.isEndOfTeleporter(grid.symbol(cell))) {
            return TELEPORTER;
        }
        if (grid.legend.isOpenedBySwitch(grid.symbol(cell))) {
            return LOCKED_DOOR;
        }
        if (kind != null) {
            return ofKind(kind, isSkyByDefault);
        }
        return switch (grid.cell(cell)) {
            case VOID -> VOID;
            case WALL -> WALL;
            case FLOOR -> isSkyByDefault ? OPEN_AIR : FLOOR;
            case DOOR -> DOOR;
            case SPRITE -> SPRITE;
        };
    }

    private static Swatch ofKind(CellKind kind, boolean isSkyByDefault) {
        return switch (kind.type()) {
            case WALL -> kind.opens().isPresent() ? SWITCH : LEGEND_WALL;
            case DOOR -> ofDoor(kind);
            case SPRITE -> kind.isSolid() ? SOLID_SPRITE : SPRITE;
            case KEY -> KEY;
            case EXIT -> EXIT;
            case FLOOR -> ofFloor(kind, isSkyByDefault);
            case BARS -> BARS;
        };
    }

    private static Swatch ofFloor(CellKind floor, boolean isSkyByDefault) {
        return HeightTable.isOpenToSky(floor, isSkyByDefault) ? OPEN_AIR : LEGEND_FLOOR;
    }

    private static Swatch ofDoor(CellKind door) {
        if (door.isSecret()) {
            return SECRET_DOOR;
        }
        return door.key().isPresent() ? LOCKED_DOOR : DOOR;
    }

    Color color() {
        return new Color(rgb);
    }
}
