package org.cub3d.format.verdict;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.cub3d.format.Dialect;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.ProblemLog;
import org.cub3d.format.limits.Heap;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.recovery.RecoveringParser;
import org.cub3d.format.rules.Checks;
import org.cub3d.format.rules.FileUnreadable;
import org.cub3d.format.rules.TooLarge;
import org.cub3d.format.syntax.StrictParser;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.text.Lines;
import org.cub3d.format.texture.ImageLoader;
import org.cub3d.format.texture.LevelTextures;
import org.cub3d.format.texture.NamedTexture;
import org.jspecify.annotations.Nullable;

/**
 * The result of reading a file once. {@link #analyze} lists the steps. No method here throws for a bad file, even one
 * that does not fit in memory, so one bad file never stops the checking of others.
 *
 * @param document null if the file was rejected outright, or the scene was built in code
 */
public record Analysis(
        Source source, Policy policy, @Nullable Document document, Verdict verdict) {
    /** Supplies a file's bytes, or an empty result if there are more than the limit. */
    public interface Content {
        Optional<byte[]> read() throws IOException;
    }

    /** What an analysis is for, which decides how much work it does. */
    enum Purpose {
        REPORT(Verdict.MAX_SHOWN, true),
        /** Keeps so many problems that one batch of fixes nearly always clears all the errors of a rule. */
        FIX(2_000_000, false),
        /** Needs only the first error. {@link LevelChain} follows the exits itself. */
        CHECK_NEXT_LEVEL(1, false);

        final int maxProblemsPerGroup;
        final boolean followsExits;

        Purpose(int maxProblemsPerGroup, boolean followsExits) {
            this.maxProblemsPerGroup = maxProblemsPerGroup;
            this.followsExits = followsExits;
        }
    }

    public static Analysis read(Source source, Policy policy, KnownLevels levels, Content content) {
        return read(source.forNewRead(levels), policy, levels, content, Purpose.REPORT);
    }

    /** Reads a level that an exit leads to, without following its own exits. */
    static Analysis readAsNextLevel(Source source, Policy policy, Content content) {
        return read(source, policy, new KnownLevels(), content, Purpose.CHECK_NEXT_LEVEL);
    }

    private static Analysis read(Source source, Policy policy, KnownLevels levels, Content content, Purpose purpose) {
        try {
            return Heap.runOrElse(
                    () -> content.read()
                            .map(bytes -> new String(bytes, UTF_8))
                            .map(text -> analyze(source, policy, levels, text, null, source.newImageLoader(), purpose))
                            .orElseGet(() -> rejection(source, policy, Rule.TOO_LARGE, TooLarge.file())),
                    () -> outOfMemory(source, policy));
        } catch (IOException e) {
            return rejection(source, policy, Rule.FILE_UNREADABLE, FileUnreadable.because(e));
        }
    }

    public static Analysis parse(Source given, Policy policy, KnownLevels levels, String text) {
        return parse(given, policy, levels, text, null);
    }

    /** {@code index} is the text's lines, if they are known already. */
    public static Analysis parse(Source given, Policy policy, KnownLevels levels, String text, @Nullable Lines index) {
        Source source = given.forNewRead(levels);
        return Heap.runOrElse(
                () -> analyze(source, policy, levels, text, index, source.newImageLoader(), Purpose.REPORT),
                () -> outOfMemory(source, policy));
    }

    static Analysis analyze(
            Source source,
            Policy policy,
            KnownLevels levels,
            String text,
            @Nullable Lines index,
            @Nullable ImageLoader loader,
            Purpose purpose) {
        // 1. Reject what is too large, or is not text.
        if (text.length() > Limits.MAX_FILE_BYTES) {
            return rejection(source, policy, Rule.TOO_LARGE, TooLarge.file());
        }
        Optional<Problem> notText = FileUnreadable.checkIsText(text);
        if (notText.isPresent()) {
            return rejection(source, policy, Rule.FILE_UNREADABLE, notText.get());
        }

        // 2. Parse it, guessing only if it is not well formed.
        Syntax syntax = syntaxOf(index != null ? index : new Lines(text));

        // 3. Open the levels and textures that it names.
        List<Document.BrokenExit> brokenExits =
                purpose.followsExits ? LevelChain.findBrokenExits(source, policy, syntax.header(), levels) : List.of();
        LevelTextures textures = LevelTextures.load(syntax.header(), loader);
        Document document = new Document(source.fileName(), syntax, textures, brokenExits);

        // 4. Run every check.
        ProblemLog log = new ProblemLog(purpose.maxProblemsPerGroup);
        for (Rule rule : Rule.values()) {
            Checks.of(rule).run(document, log.forRule(rule));
        }

        // 5. Apply the dialect. If no error remains, Result.of goes on to build the Scene.
        return new Analysis(source, policy, document, new Verdict(policy, log));
    }

    public static Syntax syntaxOf(Lines lines) {
        return StrictParser.parse(lines).orElseGet(() -> RecoveringParser.parse(lines));
    }

    public static Analysis outOfMemory(Source source, Policy policy) {
        return rejection(source, policy, Rule.TOO_LARGE, TooLarge.heap());
    }

    /** Returns an analysis with one error and no document. */
    public static Analysis rejection(Source source, Policy policy, Rule rule, Problem problem) {
        return new Analysis(source, policy, null, Verdict.rejection(policy, rule, problem));
    }

    /** For a valid file, returns the strictest dialect that accepts it. */
    public Dialect strictestDialect() {
        // A built-in texture is an extension, but no rule notices it when textures are not opened.
        boolean usesBuiltIn = requireNonNull(document).textures().all().stream().anyMatch(NamedTexture::isBuiltIn);
        return verdict.strictestDialect(usesBuiltIn ? Dialect.BONUS : Dialect.PEDANTIC);
    }
}
