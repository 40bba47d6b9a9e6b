package org.cub3d.format.rules;

import static java.util.Objects.requireNonNull;
import static org.cub3d.format.text.Printable.quote;

import java.util.Optional;
import java.util.regex.Pattern;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.recovery.PathGuess;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.cub3d.format.texture.ImageFile;
import org.cub3d.format.texture.LevelTextures;
import org.cub3d.format.value.Values;

/** Reports a path with spaces in it, which the mandatory format reads as a path followed by something else. */
final class ExtraValue implements Check {
    private static final Pattern BLANKS = Pattern.compile("[ \t]+");

    @Override
    public Explanation explain() {
        return new Explanation(
                "There is more text after a path",
                "The whole rest of the line is read as the path.",
                "NO wall.xpm 64\n{others}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (Entry entry : file.header().entries()) {
            if (entry.hasPath() && !Values.isOneWord(entry.value().text())) {
                problems.about(entry).add(() -> describe(file.textures(), entry));
            }
        }
    }

    private static Problem describe(LevelTextures textures, Entry entry) {
        Span value = entry.value();
        ImageFile image = requireNonNull(textures.byPath().get(value.text())).file();
        Optional<PathGuess> guess = textures.isTextOnly()
                ? PathGuess.fromText(value.text())
                        .filter(found -> value.text().contains(found.path())) // Never reveal the home folder.
                        .or(() -> firstImageName(value.text()))
                : Optional.ofNullable(image.guess());
        Problem problem = value.text().matches("[:=].*") ? wrongSeparator(entry) : extraText(value, guess);
        return guess.filter(found -> Values.isOneWord(found.path()) && Values.looksLikePath(found.path()))
                .filter(found -> textures.isTextOnly() || image.pixels() != null)
                .map(found -> problem.fix(
                        "Keep only the path",
                        found.isCertain() && !textures.isTextOnly(),
                        edits -> edits.replace(value, found.path())))
                .orElse(problem);
    }

    private static Problem wrongSeparator(Entry entry) {
        Span separator = entry.value().part(0, 1);
        return Problem.at(
                separator,
                "the separator after " + entry.identifier() + " is " + quote(separator.text()) + ", not a space",
                "delete it, as in " + entry.identifier().example());
    }

    private static Problem extraText(Span value, Optional<PathGuess> guess) {
        Lines lines = value.lines();
        int secondWord = lines.skipBlanks(lines.skipWord(value.from(), value.to()), value.to());
        String advice = guess.or(() -> PathGuess.fromText(value.text()))
                .map(PathGuess::cause)
                .filter(cause -> !cause.isEmpty())
                .orElse("delete it");
        return Problem.at(
                Span.between(lines, secondWord, value.to()),
                "there is more after the path",
                advice + "; if the path has spaces, rename the file or use the bonus dialect");
    }

    /**
     * Returns the first word with an image's extension, unless a folder before it makes it the end of a longer path.
     */
    private static Optional<PathGuess> firstImageName(String value) {
        return BLANKS.splitAsStream(value)
                .filter(word -> ImageFormat.byExtension(word).isPresent())
                .findFirst()
                .filter(word -> !value.substring(0, value.indexOf(word)).contains("/"))
                .map(word -> new PathGuess(word, "", false));
    }
}
