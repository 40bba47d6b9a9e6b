package org.cub3d.tools.playtest.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.cub3d.raycast.Frame;

/** Operations on whole pictures. Those that measure look only at a grid of sample points. */
public final class Pictures {
    private static final int GRID_SIDE = 48;

    private Pictures() {}

    /** Returns the colours at the sample points of a range of rows, which is given in fractions of the height. */
    static List<Integer> sample(Frame picture, double top, double bottom) {
        List<Integer> colors = new ArrayList<>();
        for (int row = 0; row < GRID_SIDE; row++) {
            int y = (int) (picture.height() * (top + (bottom - top) * (row + 0.5) / GRID_SIDE));
            for (int column = 0; column < GRID_SIDE; column++) {
                int x = (int) (picture.width() * (column + 0.5) / GRID_SIDE);
                colors.add(picture.pixels()[y * picture.width() + x] & 0xFFFFFF);
            }
        }
        return colors;
    }

    static List<Hue> hues(List<Integer> colors) {
        return colors.stream().map(Hue::of).toList();
    }

    /** Returns the item that occurs most often in a list, which must not be empty. */
    static <T> T commonest(List<T> items) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        items.forEach(item -> counts.merge(item, 1, Integer::sum));
        return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    static <T> double share(List<T> items, T item) {
        return (double) Collections.frequency(items, item) / items.size();
    }

    /** Returns true if a picture is all one colour. */
    public static boolean isBlank(Frame picture) {
        return Arrays.stream(picture.pixels()).allMatch(pixel -> pixel == picture.pixels()[0]);
    }

    /** Returns the share of two pictures that differs in hue, from 0 to 1. */
    public static double difference(Frame first, Frame second) {
        List<Hue> firstHues = hues(sample(first, 0, 1));
        List<Hue> secondHues = hues(sample(second, 0, 1));
        return (double) IntStream.range(0, firstHues.size())
                        .filter(i -> firstHues.get(i) != secondHues.get(i))
                        .count()
                / firstHues.size();
    }

    /** Returns the share of a picture that has the hue of the floor or the ceiling. */
    public static double groundShare(Frame picture) {
        List<Hue> hues = hues(sample(picture, 0, 1));
        return share(hues, Hue.of(Paint.FLOOR)) + share(hues, Hue.of(Paint.CEILING));
    }

    /** Returns true if a good part of a picture has the hue of some wall. */
    public static boolean showsWall(Frame picture) {
        List<Hue> hues = hues(sample(picture, 0, 1));
        return hues.stream().filter(Hue::isWall).count() > hues.size() / 5;
    }

    /**
     * Given a picture of a close wall and one after walking toward it, returns true if that wall is no longer ahead.
     */
    public static boolean hasLeftWall(Frame before, Frame after) {
        Hue wall = commonest(hues(sample(before, 0, 1)));
        List<Hue> hues = hues(sample(after, 0, 1));
        // From very close, the stripe can fill the window.
        boolean showsStripe = Hue.brightness(commonest(sample(after, 0.45, 0.55))) > 64;
        double wallShare = share(hues, wall) + (showsStripe ? share(hues, Hue.NEUTRAL) : 0);
        return groundShare(after) > groundShare(before) + 0.2 || wallShare < 0.3;
    }

    /** Returns how much of the middle of a picture the stripe covers, which grows as its wall gets closer. */
    public static double stripeShare(Frame picture) {
        return share(hues(sample(picture, 0.3, 0.7)), Hue.NEUTRAL);
    }

    public static Frame scaled(Frame picture, int width, int height) {
        Frame scaled = Frame.allocate(width, height);
        Arrays.setAll(scaled.pixels(), i -> {
            int x = (int) ((i % width + 0.5) * picture.width() / width);
            int row = i / width;
            int y = (int) ((row + 0.5) * picture.height() / height);
            return picture.pixels()[y * picture.width() + x];
        });
        return scaled;
    }

    /** Returns the largest difference in any channel of two colours. */
    static int distance(int first, int second) {
        int largest = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            largest = Math.max(largest, Math.abs((first >> shift & 0xFF) - (second >> shift & 0xFF)));
        }
        return largest;
    }
}
