package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import org.cub3d.format.check.Document;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.option.OptionSyntax;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.StrictParser;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.TrailingComment;
import org.cub3d.format.value.Values;

/** The part of {@link LegendFormat} that deals with the lines SKY, LIGHT, HEIGHT and {@code C sky}. */
final class AtmosphereLines {
    private AtmosphereLines() {}

    static void check(Document file, Problems problems) {
        Header header = file.header();
        Entry sky = header.get(Identifier.SKY);
        if (sky != null && !sky.hasPath() && Values.looksLikePath(TrailingComment.strip(sky.value()))) {
            problems.add(() -> ColorFormat.commentAfter("a path", sky.value(), false));
        } else if (sky != null && !sky.hasPath()) {
            checkColor(sky, "neither a colour nor a path", "or a path with a folder or an extension, ", problems);
        }
        Entry light = header.get(Identifier.LIGHT);
        if (light != null) {
            checkColor(light, "not a colour", "", problems);
        }
        Entry height = header.get(Identifier.HEIGHT);
        if (height != null && !height.value().isEmpty() && !StrictParser.hasValidValue(height)) {
            problems.add(() -> badHeight(height.value()));
        }
        Entry ceiling = header.get(Identifier.C);
        if (sky == null && ceiling != null && ceiling.isSkyCeiling() && !hasMistypedSkyLine(file)) {
            problems.add(() -> missingSky(ceiling.value()));
        }
    }

    private static Problem badHeight(Span value) {
        return OptionSyntax.WALL_HEIGHT
                        .parse()
                        .apply(TrailingComment.strip(value))
                        .isPresent()
                ? ColorFormat.commentAfter("the height", value, true)
                : Problem.at(
                        value,
                        "HEIGHT takes " + OptionSyntax.WALL_HEIGHT.accepts(),
                        "write the height of walls and ceilings in cells, as in " + Identifier.HEIGHT.example());
    }

    private static void checkColor(Entry entry, String complaint, String alternative, Problems problems) {
        Span value = entry.value();
        if (value.isEmpty() || ColorValue.parse(value.text()).isPresent()) {
            return; // MissingValue reports an empty one.
        }
        problems.add(() -> ColorValue.parse(TrailingComment.strip(value)).isPresent()
                        && TrailingComment.find(value).isPresent()
                ? ColorFormat.commentAfter("a colour", value, true)
                : Problem.at(
                        value,
                        quote(value.text()) + " is " + complaint,
                        "write red, green and blue from 0 to 255 with commas between them, " + alternative + "as in "
                                + entry.identifier().example()));
    }

    /** Such a line has an error of its own, so the lack of a SKY line need not be reported as well. */
    static boolean hasMistypedSkyLine(Document file) {
        return file.header().ignoredLines.stream()
                .anyMatch(line -> Entry.firstWord(file.lines(), line).text().matches("(?i)sky\\W?"));
    }

    static Problem missingSky(Span word) {
        return Problem.at(
                word,
                "this ceiling is the sky, but there is no SKY line",
                "add a line such as " + Identifier.SKY.example());
    }
}
