package org.cub3d.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;

/** Small inputs and helpers that the tests share. */
final class Samples {
    static final String WALLS = "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\n";
    static final String COLORS = "F 90,80,70\nC 30,40,90\n";
    static final String HEADER = WALLS + COLORS;
    static final String MAP = "111\n1N1\n111\n";
    static final String RED_XPM = "/* XPM */\nstatic char *x[] = {\n\"1 1 1 1\",\n\". c #FF0000\",\n\".\"};\n";
    static final String CUT_XPM = RED_XPM.substring(0, 50);
    static final String HUGE_XPM = RED_XPM.replace("\"1 1 1 1", "\"5000 1 1 1");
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

    /** Returns each diagnostic as {@code rule line:column}. */
    static List<String> rulesAndPositions(Result result) {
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

    /** This is a separate class so that the other JVM loads nothing but the library. */
    static final class ReadOneFile {
        private ReadOneFile() {}

        public static void main(String[] args) {
            System.out.print(Report.plain(Cub.read(Path.of(args[0]))));
        }
    }

    static String readInAnotherJvm(String option, Path file) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        option,
                        "-cp",
                        System.getProperty("java.class.path"),
                        ReadOneFile.class.getName(),
                        file.toString())
                .redirectErrorStream(true)
                .start();
        return new String(process.getInputStream().readAllBytes(), UTF_8);
    }

    /** Writes the images that the manual's examples name, and returns the folder to put the map in. */
    static Path exampleFolder(Path root) throws IOException {
        Path folder = root.resolve("maps");
        write(root.resolve("above.xpm"), RED_XPM);
        write(folder.resolve("wall.xpm"), RED_XPM);
        write(folder.resolve("cut.xpm"), CUT_XPM);
        write(folder.resolve("huge.xpm"), HUGE_XPM);
        write(folder.resolve("short.xpm"), RED_XPM.replace("FF0000", "F80"));
        Files.write(folder.resolve("wall.png"), blackPng());
        return folder;
    }

    /** Applies a fix as an editor would, by its lines and columns. */
    static String apply(Fix fix, String text) {
        StringBuilder changed = new StringBuilder(text);
        for (int i = fix.edits().size() - 1; i >= 0; i--) {
            Edit edit = fix.edits().get(i);
            changed.replace(offsetOf(edit.start(), text), offsetOf(edit.end(), text), edit.text());
        }
        return changed.toString();
    }

    private static int offsetOf(Position position, String text) {
        int start = text.startsWith("\uFEFF") ? 1 : 0;
        Matcher ending = Pattern.compile("\r\n|\r|\n").matcher(text);
        for (int line = 1; line < position.line() && ending.find(); line++) {
            start = ending.end();
        }
        return text.offsetByCodePoints(start, position.column() - 1);
    }
}
