package org.cub3d.bench.workload;

import java.util.Random;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Camera;

/** A list of camera positions that a benchmark cycles through, one for each operation. */
public final class Poses {
    /** This is enough that the processor's branch predictor cannot learn the sequence. */
    private static final int RANDOM_POSES = 8192;

    private final Camera[] cameras;
    private int nextIndex;

    public Poses(Camera[] cameras) {
        this.cameras = cameras;
    }

    /** Returns poses at random places on a map's floor, with random headings. */
    public static Poses random(Scene scene) {
        Random random = new Random(4);
        Camera[] cameras = new Camera[RANDOM_POSES];
        int count = 0;
        while (count < cameras.length) {
            double x = random.nextDouble() * scene.width();
            double y = random.nextDouble() * scene.height();
            if (scene.cell((int) x, (int) y).isWalkable()) {
                cameras[count++] = Camera.at(x, y, random.nextDouble() * 360);
            }
        }
        return new Poses(cameras);
    }

    public int count() {
        return cameras.length;
    }

    public Camera next() {
        Camera camera = cameras[nextIndex];
        nextIndex = nextIndex + 1 == cameras.length ? 0 : nextIndex + 1;
        return camera;
    }
}
