package org.cub3d.tools.playtest;

/** The program or its window is not there, although a check still needs it. */
final class GameOverException extends Exception {
    private static final long serialVersionUID = 1L;

    GameOverException(String whatHappened) {
        super(whatHappened);
    }
}
