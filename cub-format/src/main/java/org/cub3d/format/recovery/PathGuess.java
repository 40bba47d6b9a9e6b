package org.cub3d.format.recovery;

import static org.cub3d.format.text.Printable.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.TextureResolver;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.io.FolderResolver;
import org.cub3d.format.io.Resolvers;
import org.cub3d.format.value.Values;

/**
 * The path that was probably meant by one that does not open.
 *
 * @param cause what was wrong, in words for a message; empty if only the file's name was wrong
 * @param isCertain whether nothing else can have been meant, which makes the fix safe
 */
public record PathGuess(String path, String cause, boolean isCertain) {
    /** A common mistake in a path. A {@code $1} in the replacement or the cause stands for the first group. */
    private record Typo(Pattern pattern, String replacement, String cause, boolean isCertain) {
        Typo(String pattern, String replacement, String cause, boolean isCertain) {
            this(Pattern.compile(pattern), replacement, cause, isCertain);
        }
    }

    public static final String EXTRA_WORD = "the first word is not part of the path";

    /** No real path is this long, and the limit keeps the patterns quick. */
    private static final int MAX_LENGTH = 1000;

    private static final int MAX_WORDS_TRIED = 4;

    /** Names that are shorter than this, without their extension, often differ by one letter on purpose: no, so, we. */
    private static final int MIN_LENGTH_TO_SUBSTITUTE = 4;

    /** These are corrected one after another, in this order. */
    private static final List<Typo> TYPOS = List.of(
            new Typo("^([:=])\\h*+", "", "only a space goes after an identifier, not '$1'", true),
            new Typo("\\p{Cf}|^\\h++|\\h++$", "", "the path has an invisible character", true),
            new Typo(
                    "(\\.\\w{3,5}+[\"'\u201D\u2019;]*+)[ \t]++\\S.*+",
                    "$1",
                    "the whole rest of the line is the path, so delete what follows it",
                    false),
            new Typo("\\h*+([;,])$", "", "a line does not end in '$1'", true),
            new Typo("^[\"'`\u201C\u2018<](.+)[\"'`\u201D\u2019>]$", "$1", "write the path without quotes", true),
            new Typo("\\\\ ", " ", "a space needs no backslash", true),
            new Typo(
                    "^(~|\\$HOME|\\$\\{HOME})/",
                    Matcher.quoteReplacement(System.getProperty("user.home") + "/"),
                    "only a shell knows what $1 means",
                    true),
            new Typo("^\\.(?=[^./\\\\][^/]*+/)", "./", "the slash of ./ is missing", true));

    /** Corrects the mistakes that can be seen without opening any file. The result is empty if there are none. */
    public static Optional<PathGuess> fromText(String typed) {
        List<PathGuess> steps = correctTypos(typed);
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(steps.size() - 1));
    }

    /** Finds a correction that opens: first by correcting the text, and then among files with similar names. */
    public static Optional<PathGuess> find(TextureResolver resolver, String typed) {
        List<PathGuess> guesses = new ArrayList<>(correctTypos(typed));
        PathGuess corrected = guesses.isEmpty() ? new PathGuess(typed, "", true) : guesses.get(guesses.size() - 1);
        if (typed.matches("/[^/].*")) {
            guesses.add(new PathGuess("." + typed, "the dot of ./ is missing", false));
        }
        if (typed.matches("\\p{Alpha}[\\p{Alpha}-]*+[ \t].*")) {
            guesses.add(new PathGuess(typed.replaceFirst("\\S++[ \t]++", ""), EXTRA_WORD, false));
        }
        if (typed.length() <= MAX_LENGTH && !Values.isOneWord(typed)) {
            Stream.of(typed.split("[ \t]+"))
                    .takeWhile(word -> !word.startsWith("//") && !word.startsWith("#"))
                    .filter(word -> ImageFormat.byExtension(word).isPresent())
                    .limit(MAX_WORDS_TRIED)
                    .forEach(word ->
                            guesses.add(new PathGuess(word, "the other words are not part of the path", false)));
        }
        return guesses.stream()
                .filter(guess -> Resolvers.canOpen(resolver, guess.path))
                .findFirst()
                .or(() -> Resolvers.suggest(resolver, corrected.path).map(corrected::withPath))
                .filter(guess -> Values.isWritablePath(guess.path));
    }

    private PathGuess withPath(String similar) {
        return new PathGuess(similar, cause, isCertain && FolderResolver.matchesOnWindowsOrMac(path, similar));
    }

    /** Returns the path after each correction, so that a caller can stop at the first that opens. */
    private static List<PathGuess> correctTypos(String typed) {
        if (typed.length() > MAX_LENGTH) {
            return List.of();
        }
        List<PathGuess> steps = new ArrayList<>();
        PathGuess last = new PathGuess(typed, "", true);
        for (Typo typo : TYPOS) {
            Matcher found = typo.pattern.matcher(last.path);
            if (found.find()) {
                String cause = typo.cause.contains("$1") ? typo.cause.replace("$1", found.group(1)) : typo.cause;
                last = new PathGuess(
                        found.replaceAll(typo.replacement),
                        last.cause.isEmpty() ? cause : last.cause,
                        last.isCertain && typo.isCertain);
                steps.add(last);
            }
        }
        return steps;
    }

    /** Returns true if this guess is good enough to suggest, but not to load or to write in place of the typed path. */
    public boolean isOnlyAHint(String typed) {
        String typedStem = stemOf(fromText(typed).map(PathGuess::path).orElse(typed));
        return !typed.contains(path)
                && typedStem.length() < MIN_LENGTH_TO_SUBSTITUTE
                && !FolderResolver.matchesOnWindowsOrMac(typedStem, stemOf(path));
    }

    private static String stemOf(String path) {
        String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }

    /** Returns the help for a diagnostic. Use it only for a path that is known to open. */
    public String help() {
        return (cause.isEmpty() ? "" : cause + "; ") + "write " + quote(path) + ", which exists";
    }
}
