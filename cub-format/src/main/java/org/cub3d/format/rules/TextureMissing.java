package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.io.IOException;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.io.NoFiles;
import org.cub3d.format.io.RegularFiles;
import org.cub3d.format.recovery.PathGuess;
import org.cub3d.format.texture.NamedTexture;
import org.cub3d.format.value.TrailingComment;

/** Reports a texture path that does not open, and suggests one that does. */
final class TextureMissing implements Check {
    private static final String BUILT_IN_IS_USED = "a built-in texture is used";

    @Override
    public Explanation explain() {
        return new Explanation(
                "A texture cannot be found or opened",
                "If a file with almost that path exists, it is used. Otherwise a built-in texture is used.",
                "NO wlal.xpm\n{others}{map}",
                "{header}{map}");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (NamedTexture texture : file.textures().opened()) {
            IOException cause = texture.file().openError();
            if (cause == null || texture.includesOption()) {
                continue;
            }
            String message = "cannot open " + quote(texture.path()) + ": " + RegularFiles.reasonOf(cause);
            if (!texture.isBuiltIn()) {
                problems.about(texture)
                        .causedByIf(!texture.hasKnownExtension(), Rule.TEXTURE_EXTENSION)
                        .add(() -> withSuggestion(file, texture, message));
            } else if (!texture.entry().isExtension()) {
                String help = "name a file, or use the bonus dialect, which has built-in textures";
                problems.withoutExtensions().add(() -> Problem.at(texture.firstSpan(), message, help));
            }
        }
    }

    /** Adds the best available help to a message. A fix is offered only if it leads to a valid image. */
    static Problem withSuggestion(Document file, NamedTexture texture, String message) {
        if (file.textures().resolver() instanceof NoFiles) {
            return Problem.at(texture.firstSpan(), message, NoFiles.HELP).recoveredAs(BUILT_IN_IS_USED);
        }
        PathGuess guess = texture.file().guess();
        if (guess == null) {
            String generalHelp = texture.hasKnownExtension()
                    ? "check the spelling, and which folder the path starts from"
                    : "write the path of an XPM, XPM42, PNG or BMP file";
            String help =
                    PathGuess.fromText(texture.path()).map(PathGuess::cause).orElse(generalHelp);
            return Problem.at(texture.firstSpan(), message, help).recoveredAs(BUILT_IN_IS_USED);
        }
        Problem problem = Problem.at(texture.firstSpan(), message, guess.help())
                .recoveredAs(texture.file().pixels() == null ? BUILT_IN_IS_USED : quote(guess.path()) + " is used");
        if (texture.validPath().isEmpty()) {
            return problem;
        }
        return problem.fix(
                "Correct the path",
                guess.isCertain(),
                edits -> texture.spans().forEach(span -> TrailingComment.replaceValue(span, guess.path(), edits)));
    }
}
