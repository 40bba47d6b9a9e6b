package org.cub3d.format.text;

import java.util.Locale;
import java.util.Optional;

/** Kinds of file that people save under the name of a map or a texture by mistake. */
public enum ForeignFile {
    WEB_PAGE("a web page", "download the file itself: on GitHub, that is the Raw button"),
    RICH_TEXT("a rich text (RTF) document", "save it as plain text: in TextEdit, choose Format, then Make Plain Text"),
    LFS_POINTER("a Git LFS pointer", "run 'git lfs pull' to get the real file"),
    WEBP("a WebP image", "convert it to XPM or PNG");

    /** This many characters from the start of a file are enough to recognise it. */
    public static final int SIGNATURE_LENGTH = 256;

    public final String description;
    public final String help;

    ForeignFile(String description, String help) {
        this.description = description;
        this.help = help;
    }

    public static Optional<ForeignFile> startingWith(String text) {
        String start = text.substring(0, Math.min(text.length(), SIGNATURE_LENGTH))
                .replace("\uFEFF", "")
                .strip()
                .toLowerCase(Locale.ROOT);
        if (start.startsWith("<")
                && (start.contains("<!doctype html") || start.contains("<html") || start.contains("<head"))) {
            return Optional.of(WEB_PAGE);
        }
        if (start.startsWith("{\\rtf")) {
            return Optional.of(RICH_TEXT);
        }
        if (start.startsWith("version https://git-lfs")) {
            return Optional.of(LFS_POINTER);
        }
        return start.startsWith("riff") && start.contains("webp") ? Optional.of(WEBP) : Optional.empty();
    }
}
