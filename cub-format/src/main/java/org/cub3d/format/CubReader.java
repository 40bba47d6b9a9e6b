package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.cub3d.format.check.Document;
import org.cub3d.format.io.RegularFiles;
import org.cub3d.format.limits.Heap;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.rules.TooLarge;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Printable;
import org.cub3d.format.verdict.Analysis;
import org.cub3d.format.verdict.Fixer;
import org.cub3d.format.verdict.KnownLevels;
import org.cub3d.format.verdict.Policy;
import org.cub3d.format.verdict.Source;
import org.jspecify.annotations.Nullable;

/**
 * Reads and fixes {@code .cub} files with a chosen dialect and other settings. Get one from {@link Cub#reader}. A
 * reader is immutable and thread-safe: each setting returns a new reader. A bad file never causes an exception; its
 * problems are in the {@link Result}.
 *
 * <pre>{@code
 * CubReader reader = Cub.reader().dialect(Dialect.MANDATORY).deny(Rule.DIAGONAL_GAP);
 * }</pre>
 *
 * @since 0.1.0
 */
public final class CubReader {
    static final CubReader DEFAULT =
            new CubReader(Dialect.BONUS, Map.of(), folder -> Optional.of(Source.defaultResolver(folder)), null);

    private final Dialect dialect;
    private final Map<Rule, Severity> overrides;
    /** Takes the map's folder, or null if it has none. Returns its resolver, or nothing if textures are not read. */
    private final Function<@Nullable Path, Optional<TextureResolver>> resolverFor;

    /** The levels that a {@linkplain #batch batch} reader has seen. Any other reader has null. */
    private final @Nullable KnownLevels batchLevels;

    private CubReader(
            Dialect dialect,
            Map<Rule, Severity> overrides,
            Function<@Nullable Path, Optional<TextureResolver>> resolverFor,
            @Nullable KnownLevels batchLevels) {
        this.batchLevels = batchLevels;
        this.dialect = dialect;
        this.overrides = overrides;
        this.resolverFor = resolverFor;
    }

    /** A batch reader stays one, but forgets its levels, which other settings may judge differently. */
    private CubReader with(
            Dialect dialect,
            Map<Rule, Severity> overrides,
            Function<@Nullable Path, Optional<TextureResolver>> resolverFor) {
        return new CubReader(dialect, overrides, resolverFor, batchLevels == null ? null : new KnownLevels());
    }

    /**
     * Sets the dialect. Rules that have been overridden stay overridden.
     *
     * @param dialect the dialect
     * @return a reader with that setting
     */
    public CubReader dialect(Dialect dialect) {
        return with(Objects.requireNonNull(dialect), overrides, resolverFor);
    }

    /**
     * Turns a rule off. A file that breaks it is still read, and nothing is reported.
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
        return with(dialect, changed, resolverFor);
    }

    /**
     * Sets how textures and linked levels are found. This cancels {@link #textOnly}.
     *
     * <p>By default, a string or a stream opens only built-in textures, and a file opens only what is in its own
     * project. That is the nearest folder, from the map's own upward, that holds {@code .git} or is the working
     * directory. If there is none, it is the folder above the map's.
     *
     * @param resolver opens the paths that a map names
     * @return a reader with that setting
     */
    public CubReader resolver(TextureResolver resolver) {
        Optional<TextureResolver> always = Optional.of(resolver);
        return with(dialect, overrides, folder -> always);
    }

    /**
     * Gives each map a resolver of its own. For example, {@code resolverByFolder(TextureResolver::searching)} lets each
     * map open any file, as the command line does. This cancels {@link #textOnly}.
     *
     * @param resolvers takes the map's folder, which for a string or a stream is the working directory
     * @return a reader with that setting
     * @since 0.4.0
     */
    public CubReader resolverByFolder(Function<Path, TextureResolver> resolvers) {
        Objects.requireNonNull(resolvers);
        return with(
                dialect,
                overrides,
                folder -> Optional.of(
                        resolvers.apply(folder != null ? folder : Path.of("").toAbsolutePath())));
    }

    /**
     * Makes the reader check only the text. It opens no textures and no next levels, and skips the rules about them.
     * This cancels {@link #resolver}.
     *
     * @return a reader with that setting
     */
    public CubReader textOnly() {
        return with(dialect, overrides, folder -> Optional.empty());
    }

    /**
     * Returns a reader for one pass over many files. Checking a level means reading every level that it leads to, and
     * this reader reads each of those only once, so it does not notice if one changes later. A level that it has fixed
     * counts as fixed from then on, even if the fix is not saved. Any later setting starts a new batch. Do not
     * give its results to a {@link LevelWatcher}, which could then miss a change to a later level.
     *
     * @return a new reader with the same settings, which several threads may share
     * @since 0.3.0
     */
    public CubReader batch() {
        return new CubReader(dialect, overrides, resolverFor, new KnownLevels());
    }

    /**
     * Reads a file.
     *
     * @param file a regular file of UTF-8 text
     * @return the scene, or the problems with the file
     */
    public Result read(Path file) {
        return read(file.toString(), file);
    }

    /**
     * Reads a file under another name, such as the one that a user typed.
     *
     * @param name the name to use in diagnostics
     * @param file a regular file of UTF-8 text
     * @return the scene, or the problems with the file
     */
    public Result read(String name, Path file) {
        return Result.of(analyze(name, file));
    }

    /**
     * Reads a stream to its end, or to the size limit, and leaves it open. If the stream fails, that is a
     * {@link Rule#FILE_UNREADABLE} diagnostic.
     *
     * @param name the name to use in diagnostics; {@link Rule#FILE_NAME} does not apply to it
     * @param in UTF-8 text
     * @return the scene, or the problems with the text
     */
    public Result read(String name, InputStream in) {
        return Result.of(Analysis.read(
                sourceNamed(name), policy(), knownLevels(), () -> RegularFiles.readAtMost(in, Limits.MAX_FILE_BYTES)));
    }

    /**
     * Reads a string.
     *
     * @param name the name to use in diagnostics; {@link Rule#FILE_NAME} does not apply to it
     * @param text the content of a {@code .cub} file
     * @return the scene, or the problems with the text
     */
    public Result parse(String name, String text) {
        return Result.of(Analysis.parse(sourceNamed(name), policy(), knownLevels(), text));
    }

    /**
     * Fixes a file in memory, applying fixes until none is left. Only problems that this reader reports are fixed. The
     * file itself is not changed.
     *
     * @param file a regular file of UTF-8 text; anything else is reported and not changed
     * @param fixes which fixes to apply
     * @return the fixed text, which can be saved or shown as a patch
     * @since 0.2.0
     */
    public Repair fix(Path file, Fixes fixes) {
        return fixFile(file.toString(), file, fixes);
    }

    /**
     * Fixes a file in memory under another name, such as the one that a user typed.
     *
     * @param name the name to use in diagnostics
     * @param file the file
     * @param fixes which fixes to apply
     * @return the fixed text, which can be saved or shown as a patch
     * @since 0.3.0
     */
    public Repair fixFile(String name, Path file, Fixes fixes) {
        return fix(analyze(name, file), fixes);
    }

    /**
     * Fixes the content of a file that is held in a string.
     *
     * @param name the name to use in diagnostics
     * @param text the content of a {@code .cub} file
     * @param fixes which fixes to apply
     * @return the fixed text
     * @since 0.3.0
     */
    public Repair fixText(String name, String text, Fixes fixes) {
        Repair repair = fix(Analysis.parse(sourceNamed(name), policy(), knownLevels(), text), fixes);
        return repair.isChanged() ? repair : Repair.unchanged(text, repair.result());
    }

    private Repair fix(Analysis first, Fixes fixes) {
        Document file = first.document();
        String original = file == null ? "" : file.lines().text();
        if (file == null || first.verdict().total() == 0) {
            return Repair.unchanged(original, Result.of(first));
        }
        Source source = first.source();
        return Heap.runOrElse(
                () -> {
                    KnownLevels levels = knownLevels();
                    Fixer fixer = Fixer.fix(source, policy(), levels, original, fixes);
                    if (batchLevels != null && !fixer.text().equals(original)) {
                        batchLevels.replace(source, policy(), fixer.text());
                    }
                    Result fixed = Result.of(Analysis.parse(source, policy(), levels, fixer.text()));
                    return new Repair(original, fixer.text(), fixer.unchanged(), fixer.unsafeFixCounts(), fixed);
                },
                () -> Repair.unchanged(original, Result.of(Analysis.outOfMemory(source, policy()))));
    }

    /**
     * Reads a file in order to draw its map from above.
     *
     * @param file the file, which need not be valid
     * @return the overview
     * @since 0.2.0
     */
    public Overview overview(Path file) {
        Analysis analysis = analyze(file.toString(), file);
        return new Overview(analysis, Result.of(analysis));
    }

    /**
     * Opens a string for editing.
     *
     * @param name the name to use in diagnostics
     * @param text any text
     * @return the document, whose result is that of {@link #parse}
     * @since 0.4.0
     */
    public CubDocument document(String name, String text) {
        return CubDocument.of(this, sourceNamed(name), new Lines(text));
    }

    /**
     * Opens a file for editing. The document finds its textures as the file does, and never writes to it.
     *
     * @param file the file, which need not be valid
     * @return the document
     * @throws IOException if the file cannot be read, is over the size limit or is not UTF-8. Saving such a document
     *     would lose the file's content
     * @since 0.4.0
     */
    public CubDocument document(Path file) throws IOException {
        Source source = sourceOf(file.toString(), file);
        String reason;
        try {
            Optional<byte[]> bytes = source.read();
            if (bytes.isPresent()) {
                return CubDocument.of(
                        this,
                        source,
                        new Lines(UTF_8.newDecoder()
                                .decode(ByteBuffer.wrap(bytes.get()))
                                .toString()));
            }
            reason = TooLarge.file().message();
        } catch (CharacterCodingException e) {
            reason = "it is not UTF-8 text";
        } catch (IOException e) {
            reason = RegularFiles.reasonOf(e);
        }
        throw new IOException(Printable.escape("cannot edit " + file + ": " + reason));
    }

    Analysis analyze(Source source, Lines lines) {
        return Analysis.parse(source, policy(), knownLevels(), lines.text(), lines);
    }

    private Analysis analyze(String name, Path file) {
        Source source = sourceOf(name, file);
        return Analysis.read(source, policy(), knownLevels(), source::read);
    }

    private Source sourceOf(String name, Path file) {
        return Source.ofFile(
                name, file, resolverFor.apply(Source.folderOf(file)).orElse(null));
    }

    private Source sourceNamed(String name) {
        return new Source(name, null, null, resolverFor.apply(null).orElse(null));
    }

    private KnownLevels knownLevels() {
        return batchLevels != null ? batchLevels : new KnownLevels();
    }

    Policy policy() {
        return new Policy(dialect, overrides);
    }
}
