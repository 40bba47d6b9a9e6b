package org.cub3d.format.rules;

import java.util.List;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.recovery.ColorGuess;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.text.Span;

/** Reports each number in a colour that is outside 0 to 255. */
final class ColorRange implements Check {
    private static final List<String> CHANNEL_NAMES = List.of("red", "green", "blue");

    @Override
    public Explanation explain() {
        return new Explanation(
                "A number in a colour is negative or over 255",
                "The number is clamped to the range 0 to 255.",
                "{walls}F 90,280,70\nC 30,40,90\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (Entry entry : file.header().entries()) {
            List<ColorGuess.Channel> channels =
                    entry.hasColor() ? ColorGuess.of(entry.value().text()).channels() : List.of();
            for (int i = 0; i < channels.size(); i++) {
                ColorGuess.Channel channel = channels.get(i);
                String name = CHANNEL_NAMES.get(i);
                Span number = entry.value().part(channel.from(), channel.to());
                if (!channel.isInRange()) {
                    problems.add(() -> Problem.at(
                                    number,
                                    name + " is " + (channel.isNegative() ? "negative" : "over 255"),
                                    "write a number from 0 to 255")
                            .recoveredAs("it is read as " + channel.clamped())
                            .unsafeFix(
                                    "Write " + channel.clamped(),
                                    edits -> edits.replace(number, String.valueOf(channel.clamped()))));
                }
            }
        }
    }
}
