package org.cub3d.format.texture;

import static org.cub3d.format.text.Printable.quote;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.TextureResolver;
import org.cub3d.format.io.FolderResolver;
import org.cub3d.format.io.Resolvers;
import org.cub3d.format.syntax.Values;

/**
 * The path that was meant by one that does not open.
 *
 * @param cause what was wrong, or empty if it is only the name
 * @param isPlain whether nothing else can have been meant
 */
public record PathRepair(String path, String cause, boolean isPlain) {
    private record Slip(Pattern pattern, String replacement, String cause, boolean isPlain) {
        Slip(String pattern, String replacement, String cause, boolean isPlain) {
            this(Pattern.compile(pattern), replacement, cause, isPlain);
        }
    }

    public static final String EXTRA_WORD = "the first word is no part of the path";

    private static final int LONGEST_MENDED = 1000;
    private static final List<Slip> SLIPS = List.of(
            new Slip("^([:=])\\h*+", "", "only a space goes after an identifier, not '$1'", true),
            new Slip("\\p{Cf}|^\\h++|\\h++$", "", "the path has an invisible character", true),
            new Slip(
                    "(\\.\\w{3,5}+[\"'\u201D\u2019;]*+)[ \t]++\\S.*+",
                    "$1",
                    "the whole rest of the line is the path, so delete what follows it",
                    false),
            new Slip("\\h*+([;,])$", "", "a line does not end in '$1'", true),
            new Slip("^[\"'`\u201C\u2018<](.+)[\"'`\u201D\u2019>]$", "$1", "write the path without quotes", true),
            new Slip("\\\\ ", " ", "a space needs no backslash", true),
            new Slip(
                    "^(~|\\$HOME|\\$\\{HOME})/",
                    Matcher.quoteReplacement(System.getProperty("user.home") + "/"),
                    "only a shell knows what $1 means",
                    true),
            new Slip("^\\.(?=[^./\\\\][^/]*+/)", "./", "the slash of ./ is missing", true));

    /** Undoes the slips that show in the text alone. Empty if there are none. */
    public static Optional<PathRepair> ofText(String typed) {
        List<PathRepair> steps = steps(typed);
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(steps.size() - 1));
    }

    /** Only a path that opens. */
    public static Optional<PathRepair> find(TextureResolver resolver, String typed) {
        List<PathRepair> guesses = new ArrayList<>(steps(typed));
        PathRepair tidied = guesses.isEmpty() ? new PathRepair(typed, "", true) : guesses.get(guesses.size() - 1);
        if (typed.matches("/[^/].*")) {
            guesses.add(new PathRepair("." + typed, "the dot of ./ is missing", false));
        }
        if (typed.matches("\\p{Alpha}++[ \t].*")) {
            guesses.add(new PathRepair(typed.replaceFirst("\\p{Alpha}++[ \t]++", ""), EXTRA_WORD, false));
        }
        return guesses.stream()
                .filter(guess -> Resolvers.opens(resolver, guess.path))
                .findFirst()
                .or(() -> Resolvers.suggest(resolver, tidied.path).map(tidied::renamed))
                .filter(repair -> Values.isWritablePath(repair.path));
    }

    private PathRepair renamed(String name) {
        return new PathRepair(name, cause, isPlain && FolderResolver.isSameElsewhere(path, name));
    }

    private static List<PathRepair> steps(String typed) {
        List<PathRepair> steps = new ArrayList<>();
        PathRepair last = new PathRepair(typed, "", true);
        for (Slip slip : typed.length() > LONGEST_MENDED ? List.<Slip>of() : SLIPS) {
            Matcher found = slip.pattern.matcher(last.path);
            if (found.find()) {
                String cause = slip.cause.contains("$1") ? slip.cause.replace("$1", found.group(1)) : slip.cause;
                last = new PathRepair(
                        found.replaceAll(slip.replacement),
                        last.cause.isEmpty() ? cause : last.cause,
                        last.isPlain && slip.isPlain);
                steps.add(last);
            }
        }
        return steps;
    }

    /** For a path that is known to open. */
    public String help() {
        return (cause.isEmpty() ? "" : cause + "; ") + "write " + quote(path) + ", which exists";
    }
}
