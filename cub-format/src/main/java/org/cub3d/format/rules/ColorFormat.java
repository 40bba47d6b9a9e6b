package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.Arrays;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.recovery.ColorGuess;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Printable;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.TrailingComment;
import org.cub3d.format.value.Values;

/** Reports a floor or ceiling colour that is not three integers separated by commas. */
final class ColorFormat implements Check {
    private static final Pattern NUMBER = Pattern.compile("\\d++(?:\\.\\d++)?");

    @Override
    public Explanation explain() {
        return new Explanation(
                "A colour is not three integers separated by two commas",
                "Forms such as `1 2 3`, `rgb(1,2,3)` and `#010203` are understood. Anything else is replaced by grey.",
                "{walls}F 90 80 70\nC 30,40,90\n{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (Entry entry : file.header().entries()) {
            if (entry.form() == Entry.Form.SECOND_ON_LINE) {
                problems.add(() -> secondOnLine(entry));
            }
            if (entry.identifier() == Identifier.C
                    && entry.hasColor()
                    && entry.value().text().equalsIgnoreCase(Values.SKY)) {
                problems.withExtensions().add(() -> skyInCapitals(entry.value()));
                problems.withoutExtensions().add(() -> extensionForColor("the sky", entry));
            } else if (entry.hasColor()) {
                checkColor(entry, problems);
            } else if (entry.identifier().takesColor() && entry.hasPath() && entry.hasExactIdentifier()) {
                problems.withoutExtensions().add(() -> extensionForColor("a texture", entry));
            } else if (entry.isSkyCeiling()) {
                problems.withoutExtensions().add(() -> extensionForColor("the sky", entry));
            }
        }
    }

    private static void checkColor(Entry entry, Problems problems) {
        ColorGuess color = ColorGuess.of(entry.value().text());
        if (TrailingComment.find(entry.value()).isPresent()) {
            problems.withoutExtensions().add(() -> malformed(entry, color));
            problems.withExtensions().add(() -> followedByComment(entry, color));
        } else if (color.notation() != ColorGuess.Notation.CORRECT) {
            problems.add(() -> malformed(entry, color));
        }
    }

    private static Problem skyInCapitals(Span value) {
        return Problem.at(value, quote(value.text()) + " is not a colour", "for the sky, write 'C sky' in lower case")
                .safeFix("Write sky in lower case", edits -> edits.replace(value, Values.SKY));
    }

    private static Problem secondOnLine(Entry entry) {
        Span word = entry.word();
        return Problem.at(word, "two colours share this line", "put " + entry.identifier() + " on a line of its own")
                .recoveredAs("both are read")
                .safeFix(
                        "Split the line",
                        edits -> edits.replace(
                                entry.prefix().from(), word.from(), word.lines().newline()));
    }

    private static Problem extensionForColor(String what, Entry entry) {
        Identifier identifier = entry.identifier();
        return Problem.at(
                        entry.value(),
                        what + " in place of the " + identifier.description + " is an extension",
                        "write a colour, as in " + identifier.example() + ", or use the bonus dialect")
                .unsafeFix("Use a colour", edits -> edits.replace(entry.value(), identifier.exampleValue));
    }

    private static Problem malformed(Entry entry, ColorGuess color) {
        Span value = entry.value();
        Identifier identifier = entry.identifier();
        String message =
                quote(value.text()) + " is not three integers separated by two commas" + causeOf(value.text(), color);
        if (color.rgb().isEmpty()) {
            return Problem.at(value, message, "write red, green and blue from 0 to 255, as in " + identifier.example())
                    .recoveredAs("grey is used")
                    .unsafeFix(
                            "Write a valid colour",
                            edits -> edits.replace(value, fromAnyNumbers(TrailingComment.strip(value), identifier)));
        }
        String intended = ColorValue.format(color.rgb().getAsInt());
        boolean losesText = color.notation() == ColorGuess.Notation.TRAILING_TEXT;
        return Problem.at(value, message, "write '" + identifier + " " + intended + "'")
                .recoveredAs("it is read as " + intended)
                .fix("Write " + intended, !losesText, edits -> edits.replace(value, inCorrectNotation(color)));
    }

    /** If the colour itself is also wrong, that is reported once the comment has been moved. */
    private static Problem followedByComment(Entry entry, ColorGuess color) {
        Span value = entry.value();
        String withoutComment = TrailingComment.strip(value);
        boolean keepsColor = color.rgb().equals(ColorGuess.of(withoutComment).rgb());
        return commentAfter("a colour", value, keepsColor);
    }

    /** Describes a comment at the end of a header line. The fix moves it to the line above. */
    static Problem commentAfter(String what, Span value, boolean isFixSafe) {
        return Problem.at(
                        TrailingComment.find(value).orElseThrow().span(),
                        "a comment cannot follow " + what,
                        "put it on a line of its own, after //")
                .fix(
                        "Move the comment to its own line",
                        isFixSafe,
                        edits -> TrailingComment.replaceValue(value, TrailingComment.strip(value), edits));
    }

    /** A number that is out of range is kept, because that is for {@link ColorRange} to report. */
    private static String inCorrectNotation(ColorGuess color) {
        return color.channels().isEmpty()
                ? ColorValue.format(color.rgb().orElseThrow())
                : color.channels().stream().map(ColorGuess.Channel::digits).collect(Collectors.joining(","));
    }

    private static String causeOf(String value, ColorGuess color) {
        return switch (color.notation()) {
            case LETTER_FOR_DIGIT -> {
                int letter =
                        value.chars().filter(Character::isLetter).findFirst().orElseThrow();
                yield ": it has the letter " + Printable.describe(letter) + " in place of a digit";
            }
            case HEXADECIMAL -> ": it is in hexadecimal";
            case TRAILING_TEXT -> ": more follows the third number";
            case WRONG_PUNCTUATION -> ": " + describePunctuation(value);
            case CORRECT, UNREADABLE -> "";
        };
    }

    private static String describePunctuation(String value) {
        if (value.toLowerCase(Locale.ROOT).contains("rgb")) {
            return "rgb(...) is CSS";
        }
        OptionalInt unexpected =
                value.codePoints().filter(c -> "0123456789,- \t".indexOf(c) < 0).findFirst();
        if (unexpected.isPresent()) {
            return "it has " + Printable.describe(unexpected.getAsInt());
        }
        return value.chars().filter(c -> c == ',').count() > 2 ? "it has too many commas" : "a comma is missing";
    }

    /** Makes a colour from the first three numbers, padded with zeros. Fractions up to 1 are scaled, as in OpenGL. */
    private static String fromAnyNumbers(String value, Identifier identifier) {
        double[] numbers = NUMBER.matcher(value)
                .results()
                .limit(3)
                .mapToDouble(number -> Double.parseDouble(number.group()))
                .toArray();
        if (numbers.length == 0) {
            return identifier.exampleValue;
        }
        boolean areFractions = value.contains(".") && Arrays.stream(numbers).allMatch(number -> number <= 1);
        int scale = areFractions ? ColorValue.MAX_CHANNEL : 1;
        return Arrays.stream(Arrays.copyOf(numbers, 3))
                .mapToObj(number -> String.valueOf(Math.min(ColorValue.MAX_CHANNEL, Math.round(number * scale))))
                .collect(Collectors.joining(","));
    }
}
