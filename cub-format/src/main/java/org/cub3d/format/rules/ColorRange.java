package org.cub3d.format.rules;

import java.util.List;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.ColorValue;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.text.Span;

public final class ColorRange implements Check {
    private static final List<String> NAMES = List.of("red", "green", "blue");

    @Override
    public Explanation explain() {
        return new Explanation(
                "A number of a colour has a minus sign, or is over 255",
                "Clamp it",
                "{walls}F 90,280,70\nC 30,40,90\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (Entry entry : file.header().entries()) {
            List<ColorValue.Channel> channels =
                    entry.hasColor() ? ColorValue.read(entry.value().text()).channels() : List.of();
            for (int i = 0; i < channels.size(); i++) {
                ColorValue.Channel channel = channels.get(i);
                String name = NAMES.get(i);
                Span number = entry.value().part(channel.from(), channel.to());
                if (!channel.isInRange()) {
                    faults.add(() -> Fault.at(
                                    number,
                                    name + " is " + (channel.isNegative() ? "negative" : "over 255"),
                                    "write a number from 0 to 255")
                            .recoveredAs("it is read as " + channel.clamped())
                            .unsafeFix(edits -> edits.replace(number, String.valueOf(channel.clamped()))));
                }
            }
        }
    }
}
