package org.cub3d.swing.view;

import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Player;

/** Applies keyboard and mouse input to a player and to the camera that follows that player. */
final class PlayerController {
    private static final double DEFAULT_RUNNING_PACE = 1.8;

    /** The most that {@link Player#pace(double)} accepts. */
    private static final double MAX_PACE = 4;

    /** At this pitch, the horizon is at the edge of the frame. */
    private static final double MAX_PITCH = 0.5;

    private final Player player;
    private final Camera camera;
    private double walkingPace = 1;
    private double runningPace = DEFAULT_RUNNING_PACE;

    PlayerController(Player player, Camera camera) {
        this.player = player;
        this.camera = camera;
    }

    Player player() {
        return player;
    }

    Camera camera() {
        return camera;
    }

    void setPace(double walking, double running) {
        if (!(Math.min(walking, running) >= 0 && Math.max(walking, running) <= MAX_PACE)) {
            throw new IllegalArgumentException("a pace must be from 0 to 4, not " + walking + " and " + running);
        }
        walkingPace = walking;
        runningPace = running;
    }

    /** Sets the player's movement. Each direction is -1, 0 or 1, as for {@link Player#steer}. */
    void steer(int forward, int strafe, int turn, boolean running) {
        player.steer(forward, strafe, turn);
        player.pace(running ? runningPace : walkingPace);
    }

    /** Tilts the camera up by a fraction of the frame's height, or down if the fraction is negative. */
    void lookUp(double fraction) {
        camera.pitch(Math.max(-MAX_PITCH, Math.min(MAX_PITCH, camera.pitch() + fraction)));
    }
}
