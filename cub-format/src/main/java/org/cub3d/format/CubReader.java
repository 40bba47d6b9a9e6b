package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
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
     * Opens no texture, and so applies none of the three {@code texture-} rules. This undoes {@link #resolver}.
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
        Findings findings = findingsFor(file.toString());
        try (InputStream in = RegularFiles.open(file)) {
            checkName(String.valueOf(file.getFileName()), findings);
            return read(in, findings, file.toAbsolutePath().getParent());
        } catch (IOException e) {
            return unreadable(e, findings);
        }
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
        Findings findings = findingsFor(name);
        try {
            return read(in, findings, null);
        } catch (IOException e) {
            return unreadable(e, findings);
        }
    }

    /**
     * Reads a string.
     *
     * @param name what diagnostics call the file; {@link Rule#FILE_NAME} does not apply to it
     * @param text the content of a {@code .cub} file
     * @return the scene, or what is wrong with the text
     */
    public Result parse(String name, String text) {
        Findings findings = findingsFor(name);
        return text.length() > Limits.MAX_BYTES ? tooLarge(findings) : parse(text, findings, null);
    }

    private Findings findingsFor(String name) {
        return new Findings(name, dialect, overrides);
    }

    private Result read(InputStream in, Findings findings, @Nullable Path folder) throws IOException {
        byte[] bytes = in.readNBytes(Limits.MAX_BYTES);
        if (in.read() >= 0) {
            return tooLarge(findings);
        }
        return parse(new String(bytes, UTF_8), findings, folder);
    }

    private Result parse(String text, Findings findings, @Nullable Path folder) {
        return new Result(findings, Parser.parse(text, resolverFor.apply(folder).orElse(null), findings));
    }

    private static void checkName(String name, Findings findings) {
        if (name.equals(".cub") || !name.endsWith(".cub")) {
            String message = name.equals(".cub")
                    ? "the file's name is only .cub"
                    : "the name does not end in .cub, in lower case";
            findings.report(Rule.FILE_NAME, Fault.ofFile(message, "give it a name such as level.cub"));
        }
    }

    private static Result tooLarge(Findings findings) {
        findings.report(Rule.TOO_LARGE, Limits.FILE_TOO_LARGE);
        return new Result(findings, null);
    }

    private static Result unreadable(IOException cause, Findings findings) {
        findings.report(
                Rule.FILE_UNREADABLE,
                Fault.ofFile(
                        "cannot read the file: " + RegularFiles.explain(cause),
                        "give the path of a .cub file that you may read"));
        return new Result(findings, null);
    }
}
