package org.cub3d.swing.view;

import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Player;

/** What the keyboard and the mouse move: a player, and the camera that goes with it. */
record Avatar(Player player, Camera camera) {
    private static final double RUNNING_PACE = 1.8;
    private static final double STEEPEST = 0.5;

    void steer(int forward, int strafe, int turn, boolean runs) {

        player.steer(forward, strafe, turn);
        player.pace(runs ? RUNNING_PACE : 1);
    }

    /** By a share of the frame's height. */
    void lookUp(double share) {
        camera.pitch(Math.max(-STEEPEST, Math.min(STEEPEST, camera.pitch() + share)));
    }
}
