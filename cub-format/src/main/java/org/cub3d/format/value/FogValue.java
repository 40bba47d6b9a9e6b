package org.cub3d.format.value;

import org.cub3d.format.text.Digits;
import org.cub3d.format.text.Span;

/** The two parts of a FOG line's value. Either may be invalid, and the distance may be empty. */
public record FogValue(Span color, Span distance) {
    /** Splits a value at its last space or tab, unless the whole value is a colour with spaces in it. */
    public static FogValue split(Span value) {
        String text = value.text();
        int lastBlank = Math.max(text.lastIndexOf(' '), text.lastIndexOf('\t'));
        if (lastBlank < 0 || ColorValue.parse(text).isPresent()) {
            return new FogValue(value, value.part(text.length(), text.length()));
        }
        int colorEnd = text.substring(0, lastBlank).stripTrailing().length();
        return new FogValue(value.part(0, colorEnd), value.part(lastBlank + 1, text.length()));
    }

    public boolean isValid() {
        return hasValidColor() && hasValidDistance();
    }

    public boolean hasValidColor() {
        return ColorValue.parse(color.text()).isPresent();
    }

    public boolean hasValidDistance() {
        return distanceInCells() > 0 && Double.isFinite(distanceInCells());
    }

    /** Returns NaN if the distance is not a number. */
    public double distanceInCells() {
        return Digits.parseDecimal(distance.text());
    }
}
