package org.cub3d.raycast.paint;

import java.util.Objects;
import org.cub3d.format.Scene;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.sprite.VisibleSprites;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/**
 * The implementation of {@link Renderer}. It sets up each frame, splits it into a {@link Band} of columns for each
 * thread, and runs the bands. A band has the steps of the drawing itself.
 */
public final class Pipeline implements AutoCloseable {
    /** The width of a band is a multiple of this, which is one cache line of pixels. */
    private static final int BAND_WIDTH_MULTIPLE = 16;

    /** What each thread does with its band. */
    private enum Job {
        FIND_AND_PAINT,
        FIND,
        PAINT
    }

    private final WorldState world;
    private final Painting painting;
    private final LoopChoice loopChoice;
    private final Look look;
    private final int spriteLimit;
    private final View view = new View();
    private final AllocationWatch allocationWatch = new AllocationWatch();
    private final TextureTable textureTable;
    private final LastFrame lastFrame;
    private final VisibleSprites nearestSprites;
    private final BandSet bands;
    private final Workers workers;

    // What the texture table was filled from.
    private Textures textures;
    private Scene scene;

    // How the current frame is split. A narrow frame may leave some bands unused.
    private int frameWidth;
    private int bandWidth;
    private int bandCount;

    private Job job = Job.FIND_AND_PAINT;

    /** A band of its own for {@link #pick}, so that picking does not overwrite the depths of the last frame. */
    private final BandSet pickBand;

    public Pipeline(
            WorldState world, Textures textures, Look look, int threads, Painting painting, LoopChoice loopChoice) {
        this(world, textures, look, threads, painting, loopChoice, null);
    }

    private Pipeline(
            WorldState world,
            Textures textures,
            Look look,
            int threads,
            Painting painting,
            LoopChoice loopChoice,
            @Nullable TextureTable sharedTextures) {
        this.look = look;
        this.loopChoice = loopChoice;
        this.world = world;
        this.painting = painting;
        this.spriteLimit = look.spriteLimit();
        this.textureTable = new TextureTable(look, loopChoice.mayUseVectors());
        this.lastFrame = new LastFrame(world);
        this.nearestSprites = new VisibleSprites(world, view);
        this.bands = new BandSet(threads, world, view, textureTable, painting);
        this.pickBand = new BandSet(1, world, view, textureTable, painting);
        this.textures = textures;
        this.scene = world.scene();
        if (sharedTextures != null) {
            textureTable.shareWith(sharedTextures);
        }
        setTextures(textures);
        this.workers = new Workers(threads, this::runJob);
    }

    /** Returns a pipeline with the same options and prepared textures, for another world. */
    public Pipeline forWorld(WorldState other) {
        return new Pipeline(other, textures, look, bands.size(), painting, loopChoice, textureTable);
    }

    public void setTextures(Textures newTextures) {
        lastFrame.forget();
        textures = newTextures;
        scene = world.scene();
        textureTable.update(world.tiles.kinds, textures);
    }

    /** Draws a frame. The depths and the labels are null if they are not wanted. */
    public void draw(Camera camera, Frame frame, float @Nullable [] depths, int @Nullable [] labels) {
        updateTexturesIfSceneChanged();
        view.update(world, camera, frame, depths, labels);
        boolean areBandsSetUp = bands.prepare(); // A new band allocates as it draws.
        splitIntoBands(frame.width());
        PixelLoops loops = loopChoice.loopsFor(Math.min(frameWidth, bandWidth));
        view.use(loops);
        if (loops.lanes() > 1 && areBandsSetUp && allocationWatch.isSampleDue()) {
            drawBandsAndWatch();
        } else {
            drawBands();
        }
        lastFrame.remember(camera, frame, anyBandSawAnimation());
    }

    private void drawBandsAndWatch() {
        long before = loopChoice.allocatedBytes();
        drawBands();
        if (allocationWatch.record(loopChoice.allocatedBytes() > before, loopChoice.nanoTime())) {
            loopChoice.abandonVectors();
        }
    }

    @SuppressWarnings("ReferenceEquality") // An equal copy of the scene costs only a needless update.
    private void updateTexturesIfSceneChanged() {
        if (world.scene() != scene) {
            setTextures(textures);
        }
    }

    private void splitIntoBands(int width) {
        frameWidth = width;
        bandWidth = bandWidthFor(width);
        bandCount = divideRoundingUp(width, bandWidth);
    }

    private int bandWidthFor(int width) {
        return divideRoundingUp(width, bands.size() * BAND_WIDTH_MULTIPLE) * BAND_WIDTH_MULTIPLE;
    }

    private static int divideRoundingUp(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }

    /** If there may be more sprites than the limit, the bands must agree on which to keep before they draw any. */
    private void drawBands() {
        if (bands.size() == 1 || world.sprites.idCount() <= spriteLimit) {
            runOnAllBands(Job.FIND_AND_PAINT);
        } else {
            runOnAllBands(Job.FIND);
            limitSpritesAcrossBands();
            runOnAllBands(Job.PAINT);
        }
    }

    /** Applies the sprite limit to the frame as a whole, so that the picture does not depend on the thread count. */
    private void limitSpritesAcrossBands() {
        nearestSprites.clear(spriteLimit);
        for (int i = 0; i < bandCount; i++) {
            nearestSprites.addAll(bands.get(i).sprites());
        }
        for (int i = 0; i < bandCount; i++) {
            bands.get(i).sprites().removeFartherThanAllOf(nearestSprites);
        }
    }

    private void runOnAllBands(Job next) {
        job = next;
        workers.runAll();
    }

    /** Does the current job for one band, on that band's thread. */
    private void runJob(int index) {
        if (index >= bandCount) {
            return;
        }
        if (job != Job.PAINT) {
            int from = index * bandWidth;
            bands.get(index).findVisible(from, Math.min(frameWidth, from + bandWidth), spriteLimit);
        }
        if (job != Job.FIND) {
            bands.get(index).paint();
        }
    }

    private boolean anyBandSawAnimation() {
        for (int i = 0; i < bandCount; i++) {
            if (bands.get(i).sawAnimation()) {
                return true;
            }
        }
        return false;
    }

    /** Returns true only if {@link #draw} would write the same pixels to this frame again. */
    public boolean isCurrent(Camera camera, Frame frame) {
        return lastFrame.matches(camera, frame);
    }

    /** Returns the label of one pixel, without drawing anything. */
    public int pick(Camera camera, Frame frame, int column, int row) {
        updateTexturesIfSceneChanged();
        view.update(world, camera, frame, null, null);
        pickBand.prepare();
        int width = bandWidthFor(frame.width());
        int from = column / width * width;
        // A ray that runs along a grid line can graze a sprite that only other rays find, so all the band's are cast.
        pickBand.get(0).findVisible(from, Math.min(frame.width(), from + width), Integer.MAX_VALUE);
        return pickBand.get(0).labelAt(column, row);
    }

    /** Returns the depth of the wall or door in a column of the last frame. */
    public double depth(int column) {
        return bands.get(Objects.checkIndex(column, frameWidth) / bandWidth).depth(column);
    }

    @Override
    public void close() {
        workers.close();
    }
}
