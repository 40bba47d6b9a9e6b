package org.cub3d.format;

import java.util.Map;
import org.cub3d.format.Result.Loaded;
import org.cub3d.format.text.Lines;
import org.jspecify.annotations.Nullable;

/** The one parser behind every dialect, as a list of its steps. */
final class Parser {
    /** What decoding leaves in place of bytes that are not UTF-8. */
    private static final char REPLACEMENT = '\uFFFD';

    private Parser() {}

    /** Returns null if the findings then hold an error. With no resolver, no texture is opened. */
    static @Nullable Loaded parse(String text, @Nullable TextureResolver resolver, Findings findings) {
        Lines lines = new Lines(text);
        if (!isText(lines, findings)) {
            return null;
        }
        Layout layout = Layout.of(lines);
        if (layout.isEmpty()) {
            findings.report(
                    Rule.EMPTY_FILE, Fault.ofFile("the file is empty", "write NO, SO, WE, EA, F and C, then the map"));
            return null;
        }
        if (layout.identifiers().isEmpty() && findings.hasErrors()) {
            return null; // It has neither the name of a map nor any header: it is some other file.
        }
        LayoutRules.check(lines, layout, findings);
        Header header = HeaderReader.read(lines, layout, findings);
        Level level = LevelReader.read(lines, layout, header, findings);
        Map<Surface, Texture> images = TextureLoader.load(header, resolver, findings);
        if (level == null || findings.hasErrors()) {
            return null;
        }
        Scene scene = new Scene(header.settings(), level.grid(), level.spawn());
        if (findings.strictestDialect() == Dialect.LENIENT && !SceneWriter.fitsInAFile(scene)) {
            // Recovery grew the map, and every scene must be one that a file could give.
            findings.report(Rule.TOO_LARGE, Limits.mapTooLarge(scene.width(), scene.height()));
            return null;
        }
        Dialect strictest = findings.refusedExtension()
                ? strictestWithExtensions(text, resolver, findings)
                : findings.strictestDialect();
        return new Loaded(scene, Textures.of(scene, images), strictest, level.addedBorder());
    }

    private static boolean isText(Lines lines, Findings findings) {
        String help = "save it as plain text in UTF-8";
        int undecoded = lines.text().indexOf(REPLACEMENT);
        if (lines.text().indexOf('\0') >= 0) {
            findings.report(Rule.FILE_UNREADABLE, Fault.ofFile("the file is binary or UTF-16, not UTF-8 text", help));
        } else if (undecoded >= 0) {
            Span where = Span.between(lines, undecoded, undecoded + 1);
            findings.report(
                    Rule.FILE_UNREADABLE,
                    new Fault(where, "this character is not UTF-8, or was lost in an earlier conversion", help));
        }
        return !findings.hasBroken(Rule.FILE_UNREADABLE);
    }

    /** An override let an extension be skipped, so this reading cannot tell whether {@code bonus} would accept it. */
    private static Dialect strictestWithExtensions(String text, @Nullable TextureResolver resolver, Findings first) {
        Findings again = new Findings(first.file(), Dialect.BONUS, Map.of());
        return first.hasBroken(Rule.FILE_NAME) || parse(text, resolver, again) == null
                ? Dialect.LENIENT
                : Dialect.BONUS;
    }
}
