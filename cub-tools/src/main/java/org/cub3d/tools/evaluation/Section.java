package org.cub3d.tools.evaluation;

import org.cub3d.tools.output.Codes;
import org.cub3d.tools.playtest.judge.GameCheck;

/** The headings of a report. Those of the parser and the game follow the school's evaluation sheet. */
enum Section {
    BUILD(Part.BUILD, "Build"),
    NORM(Part.NORM, "Norm"),
    FUNCTIONS(Part.FUNCTIONS, "Functions"),
    CONFIGURATION_FILE(Part.PARSER, "Configuration file"),
    DISPLAY(Part.GAME, "Display"),
    BASIC_EVENTS(Part.GAME, "Basic events"),
    MOVEMENTS(Part.GAME, "Movements"),
    WALLS(Part.GAME, "Walls"),
    ERROR_MANAGEMENT(Part.GAME, "Error management"),
    MEMORY(Part.MEMORY, "Memory"),
    FAILING_MALLOC(Part.MALLOC, "Failing malloc");

    final Part part;
    final String title;

    Section(Part part, String title) {
        this.part = part;
        this.title = title;
    }

    static Section of(GameCheck check) {
        return switch (check) {
            case WINDOW, WINDOW_MANAGEMENT -> DISPLAY;
            case QUITTING -> BASIC_EVENTS;
            case SPAWN, KEYS -> MOVEMENTS;
            case SIDES, COLOURS, PERSPECTIVE, TEXTURE_SIZE -> WALLS;
            case ROBUSTNESS -> ERROR_MANAGEMENT;
        };
    }

    String code() {
        return Codes.of(this);
    }
}
