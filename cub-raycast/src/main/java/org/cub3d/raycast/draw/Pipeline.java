package org.cub3d.raycast.draw;

import java.util.Objects;
import org.cub3d.format.Textures;
import org.cub3d.raycast.grid.Tiles;

/** Cuts a frame into a {@link Band} for each thread, and has them drawn. */
public final class Pipeline implements AutoCloseable {
    /** Bands are a whole number of cache lines wide. */
    private static final int BAND_GRAIN = 16;

    /** Set this up, then call {@link #draw}. */
    public final View view = new View();

    private final Stage stage;
    private final Painting painting;
    private final int threads;
    private final Workers workers;
    private Band[] bands = new Band[0];
    private Capacity capacity = new Capacity(0, 0, 0);
    private int bandWidth;

    public Pipeline(Tiles tiles, Textures textures, int threads, Painting painting) {
        this.stage = Stage.of(tiles, textures);
        this.painting = painting;
        this.threads = threads;
        this.workers = new Workers(threads, this::drawBand);
    }

    public void draw() {
        if (view.width > capacity.frameWidth() || view.height > capacity.frameHeight()) {
            grow(Math.max(capacity.frameWidth(), view.width), Math.max(capacity.frameHeight(), view.height));
        }
        bandWidth = bandWidthFor(view.width);
        workers.runAll();
    }

    /** The depth of the wall or door in a column of the last frame. */
    public double depth(int column) {
        return bands[Objects.checkIndex(column, view.width) / bandWidth].depth(column);
    }

    private int bandWidthFor(int frameWidth) {
        return ((frameWidth - 1) / (threads * BAND_GRAIN) + 1) * BAND_GRAIN;
    }

    private void grow(int width, int height) {
        Capacity larger = new Capacity(width, height, bandWidthFor(width));
        Band[] largerBands = new Band[threads];
        for (int band = 0; band < threads; band++) {
            largerBands[band] = new Band(stage, view, larger);
        }
        bands = largerBands;
        capacity = larger;
    }

    private void drawBand(int band) {
        int from = band * bandWidth;
        if (from < view.width) {
            bands[band].draw(from, Math.min(view.width, from + bandWidth), painting);
        }
    }

    @Override
    public void close() {
        workers.close();
    }
}
