package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.cub3d.format.io.FolderResolver;
import org.cub3d.format.report.Patch;
import org.cub3d.format.text.KeptText;

/** A file's text with its fixes applied. Nothing is written until {@link #save}. */
public final class Repair {
    private final String original;
    private final String text;
    private final KeptText kept;
    private final Map<Rule, Integer> guesses;
    private final Result result;

    Repair(String original, String text, KeptText kept, Map<Rule, Integer> guesses, Result result) {
        this.guesses = guesses;
        this.original = original;
        this.text = text;
        this.kept = kept;
        this.result = result;
    }

    static Repair unchanged(String text, Result result) {
        return new Repair(text, text, new KeptText(0), Map.of(), result);
    }

    /** {@return how many of each rule's fixes were guesses, in the order that they were made; worth showing to the author} */
    public Map<Rule, Integer> guesses() {
        return guesses;
    }

    /** {@return whether any fix applied} */
    public boolean isChanged() {
        return !text.equals(original);
    }

    /** {@return the fixed text; empty for a file that could not be read as text} */
    public String text() {
        return text;
    }

    /** {@return the reading of the fixed text, with the faults that remain} */
    public Result result() {
        return result;
    }

    /**
     * Gives the change as a patch for {@code git apply}. A file under the working directory is named from there.
     *
     * @return the patch, which holds the file's own characters unescaped; empty if nothing changed
     */
    public String diff() {
        Path file = result.source().file();
        String name = result.file();
        if (file != null) {
            Path real = FolderResolver.real(file);
            Path here = FolderResolver.real(Path.of(""));
            name = (real.startsWith(here) ? here : real.getRoot())
                    .relativize(real)
                    .toString()
                    .replace(File.separatorChar, '/');
        }
        return Patch.between(name, original, text, kept);
    }

    /**
     * Replaces the file {@linkplain AtomicFile atomically}, if any fix applied.
     *
     * @throws IOException if it cannot be written, or has been changed since it was read
     * @throws IllegalStateException if the text did not come from a file
     */
    public void save() throws IOException {
        Path file = result.source().file();
        if (file == null) {
            throw new IllegalStateException("the text did not come from a file");
        }
        if (isChanged()) {
            if (!Arrays.equals(result.source().read().orElse(null), original.getBytes(UTF_8))) {
                throw new IOException("it was changed while it was being fixed");
            }
            AtomicFile.replace(file, text.getBytes(UTF_8));
        }
    }
}
