package org.cub3d.swing.view;

import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Player;

/** Applies keyboard and mouse input to a player and to the camera that follows that player. */
record PlayerController(Player player, Camera camera) {
    private static final double WALKING_PACE = 1;
    private static final double RUNNING_PACE = 1.8;

    /** At this pitch, the horizon is at the edge of the frame. */
    private static final double MAX_PITCH = 0.5;

    /** Sets the player's movement. Each direction is -1, 0 or 1, as for {@link Player#steer}. */
    void steer(int forward, int strafe, int turn, boolean running) {
        player.steer(forward, strafe, turn);
        player.pace(running ? RUNNING_PACE : WALKING_PACE);
    }

    /** Tilts the camera up by a fraction of the frame's height, or down if the fraction is negative. */
    void lookUp(double fraction) {
        camera.pitch(Math.max(-MAX_PITCH, Math.min(MAX_PITCH, camera.pitch() + fraction)));
    }
}
