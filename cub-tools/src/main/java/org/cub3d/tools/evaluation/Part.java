package org.cub3d.tools.evaluation;

/** The parts of an evaluation, which {@code --only} chooses from. */
public enum Part {
    BUILD,
    NORM,
    FUNCTIONS,
    PARSER,
    GAME,
    MEMORY,
    MALLOC
}
