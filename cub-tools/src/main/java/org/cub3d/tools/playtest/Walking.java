package org.cub3d.tools.playtest;

/** The keys that a program walks with, and roughly how fast it walks. */
record Walking(KeyLayout layout, double cellsPerSecond) {
    /** What is assumed until the forward key has been seen to work. */
    static final Walking USUAL = new Walking(KeyLayout.WASD, 3);
}
