package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Values;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.cub3d.format.texture.ImageFile;
import org.cub3d.format.texture.PathRepair;

public final class ExtraValue implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "Something follows a path", "It is part of the path", "NO wall.xpm 64\n{others}{map}", "{header}{map}");
    }

    @Override
    public void run(Document file, Faults faults) {
        for (Entry entry : file.header().entries()) {
            if (entry.hasPath() && !Values.isOneWord(entry.value().text())) {
                faults.on(entry).add(() -> describe(file, entry));
            }
        }
    }

    private static Fault describe(Document file, Entry entry) {
        Span value = entry.value();
        Lines lines = file.lines();
        Span extra =
                Span.between(lines, lines.skipBlanks(lines.skipWord(value.from(), value.to()), value.to()), value.to());
        ImageFile found = Objects.requireNonNull(file.textures().byPath().get(value.text()))
                .file();
        boolean isTextOnly = file.textures().resolver() == null;
        Optional<PathRepair> meant = isTextOnly
                ? PathRepair.ofText(value.text()).or(() -> firstWord(value))
                : Optional.ofNullable(found.repair());
        String spaces = "if the path has spaces, rename the file or use the bonus dialect";
        Fault fault = Fault.at(
                extra,
                "there is more after the path",
                meant.or(() -> PathRepair.ofText(value.text()))
                                .map(PathRepair::cause)
                                .filter(cause -> !cause.isEmpty())
                                .orElse("delete it")
                        + "; " + spaces);
        if (value.text().matches("[:=].*")) {
            fault = Fault.at(
                    value.part(0, 1),
                    "the separator after " + entry.identifier() + " is "
                            + quote(value.part(0, 1).text()) + ", not a space",
                    "delete it, as in " + entry.identifier().example());
        }
        Fault worded = fault;
        return meant.filter(repair -> Values.isOneWord(repair.path())
                        && Values.looksLikePath(repair.path())
                        && (isTextOnly || found.pixels() != null))
                .map(repair ->
                        worded.fix(repair.isPlain() && !isTextOnly, edits -> edits.replace(value, repair.path())))
                .orElse(fault);
    }

    /** The first word that names an image, unless it is the end of a path with spaces. */
    private static Optional<PathRepair> firstWord(Span value) {
        return Pattern.compile("[ \t]+")
                .splitAsStream(value.text())
                .filter(word -> ImageFormat.byExtension(word).isPresent())
                .limit(1)
                .filter(word -> value.text().startsWith(word)
                        || !value.text()
                                .substring(0, value.text().indexOf(word))
                                .contains("/"))
                .findFirst()
                .map(word -> new PathRepair(word, "", false));
    }
}
