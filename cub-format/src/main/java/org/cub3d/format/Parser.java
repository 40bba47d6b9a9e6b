package org.cub3d.format;

import java.util.Map;
import org.cub3d.format.Result.Loaded;
import org.cub3d.format.text.Lines;
import org.jspecify.annotations.Nullable;

/** The one parser behind every dialect, as a list of its steps. */
final class Parser {
    static final Fault NOT_TEXT = Fault.ofFile(
            "the file is not UTF-8 text", "save it as plain text in UTF-8, rather than UTF-16 or a legacy encoding");

    private Parser() {}

    /** Returns null if the findings then hold an error. With no resolver, no texture is opened. */
    static @Nullable Loaded parse(String text, @Nullable TextureResolver resolver, Findings findings) {
        if (text.indexOf('\0') >= 0) {
            findings.report(Rule.FILE_UNREADABLE, NOT_TEXT);
            return null;
        }
        Lines lines = new Lines(text);
        Layout layout = Layout.of(lines);
        if (layout.isEmpty()) {
            findings.report(
                    Rule.EMPTY_FILE, Fault.ofFile("the file is empty", "write NO, SO, WE, EA, F and C, then the map"));
            return null;
        }
        LayoutRules.check(lines, layout, findings);
        Header header = HeaderReader.read(lines, layout, findings);
        Level level = LevelReader.read(lines, layout, header, findings);
        Map<Surface, Texture> images = TextureLoader.load(header, resolver, findings);
        if (level == null || findings.hasErrors()) {
            return null;
        }
        Scene scene = new Scene(header.settings(), level.grid(), level.spawn());
        Dialect strictest = findings.refusedExtension()
                ? strictestWithExtensions(text, resolver, findings)
                : findings.strictestDialect();
        return new Loaded(scene, Textures.of(scene, images), strictest, level.addedBorder());
    }

    /** An override let an extension be skipped, so this reading cannot tell whether {@code bonus} would accept it. */
    private static Dialect strictestWithExtensions(String text, @Nullable TextureResolver resolver, Findings first) {
        Findings again = new Findings(first.file(), Dialect.BONUS, Map.of());
        return first.hasBroken(Rule.FILE_NAME) || parse(text, resolver, again) == null
                ? Dialect.LENIENT
                : Dialect.BONUS;
    }
}
