package org.cub3d.format.overview;

import org.cub3d.format.Size;
import org.jspecify.annotations.Nullable;

/**
 * What an overview shows besides its map, and how large it is.
 *
 * @param size null to suit the map
 */
public record OverviewStyle(@Nullable Size size, boolean hasAxes, boolean hasLegend) {
    public static final OverviewStyle USUAL = new OverviewStyle(null, true, true);

    /** In a smaller picture, text would leave no room for the map. */
    private static final int MIN_SIDE_FOR_TEXT = 300;

    boolean showsAxes() {
        return hasAxes && hasRoomForText();
    }

    boolean showsLegend() {
        return hasLegend && hasRoomForText();
    }

    private boolean hasRoomForText() {
        return size == null || Math.min(size.width(), size.height()) >= MIN_SIDE_FOR_TEXT;
    }
}
