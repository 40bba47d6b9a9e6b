package org.cub3d.format;

import static org.cub3d.format.text.Printable.quote;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.cub3d.format.image.ImageException;
import org.cub3d.format.image.ImageFormat;
import org.jspecify.annotations.Nullable;

/** Finds and decodes the texture that one header line names. */
final class TextureLoader {
    private static final Pattern EXTENSION_THEN_MORE = Pattern.compile("\\.\\w{3,5}[ \t]");

    private final HeaderLine line;
    private final String path;
    private final Optional<ImageFormat> namedFormat;
    private final Findings findings;

    private TextureLoader(HeaderLine line, Findings findings) {
        this.line = line;
        this.path = line.value();
        this.namedFormat = ImageFormat.byExtension(path);
        this.findings = findings;
    }

    /** Returns the images that loaded. A path that several surfaces share is read, and reported, once. */
    static Map<Surface, Texture> load(Header header, @Nullable TextureResolver resolver, Findings findings) {
        Map<Surface, Texture> images = new EnumMap<>(Surface.class);
        Map<String, Optional<Texture>> byPath = new HashMap<>();
        header.pathLines.forEach((surface, line) -> byPath.computeIfAbsent(
                        line.value(), path -> new TextureLoader(line, findings).load(resolver))
                .ifPresent(texture -> images.put(surface, texture)));
        return images;
    }

    private Optional<Texture> load(@Nullable TextureResolver resolver) {
        if (resolver != null && namedFormat.isEmpty() && findings.isError(Rule.TEXTURE_EXTENSION)) {
            reportExtension();
            return Optional.empty();
        }
        if (!path.endsWith(ImageFormat.XPM.extension())) {
            report(
                    Rule.NOT_XPM,
                    quote(path) + " does not end in .xpm",
                    "convert it to XPM, which MiniLibX reads everywhere");
        }
        if (resolver == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(decode(readFile(resolver, path)));
        } catch (ImageException e) {
            report(
                    e.isTooLarge() ? Rule.TOO_LARGE : Rule.TEXTURE_CORRUPT,
                    "cannot use " + quote(path) + ": " + e.getMessage(),
                    e.isTooLarge() ? "scale the image down" : "mend the image, or export it again");
            return Optional.empty();
        } catch (OutOfMemoryError e) {
            // Eight textures, each within its limits, can fill a small heap. That is this map's fault alone.
            report(
                    Rule.TOO_LARGE,
                    "there is no memory left for " + quote(path),
                    "scale the images down, or give Java more with -Xmx");
            return Optional.empty();
        } catch (IOException e) {
            Optional<Texture> builtIn = BuiltInTextures.named(path);
            return builtIn.isPresent() && findings.admitExtension() ? builtIn : recoverFromMissing(resolver, e);
        }
    }

    private Optional<Texture> recoverFromMissing(TextureResolver resolver, IOException cause) {
        Optional<String> meant = resolver.suggest(path);
        report(
                Rule.TEXTURE_MISSING,
                "cannot open " + quote(path) + ": " + RegularFiles.explain(cause),
                meant.map(other -> "write " + quote(other) + ", which exists").orElseGet(this::helpForPath));
        if (meant.isEmpty() || findings.isError(Rule.TEXTURE_MISSING)) {
            return Optional.empty();
        }
        try {
            return Optional.of(decode(readFile(resolver, meant.get())));
        } catch (IOException e) {
            return Optional.empty(); // It was a guess, and the missing texture has been reported.
        }
    }

    private static byte[] readFile(TextureResolver resolver, String path) throws IOException {
        try (InputStream in = resolver.open(path)) {
            if (in == null) {
                throw new NoSuchFileException(path);
            }
            return ImageFormat.readFile(in);
        }
    }

    private Texture decode(byte[] file) throws ImageException {
        ImageFormat format = ImageFormat.bySignature(file).or(() -> namedFormat).orElse(ImageFormat.XPM);
        Texture texture = new Texture(format.decode(file));
        if (namedFormat.isEmpty()) {
            reportExtension();
        } else if (namedFormat.get() != format) {
            report(
                    Rule.TEXTURE_EXTENSION,
                    quote(path) + " is really " + format,
                    "convert the image, or rename it to end in " + format.extension());
        }
        return texture;
    }

    private void reportExtension() {
        report(Rule.TEXTURE_EXTENSION, quote(path) + " does not end in .xpm, .xpm42, .png or .bmp", helpForPath());
    }

    private String helpForPath() {
        if (BuiltInTextures.named(path).isPresent()) {
            return "name a file, or use the bonus dialect, which has built-in textures";
        }
        if (path.startsWith("\"") || path.startsWith("'")) {
            return "write the path without quotes";
        }
        if (EXTENSION_THEN_MORE.matcher(path).find()) {
            return "the whole rest of the line is the path, so delete what follows it";
        }
        return namedFormat.isEmpty()
                ? "write the path of an XPM, XPM42, PNG or BMP file"
                : "check the spelling, and which folder the path starts from";
    }

    private void report(Rule rule, String message, String help) {
        findings.report(rule, new Fault(line.valueSpan(), message, help));
    }
}
