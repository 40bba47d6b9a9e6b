package org.cub3d.bench.jmh;

import org.cub3d.bench.workload.GeneratedTextures;
import org.cub3d.bench.workload.Halls;
import org.cub3d.bench.workload.Poses;
import org.cub3d.bench.workload.SizeParameter;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Times the walk of {@link FrameBenchmark} through worlds that have more in them, either in sight or out of it. */
public class SceneBenchmark extends BenchmarkDefaults {
    /** What is added to the halls. */
    public enum Extra {
        /** Doors, fifty sprites, and a textured floor and ceiling. */
        FURNISHED,
        /** A map of a hundred times the area, with all of the rest out of sight. */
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

    private final Poses poses = Halls.walk();
    private Renderer renderer;
    private Frame frame;

    @Setup
    public void setUp() {
        World world = switch (extra) {
            case FURNISHED -> Halls.furnished();
            case LARGER_MAP -> World.of(Halls.inLargerMap(0));
            case HIDDEN_SPRITES -> World.of(Halls.inLargerMap(10_000));
        };
        Textures textures = extra == Extra.FURNISHED
                ? GeneratedTextures.forEverySurface(world.scene(), texture)
                : GeneratedTextures.forWalls(world.scene(), texture);
        renderer = Renderer.of(world, textures);
        frame = SizeParameter.parse(size).allocateFrame();
    }

    @Benchmark
    public Frame engine() {
        renderer.render(poses.next(), frame);
        return frame;
    }
}
