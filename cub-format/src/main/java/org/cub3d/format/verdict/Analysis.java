package org.cub3d.format.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.cub3d.format.CellKind;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.cub3d.format.TextureResolver;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.rules.FileUnreadable;
import org.cub3d.format.rules.TooLarge;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.text.Lines;
import org.cub3d.format.texture.ImageLoader;
import org.cub3d.format.texture.LevelTextures;
import org.cub3d.format.texture.NamedTexture;
import org.cub3d.format.texture.PathRepair;
import org.jspecify.annotations.Nullable;

/**
 * One reading of a file, as a list of its steps: parse, open the textures, run every check, apply the dialect.
 *
 * @param document null if it could not be read as text
 */
public record Analysis(
        Source source, Policy policy, @Nullable Document document, Verdict verdict) {
    /** Gives a file's bytes, or nothing if there are too many. */
    public interface Content {
        Optional<byte[]> read() throws IOException;
    }

    /** How much work a reading does. */
    record Depth(int mostKept, boolean followsExits) {
        static final Depth REPORT = new Depth(Verdict.MAX_SHOWN, true);
    }

    /** Never throws, even for want of memory, so that one bad file does not end the checking of many. */
    public static Analysis read(Source source, Policy policy, Content content) {
        return read(source, policy, content, Depth.REPORT);
    }

    static Analysis read(Source source, Policy policy, Content content, Depth depth) {
        try {
            Optional<String> text = content.read().map(bytes -> new String(bytes, UTF_8));
            return text.isEmpty()
                    ? refusal(source, policy, Rule.TOO_LARGE, TooLarge.file())
                    : parse(source, policy, text.get(), loaderFor(source), depth);
        } catch (IOException e) {
            return refusal(source, policy, Rule.FILE_UNREADABLE, FileUnreadable.because(e));
        } catch (OutOfMemoryError e) {
            return refusal(source, policy, Rule.TOO_LARGE, TooLarge.heap());
        }
    }

    public static Analysis parse(Source source, Policy policy, String text) {
        try {
            return parse(source, policy, text, loaderFor(source), Depth.REPORT);
        } catch (OutOfMemoryError e) {
            return refusal(source, policy, Rule.TOO_LARGE, TooLarge.heap());
        }
    }

    static Analysis parse(Source source, Policy policy, String text, @Nullable ImageLoader loader, Depth depth) {
        if (text.length() > Syntax.MAX_BYTES) {
            return refusal(source, policy, Rule.TOO_LARGE, TooLarge.file());
        }
        Optional<Fault> notText = FileUnreadable.unlessText(text);
        if (notText.isPresent()) {
            return refusal(source, policy, Rule.FILE_UNREADABLE, notText.get());
        }
        Syntax syntax = Syntax.parse(new Lines(text));
        List<Document.BrokenExit> brokenExits =
                depth.followsExits() ? LevelChain.brokenExits(source, policy, syntax.header()) : List.of();
        Document document =
                new Document(source.fileName(), syntax, LevelTextures.load(syntax.header(), loader), brokenExits);
        Map<Faults.Group, Faults.Tally> found = new LinkedHashMap<>();
        for (Rule rule : Rule.values()) {
            policy.checks().apply(rule).run(document, new Faults(found, rule, depth.mostKept()));
        }
        return new Analysis(source, policy, document, new Verdict(policy, found));
    }

    static @Nullable ImageLoader loaderFor(Source source) {
        TextureResolver resolver = source.resolver();
        return resolver == null ? null : new ImageLoader(resolver);
    }

    public static Analysis refusal(Source source, Policy policy, Rule rule, Fault fault) {
        return new Analysis(source, policy, null, Verdict.refusal(policy, rule, fault));
    }

    /** Of a valid file. A built-in texture is an extension even where no texture is opened. */
    public Dialect strictestDialect() {
        boolean usesBuiltIn =
                Objects.requireNonNull(document).textures().all().stream().anyMatch(NamedTexture::isBuiltIn);
        return verdict.strictestDialect(usesBuiltIn ? Dialect.BONUS : Dialect.PEDANTIC);
    }

    /** The textures that were sought, those that were opened in their place, and the next levels that were no good. */
    public List<String> pathsToWatch() {
        if (document == null) {
            return List.of();
        }
        Stream<String> textures = document.textures().opened().stream()
                .flatMap(texture -> Stream.concat(
                        Stream.of(texture.path()),
                        Stream.ofNullable(texture.file().repair()).map(PathRepair::path)));
        return Stream.concat(
                        textures,
                        document.brokenExits().stream()
                                .flatMap(exit ->
                                        Optional.ofNullable(exit.line().kind()).flatMap(CellKind::next).stream()))
                .toList();
    }
}
