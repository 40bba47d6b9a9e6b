package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.ColorValue;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Printable;
import org.cub3d.format.text.Span;

public final class ColorFormat implements Check {
    private static final Pattern NUMBER = Pattern.compile("\\d++(?:\\.\\d++)?");

    @Override
    public Explanation explain() {
        return new Explanation(
                "A colour is not three integers and two commas",
                "Read `1 2 3`, `rgb(1,2,3)`, `#010203` and the like; else grey",
                "{walls}F 90 80 70\nC 30,40,90\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (Entry entry : file.header().entries()) {
            ColorValue color = entry.hasColor() ? ColorValue.read(entry.value().text()) : null;
            if (entry.form() == Entry.Form.CROWDED) {
                faults.add(() -> Fault.at(
                                entry.word(),
                                "two colours share this line",
                                "put " + entry.identifier() + " on a line of its own")
                        .recoveredAs("both are read")
                        .safeFix(edits -> edits.replace(
                                entry.lead().from(),
                                entry.word().from(),
                                file.lines().newline())));
            }
            if (color != null && TrailingComment.in(entry.value()).isPresent()) {
                faults.withoutExtensions().add(() -> describe(entry, color));
                faults.withExtensions().add(() -> commented(entry, color));
            } else if (color != null && color.form() != ColorValue.Form.EXACT) {
                faults.add(() -> describe(entry, color));
            } else if (entry.identifier().takesColor()
                    && entry.hasPath()
                    && (entry.form() == Entry.Form.EXACT || entry.form() == Entry.Form.STRANDED)) {
                Identifier identifier = entry.identifier();
                faults.withoutExtensions()
                        .add(() -> Fault.at(
                                        entry.value(),
                                        "a texture in place of the " + identifier.meaning + " is an extension",
                                        "write a colour, as in " + identifier.example() + ", or use the bonus dialect")
                                .unsafeFix(edits -> edits.replace(entry.value(), identifier.exampleValue)));
            }
        }
    }

    private static Fault describe(Entry entry, ColorValue color) {
        String value = entry.value().text();
        String message = quote(value) + " is not three integers separated by two commas" + causeOf(value, color);
        if (color.rgb().isEmpty()) {
            return Fault.at(
                            entry.value(),
                            message,
                            "write red, green and blue from 0 to 255, as in "
                                    + entry.identifier().example())
                    .recoveredAs("grey is used")
                    .unsafeFix(edits -> edits.replace(
                            entry.value(), guess(TrailingComment.without(entry.value()), entry.identifier())));
        }
        String meant = ColorValue.format(color.rgb().getAsInt());
        return Fault.at(entry.value(), message, "write '" + entry.identifier() + " " + meant + "'")
                .recoveredAs("it is read as " + meant)
                .fix(color.form() != ColorValue.Form.FOLLOWED, edits -> edits.replace(entry.value(), respelled(color)));
    }

    private static Fault commented(Entry entry, ColorValue color) {
        Span value = entry.value();
        String rest = TrailingComment.without(value);
        // What is wrong with the rest is for the next reading to say.
        return Fault.at(
                        TrailingComment.in(value).orElseThrow().span(),
                        "a comment cannot follow a colour",
                        "put it on a line of its own, after //")
                .fix(
                        color.rgb().equals(ColorValue.read(rest).rgb()),
                        edits -> TrailingComment.replaceValue(value, rest, edits));
    }

    /** A number that is out of range stays, since that is another fault. */
    private static String respelled(ColorValue color) {
        return color.channels().isEmpty()
                ? ColorValue.format(color.rgb().orElseThrow())
                : color.channels().stream().map(ColorValue.Channel::digits).collect(Collectors.joining(","));
    }

    private static String causeOf(String value, ColorValue color) {
        return switch (color.form()) {
            case LETTERED ->
                ": it has the letter "
                        + Printable.describe(value.chars()
                                .filter(Character::isLetter)
                                .findFirst()
                                .orElseThrow()) + " for a digit";
            case HEX -> ": it is in hexadecimal";
            case FOLLOWED -> ": more follows the third";
            case PUNCTUATED ->
                value.toLowerCase(Locale.ROOT).contains("rgb")
                        ? ": rgb(...) is CSS"
                        : value.codePoints()
                                .filter(c -> "0123456789,- \t".indexOf(c) < 0)
                                .mapToObj(c -> ": it has " + Printable.describe(c))
                                .findFirst()
                                .orElse(
                                        value.chars().filter(c -> c == ',').count() > 2
                                                ? ": it has a comma too many"
                                                : ": a comma is missing");
            case EXACT, UNREADABLE -> "";
        };
    }

    /** The first three numbers that it has, made up with zeros. Fractions that go up to 1 are OpenGL's. */
    private static String guess(String value, Identifier identifier) {
        List<String> typed =
                NUMBER.matcher(value).results().limit(3).map(MatchResult::group).toList();
        boolean isUnit = value.contains(".") && typed.stream().allMatch(number -> Double.parseDouble(number) <= 1);
        List<String> numbers = typed.stream()
                .map(number ->
                        String.valueOf(Math.min(255, Math.round(Double.parseDouble(number) * (isUnit ? 255 : 1)))))
                .toList();
        return numbers.isEmpty()
                ? identifier.exampleValue
                : String.join(",", numbers) + ",0".repeat(3 - numbers.size());
    }
}
