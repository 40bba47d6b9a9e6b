package org.cub3d.bench;

import java.util.Random;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Camera;

/** Cameras to cycle through, one for each operation. */
final class Poses {
    private final Camera[] cameras;
    private int next;

    private Poses(Camera[] cameras) {
        this.cameras = cameras;
    }

    /** A walk through {@link Workload#halls}. */
    static Poses walk() {
        return new Poses(Workload.resource("poses.tsv")
                .lines()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(pose -> Camera.at(
                        Double.parseDouble(pose[0]), Double.parseDouble(pose[1]), Double.parseDouble(pose[2])))
                .toArray(Camera[]::new));
    }

    /** Unrelated poses anywhere on the floor, too many for a branch predictor to learn. */
    static Poses scattered(Scene scene) {
        Random random = new Random(4);
        Camera[] cameras = new Camera[8192];
        for (int i = 0; i < cameras.length; ) {
            double x = random.nextDouble() * scene.width();
            double y = random.nextDouble() * scene.height();
            if (scene.cell((int) x, (int) y).isWalkable()) {
                cameras[i++] = Camera.at(x, y, random.nextDouble() * 360);
            }
        }
        return new Poses(cameras);
    }

    int count() {
        return cameras.length;
    }

    Camera next() {
        Camera camera = cameras[next];
        next = next + 1 == cameras.length ? 0 : next + 1;
        return camera;
    }
}
