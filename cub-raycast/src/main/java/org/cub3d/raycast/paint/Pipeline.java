package org.cub3d.raycast.paint;

import java.util.Objects;
import org.cub3d.format.Scene;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/** Cuts a frame into a {@link Band} for each thread, and has them drawn. */
public final class Pipeline implements AutoCloseable {
    /** Bands are a whole number of cache lines wide. */
    private static final int BAND_GRAIN = 16;

    /** What the workers are to do. */
    private enum Job {
        EVERYTHING,
        SCENERY,
        SPRITES
    }

    private final WorldState world;
    private final View view = new View();
    private final LastFrame lastFrame;
    private final Materials materials;
    private final SpriteList nearestSprites;
    private final int spriteLimit;
    private final Painting painting;
    private final Workers workers;
    private final Band[] bands;
    private Textures textures;
    private Scene boundScene;
    private Job job = Job.EVERYTHING;
    private int widestFrame;
    private int lastWidth;
    private int bandWidth;

    /** Apart from the others, so that picking leaves the last frame's depths alone. */
    private @Nullable Band picker;

    private int widestPick;

    public Pipeline(WorldState world, Textures textures, Look look, int threads, Painting painting) {
        this.world = world;
        this.lastFrame = new LastFrame(world);
        this.materials = new Materials(look);
        this.nearestSprites = new SpriteList(world, view);
        this.spriteLimit = look.spriteLimit();
        this.painting = painting;
        this.bands = new Band[threads];
        this.textures = textures;
        this.boundScene = world.scene;
        use(textures);
        this.workers = new Workers(threads, this::work);
    }

    public void use(Textures others) {
        lastFrame.forget();
        textures = others;
        boundScene = world.scene;
        materials.bind(world.tiles.kinds, textures);
    }

    public void draw(Camera camera, Frame frame, float @Nullable [] depths, int @Nullable [] labels) {
        aim(camera, frame);
        view.depths = depths;
        view.labels = labels;
        if (frame.width() > widestFrame) {
            widestFrame = 0; // In case memory runs out half-way.
            for (int band = 0; band < bands.length; band++) {
                bands[band] = new Band(world, view, materials, frame.width());
            }
            widestFrame = frame.width();
        }
        lastWidth = frame.width();
        bandWidth = ((lastWidth - 1) / (bands.length * BAND_GRAIN) + 1) * BAND_GRAIN;
        if (bands.length == 1 || world.things.used() <= spriteLimit) {
            run(Job.EVERYTHING);
        } else {
            run(Job.SCENERY);
            capSprites();
            run(Job.SPRITES);
        }
        lastFrame.remember(camera, view);
    }

    public boolean isCurrent(Camera camera, Frame frame) {
        return lastFrame.isSame(camera, frame);
    }

    public int pick(Camera camera, Frame frame, int column, int row) {
        aim(camera, frame);
        if (picker == null || frame.width() > widestPick) {
            picker = new Band(world, view, materials, frame.width());
            widestPick = frame.width();
        }
        return picker.pick(column, row);
    }

    /** The depth of the wall or door in a column of the last frame. */
    public double depth(int column) {
        return bands[Objects.checkIndex(column, lastWidth) / bandWidth].depth(column);
    }

    @SuppressWarnings("ReferenceEquality") // An equal scene only costs a needless look at the tables.
    private void aim(Camera camera, Frame frame) {
        if (world.scene != boundScene) {
            use(textures);
        }
        view.aim(world, camera, frame);
    }

    /** The cap is on the whole frame, so that the picture does not depend on how it is cut into bands. */
    private void capSprites() {
        nearestSprites.clear(spriteLimit);
        for (int band = 0; band * bandWidth < lastWidth; band++) {
            nearestSprites.addAll(bands[band].sprites);
        }
        for (int band = 0; band * bandWidth < lastWidth; band++) {
            bands[band].sprites.keepOnlyAsNearAs(nearestSprites);
        }
    }

    private void run(Job next) {
        job = next;
        workers.runAll();
    }

    private void work(int band) {
        int from = band * bandWidth;
        if (from < lastWidth && job != Job.SPRITES) {
            bands[band].drawScenery(from, Math.min(lastWidth, from + bandWidth), spriteLimit, painting);
        }
        if (from < lastWidth && job != Job.SCENERY) {
            bands[band].drawSprites();
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
