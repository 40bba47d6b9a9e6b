package org.cub3d.format.syntax;

import java.util.Optional;
import java.util.OptionalInt;
import org.cub3d.format.Fog;
import org.cub3d.format.text.Digits;
import org.cub3d.format.text.Span;

/** The value of a FOG line, cut at its last blank. */
public record FogValue(Span color, Span distance) {
    public static FogValue of(Span value) {
        String text = value.text();
        int cut = Math.max(text.lastIndexOf(' '), text.lastIndexOf('\t'));
        if (cut < 0 || ColorValue.exactly(text).isPresent()) {
            return new FogValue(value, value.part(text.length(), text.length()));
        }
        return new FogValue(
                value.part(0, text.substring(0, cut).stripTrailing().length()), value.part(cut + 1, text.length()));
    }

    public boolean hasDistance() {
        double cells = Digits.decimal(distance.text());
        return cells > 0 && Double.isFinite(cells);
    }

    /** Empty unless its meaning is plain. */
    public Optional<Fog> meant() {
        OptionalInt rgb = ColorValue.read(color.text()).rgb();
        return rgb.isPresent() && hasDistance()
                ? Optional.of(new Fog(rgb.getAsInt(), Digits.decimal(distance.text())))
                : Optional.empty();
    }
}
