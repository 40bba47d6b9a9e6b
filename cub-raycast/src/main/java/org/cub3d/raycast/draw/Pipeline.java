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
    private int widest;
    private int tallest;
    private int bandWidth;

    public Pipeline(Tiles tiles, Textures textures, int threads, Painting painting) {
        this.stage = Stage.of(tiles, textures);
        this.painting = painting;
        this.threads = threads;
        this.workers = new Workers(threads, this::drawBand);
    }

    public void draw() {
        if (view.width > widest || view.height > tallest) {
            grow(Math.max(widest, view.width), Math.max(tallest, view.height));
        }
        bandWidth = ((view.width - 1) / (threads * BAND_GRAIN) + 1) * BAND_GRAIN;
        workers.runAll();
    }

    /** The depth of the wall or door in a column of the last frame. */
    public double depth(int column) {
        return bands[Objects.checkIndex(column, view.width) / bandWidth].depth(column);
    }

    private void grow(int width, int height) {
        Band[] larger = new Band[threads];
        for (int band = 0; band < threads; band++) {
            larger[band] = new Band(stage, view, width, height);
        }
        bands = larger;
        widest = width;
        tallest = height;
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
