package org.cub3d.bench;

import org.cub3d.format.Textures;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The walk of {@link FrameBenchmark} through worlds with more in them, in sight or out of it. */
public class SceneBenchmark extends Timed {
    /** What is added to the halls. */
    public enum Extra {
        /** Doors, fifty sprites, and a textured floor and ceiling. */
        FURNISHED,
        /** A hundred times the area, out of sight. */
        LARGER_MAP,
        /** The larger map, with 10,000 sprites out of sight. */
        HIDDEN_SPRITES
    }

    @Param
    public Extra extra = Extra.FURNISHED;

    @Param("1920x1080")
    public String size = "";

    @Param("64")
    public String texture = "";

    private final Poses poses = Poses.walk();
    private Renderer renderer;
    private Frame frame;

    @Setup
    public void setUp() {
        World world = switch (extra) {
            case FURNISHED -> Workload.furnishedHalls();
            case LARGER_MAP -> World.of(Workload.hallsInLargerMap(0));
            case HIDDEN_SPRITES -> World.of(Workload.hallsInLargerMap(10_000));
        };
        Textures textures = extra == Extra.FURNISHED
                ? Looks.everything(world.scene(), texture)
                : Looks.walls(world.scene(), texture);
        renderer = Renderer.of(world, textures);
        frame = Workload.frame(size);
    }

    @Benchmark
    public Frame engine() {
        renderer.render(poses.next(), frame);
        return frame;
    }
}
