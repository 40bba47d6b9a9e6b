package org.cub3d.format;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.cub3d.format.check.Document;
import org.cub3d.format.io.FolderResolver;
import org.cub3d.format.io.RegularFiles;
import org.cub3d.format.rules.TooLarge;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.verdict.Analysis;
import org.cub3d.format.verdict.Fixer;
import org.cub3d.format.verdict.Policy;
import org.cub3d.format.verdict.Source;
import org.jspecify.annotations.Nullable;

/**
 * Reads scenes under chosen settings. Get one from {@link Cub#reader}; each setting returns a new reader, so one can
 * be kept in a constant and shared between threads. Bad input never makes it throw.
 *
 * <pre>{@code
 * CubReader reader = Cub.reader().dialect(Dialect.MANDATORY).deny(Rule.DIAGONAL_GAP);
 * }</pre>
 */
public final class CubReader {
    static final CubReader DEFAULT =
            new CubReader(Dialect.BONUS, Map.of(), folder -> Optional.of(FolderResolver.searching(folder)));

    private final Dialect dialect;
    private final Map<Rule, Severity> overrides;
    /** From the map's folder, if it has one, to the resolver, if textures are to be read. */
    private final Function<@Nullable Path, Optional<TextureResolver>> resolverFor;

    private CubReader(
            Dialect dialect,
            Map<Rule, Severity> overrides,
            Function<@Nullable Path, Optional<TextureResolver>> resolverFor) {
        this.dialect = dialect;
        this.overrides = overrides;
        this.resolverFor = resolverFor;
    }

    /**
     * Chooses the dialect. Overridden rules stay overridden.
     *
     * @param dialect the dialect
     * @return a reader with that setting
     */
    public CubReader dialect(Dialect dialect) {
        return new CubReader(Objects.requireNonNull(dialect), overrides, resolverFor);
    }

    /**
     * Turns a rule off: the reader recovers from it in silence.
     *
     * @param rule the rule
     * @return a reader with that setting
     * @throws IllegalArgumentException if the rule {@linkplain Rule#hasRecovery has no recovery}
     */
    public CubReader allow(Rule rule) {
        return override(rule, Severity.OFF);
    }

    /**
     * Makes a rule a warning.
     *
     * @param rule the rule
     * @return a reader with that setting
     * @throws IllegalArgumentException if the rule {@linkplain Rule#hasRecovery has no recovery}
     */
    public CubReader warn(Rule rule) {
        return override(rule, Severity.WARNING);
    }

    /**
     * Makes a rule an error.
     *
     * @param rule the rule
     * @return a reader with that setting
     */
    public CubReader deny(Rule rule) {
        return override(rule, Severity.ERROR);
    }

    private CubReader override(Rule rule, Severity severity) {
        if (severity != Severity.ERROR && !rule.hasRecovery()) {
            throw new IllegalArgumentException(rule.code() + " has no recovery, so it is always an error");
        }
        Map<Rule, Severity> changed = new EnumMap<>(Rule.class);
        changed.putAll(overrides);
        changed.put(rule, severity);
        return new CubReader(dialect, changed, resolverFor);
    }

    /**
     * Chooses where textures come from. By default they are sought in the map's folder, in each folder above it, then
     * in the working directory, and a map can name any file: for a stranger's map on a server, use
     * {@link TextureResolver#confinedTo}. This undoes {@link #textOnly}.
     *
     * @param resolver opens the paths that a map names
     * @return a reader with that setting
     */
    public CubReader resolver(TextureResolver resolver) {
        Optional<TextureResolver> always = Optional.of(resolver);
        return new CubReader(dialect, overrides, folder -> always);
    }

    /**
     * Opens no texture and no next level, and so applies none of the rules about them. This undoes {@link #resolver}.
     *
     * @return a reader with that setting
     */
    public CubReader textOnly() {
        return new CubReader(dialect, overrides, folder -> Optional.empty());
    }

    /**
     * Reads a file.
     *
     * @param file a regular file of UTF-8 text
     * @return the scene, or what is wrong with the file
     */
    public Result read(Path file) {
        return read(file.toString(), file);
    }

    /**
     * Reads a file under another name, such as the one that a user typed.
     *
     * @param name what diagnostics call the file
     * @param file a regular file of UTF-8 text
     * @return the scene, or what is wrong with the file
     */
    public Result read(String name, Path file) {
        return Result.of(analyse(name, file));
    }

    /**
     * Reads a stream to its end, or to the size limit, and leaves it open. If the stream fails, that is a
     * {@link Rule#FILE_UNREADABLE} diagnostic.
     *
     * @param name what diagnostics call the file; {@link Rule#FILE_NAME} does not apply to it
     * @param in UTF-8 text
     * @return the scene, or what is wrong with the text
     */
    public Result read(String name, InputStream in) {
        return Result.of(
                Analysis.read(sourceNamed(name), policy(), () -> RegularFiles.readAtMost(in, Syntax.MAX_BYTES)));
    }

    /**
     * Reads a string.
     *
     * @param name what diagnostics call the file; {@link Rule#FILE_NAME} does not apply to it
     * @param text the content of a {@code .cub} file
     * @return the scene, or what is wrong with the text
     */
    public Result parse(String name, String text) {
        return Result.of(Analysis.parse(sourceNamed(name), policy(), text));
    }

    /**
     * Applies a file's fixes, in memory, until none is left. Only faults that this reader reports are fixed.
     *
     * @param file a regular file of UTF-8 text; any other is left alone
     * @param fixes whether to guess
     * @return the fixed text, which can be saved or shown as a patch
     */
    public Repair fix(Path file, Fixes fixes) {
        return fixFile(file.toString(), file, fixes);
    }

    /**
     * Applies a file's fixes under another name, such as the one that a user typed.
     *
     * @param name what diagnostics call it
     * @param file the file
     * @param fixes which to apply
     * @return the fixed text, which can be saved or shown as a patch
     * @since 0.3.0
     */
    public Repair fixFile(String name, Path file, Fixes fixes) {
        return fix(analyse(name, file), fixes);
    }

    /**
     * Applies the fixes of a string.
     *
     * @param name what diagnostics call the file
     * @param text the content of a {@code .cub} file
     * @param fixes whether to guess
     * @return the fixed text
     * @since 0.3.0
     */
    public Repair fixText(String name, String text, Fixes fixes) {
        Repair repair = fix(Analysis.parse(sourceNamed(name), policy(), text), fixes);
        return repair.isChanged() ? repair : Repair.unchanged(text, repair.result());
    }

    /**
     * Does the same as {@link #fixFile}.
     *
     * @param name the name to use in diagnostics
     * @param file the file to read
     * @param fixes which fixes to apply
     * @return the fixed text
     * @since 0.2.0
     * @deprecated Use {@link #fixFile}, which cannot be confused with {@link #fixText}.
     */
    @Deprecated(since = "0.3.0")
    @SuppressWarnings("InlineMeSuggester") // The annotation that it asks for would be a dependency.
    public Repair fix(String name, Path file, Fixes fixes) {
        return fixFile(name, file, fixes);
    }

    /**
     * Does the same as {@link #fixText}.
     *
     * @param name the name to use in diagnostics
     * @param text the content of a {@code .cub} file, not its path
     * @param fixes which fixes to apply
     * @return the fixed text
     * @since 0.2.0
     * @deprecated Use {@link #fixText}, whose name makes it clear that the second argument is not a path.
     */
    @Deprecated(since = "0.3.0")
    @SuppressWarnings("InlineMeSuggester") // The annotation that it asks for would be a dependency.
    public Repair fix(String name, String text, Fixes fixes) {
        return fixText(name, text, fixes);
    }

    private Repair fix(Analysis first, Fixes fixes) {
        Document file = first.document();
        String original = file == null ? "" : file.lines().text();
        if (file == null || first.verdict().total() == 0) {
            return Repair.unchanged(original, Result.of(first));
        }
        try {
            Fixer fixer = new Fixer(first.source(), policy(), original, fixes == Fixes.ALL);
            return new Repair(
                    original,
                    fixer.text(),
                    fixer.kept(),
                    fixer.guesses(),
                    Result.of(Analysis.parse(first.source(), policy(), fixer.text())));
        } catch (OutOfMemoryError e) {
            return Repair.unchanged(
                    original, Result.of(Analysis.refusal(first.source(), policy(), Rule.TOO_LARGE, TooLarge.heap())));
        }
    }

    /**
     * Reads a file, to draw it from above.
     *
     * @param file valid or not
     * @return what there is to draw
     */
    public Overview overview(Path file) {
        Analysis analysis = analyse(file.toString(), file);
        return new Overview(analysis, Result.of(analysis), null);
    }

    private Analysis analyse(String name, Path file) {
        Source source = new Source(
                name,
                file,
                String.valueOf(file.getFileName()),
                resolverFor.apply(file.toAbsolutePath().getParent()).orElse(null));
        return Analysis.read(source, policy(), source::read);
    }

    private Source sourceNamed(String name) {
        return new Source(name, null, null, resolverFor.apply(null).orElse(null));
    }

    Policy policy() {
        return new Policy(dialect, overrides, Rule::check);
    }
}
