package org.cub3d.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;

/** Small inputs, and short ways to read them. */
final class Samples {
    static final String WALLS = "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\n";
    static final String COLORS = "F 90,80,70\nC 30,40,90\n";
    static final String HEADER = WALLS + COLORS;
    static final String MAP = "111\n1N1\n111\n";
    static final String RED_XPM = "/* XPM */\nstatic char *x[] = {\n\"1 1 1 1\",\n\". c #FF0000\",\n\".\"};\n";
    static final CubReader TEXT = Cub.reader().textOnly();

    private Samples() {}

    static Result parse(Dialect dialect, String text) {
        return TEXT.dialect(dialect).parse("a.cub", text);
    }

    /** Rows are separated by slashes. */
    static String withMap(String rows) {
        return HEADER + rows.replace('/', '\n') + "\n";
    }

    static String rowsOf(Scene scene) {
        String text = Cub.write(scene);
        return text.substring(text.lastIndexOf("\n\n") + 2, text.length() - 1).replace('\n', '/');
    }

    /** Each diagnostic as {@code rule line:column}. */
    static List<String> faults(Result result) {
        return result.diagnostics().stream()
                .map(d -> d.rule().code()
                        + d.position()
                                .map(at -> " " + at.line() + ":" + at.column())
                                .orElse(""))
                .toList();
    }

    static Path write(Path file, String content) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }

    static Texture decode(String file) throws IOException {
        return decode(file.getBytes(ISO_8859_1));
    }

    static Texture decode(byte[] file) throws IOException {
        return Texture.read(new ByteArrayInputStream(file));
    }

    static byte[] encode(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, format, out);
        return out.toByteArray();
    }

    static byte[] blackPng() throws IOException {
        return encode(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), "png");
    }
}
