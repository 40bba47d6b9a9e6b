package org.cub3d.tools.playtest.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cub3d.raycast.Frame;

/**
 * Fog of a colour other than grey, which changes the hues that the judges rely on. Each pixel is one of the room's
 * colours, shaded and then mixed with the fog's. So the fog's colour can be searched for, and taken out again.
 */
public final class ColoredFog {
    private static final int[] PAINTS = IntStream.concat(
                    Room.CLOCKWISE.stream().mapToInt(Paint::wallColor),
                    IntStream.of(Paint.FLOOR, Paint.CEILING, 0xFFFFFF, Paint.BLACK))
            .toArray();

    private static final int SEARCH_STEP = 17;
    private static final int MAX_SAMPLES = 48;

    /** How far a pixel may be from a mixture and still count as one, in levels of a channel. */
    private static final double TOLERANCE = 9;

    /** Denser fog would explain any colour. */
    private static final double MAX_DENSITY = 0.9;

    // The share of the colours that the fog must explain, and how many more than grey fog does.
    private static final double MIN_EXPLAINED = 0.85;
    private static final double MIN_GAIN = 0.3;

    private final int color;
    private final Map<Integer, Integer> cleared = new HashMap<>();

    private ColoredFog(int color) {
        this.color = color;
    }

    /** Returns the fog in a picture of the hall, if it has any. */
    public static Optional<ColoredFog> in(Frame picture) {
        List<Integer> distinct =
                Pictures.sample(picture, 0.42, 0.58).stream().distinct().toList();
        int[] samples = IntStream.range(0, Math.min(MAX_SAMPLES, distinct.size()))
                .map(i -> distinct.get(i * distinct.size() / Math.min(MAX_SAMPLES, distinct.size())))
                .toArray();
        double byGrey = new ColoredFog(0xFFFFFF).shareExplained(samples);
        if (byGrey + MIN_GAIN > 1) {
            return Optional.empty();
        }
        // Only the hue and the saturation matter, so the brightest channel is always full.
        List<ColoredFog> candidates = new ArrayList<>();
        for (int first = 0; first <= 0xFF; first += SEARCH_STEP) {
            for (int second = 0; second <= 0xFF; second += SEARCH_STEP) {
                candidates.add(new ColoredFog(0xFF0000 | first << 8 | second));
                candidates.add(new ColoredFog(first << 16 | 0xFF00 | second));
                candidates.add(new ColoredFog(first << 16 | second << 8 | 0xFF));
            }
        }
        return candidates.stream()
                .min(Comparator.comparingDouble(
                        fog -> Arrays.stream(samples).mapToDouble(fog::miss).sum()))
                .filter(fog -> fog.shareExplained(samples) >= Math.max(MIN_EXPLAINED, byGrey + MIN_GAIN));
    }

    private double shareExplained(int[] samples) {
        return (double) Arrays.stream(samples)
                        .filter(sample -> miss(sample) < TOLERANCE)
                        .count()
                / samples.length;
    }

    private double miss(int pixel) {
        return Math.min(TOLERANCE, miss(pixel, paintUnder(pixel)));
    }

    /** Returns a copy of a picture without this fog. What it does not explain, such as a weapon, stays as it is. */
    public Frame removeFrom(Frame picture) {
        int[] pixels = picture.pixels();
        Frame clear = Frame.allocate(picture.width(), picture.height());
        for (int i = 0; i < pixels.length; i++) {
            clear.pixels()[i] = i > 0 && pixels[i] == pixels[i - 1]
                    ? clear.pixels()[i - 1]
                    : cleared.computeIfAbsent(
                            pixels[i], pixel -> miss(pixel) < TOLERANCE ? 0xFF000000 | paintUnder(pixel) : pixel);
        }
        return clear;
    }

    private int paintUnder(int pixel) {
        int best = PAINTS[0];
        for (int paint : PAINTS) {
            best = miss(pixel, paint) < miss(pixel, best) ? paint : best;
        }
        return best;
    }

    /** Returns how far a pixel is from the nearest mixture of a paint and the fog, by least squares. */
    private double miss(int pixel, int paint) {
        double overlap = dot(paint, color);
        double determinant = dot(paint, paint) * dot(color, color) - overlap * overlap;
        double density = determinant <= 0
                ? 0
                : (dot(pixel, color) * dot(paint, paint) - dot(pixel, paint) * overlap) / determinant;
        density = Math.max(0, Math.min(MAX_DENSITY, density));
        double strength =
                Math.max(1 - MAX_DENSITY, Math.min(1, (dot(pixel, paint) - density * overlap) / dot(paint, paint)));
        double sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            double error =
                    (pixel >> shift & 0xFF) - strength * (paint >> shift & 0xFF) - density * (color >> shift & 0xFF);
            sum += error * error;
        }
        return Math.sqrt(sum);
    }

    private static double dot(int first, int second) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            sum += (first >> shift & 0xFF) * (second >> shift & 0xFF);
        }
        return sum;
    }
}
