package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.List;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.io.FolderResolver;
import org.cub3d.format.texture.NamedTexture;

/** Reports texture paths that work only because this library searches more folders than a student's program does. */
final class TextureFolder implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A C program looks for every texture in one place: the working directory or the map's folder. Neither of these has all of this file's textures",
                Explanation.UNCHANGED,
                "NO above.xpm\n{others}{map}",
                "NO ../above.xpm\n{others}{map}",
                "above.xpm is in the folder above the map's");
    }

    @Override
    public void run(Document file, Problems problems) {
        if (!(file.textures().resolver() instanceof FolderResolver folders)) {
            return;
        }
        List<NamedTexture> found = file.textures().opened().stream()
                .filter(texture ->
                        texture.file().openError() == null && !texture.entry().isExtension())
                .toList();
        if (!folders.opensFromOneFolder(found.stream().map(NamedTexture::path).toList())) {
            NamedTexture culprit = found.stream()
                    .filter(texture -> !folders.opensFromOneFolder(List.of(texture.path())))
                    .findFirst()
                    .orElse(found.get(0));
            String message = folders.opensFromOneFolder(List.of(culprit.path()))
                    ? "the textures' paths start from two different folders"
                    : quote(culprit.path()) + " is found only by searching the folders above the map";
            problems.add(() -> Problem.at(
                    culprit.firstSpan(),
                    message,
                    "check from the folder that your program runs in, and write every path from there"));
        }
    }
}
