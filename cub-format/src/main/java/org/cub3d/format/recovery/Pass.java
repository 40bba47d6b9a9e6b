package org.cub3d.format.recovery;

/** One step of recovery. A pass has no state, and may rely on the passes listed before it in the parser. */
interface Pass {
    void run(Draft draft);
}
