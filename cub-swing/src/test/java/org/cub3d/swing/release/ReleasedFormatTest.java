package org.cub3d.swing.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cub3d.fixtures.Run;
import org.cub3d.format.CellKind;
import org.cub3d.format.Cub;
import org.cub3d.format.Dialect;
import org.cub3d.format.Result;
import org.cub3d.format.Scene;
import org.cub3d.format.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Verdicts, JSON fields, scenes and canonical text, as they were released. */
class ReleasedFormatTest {
    private static final Pattern FIELD = Pattern.compile(
            "\"(file|valid|rule|severity|line|column|related|omitted|strictestDialect)\":(\"[^\"]*\"|\\w*)|\"(message|help|diagnostics)\":");

    @TempDir
    Path folder;

    /** Each line of the table is a name, then a file with Java's escapes. */
    private List<Path> writeFiles() throws IOException {
        Files.writeString(folder.resolve("w.xpm"), "/* XPM */\n\"1 1 1 1\", \". c #123456\", \".\"");
        Files.copy(folder.resolve("w.xpm"), folder.resolve("R red.xpm"));
        Files.copy(
                folder.resolve("w.xpm"),
                Files.createDirectories(folder.resolve("a ")).resolve(" b.xpm"));
        Files.writeString(folder.resolve("cut.xpm"), "/* XPM */\n\"1 1 1 1\"");
        List<Path> files = new ArrayList<>();
        for (String row : Files.readAllLines(Recording.FOLDER.resolve("files.tsv"))) {
            String text = row.substring(row.indexOf('\t') + 1)
                    .translateEscapes()
                    .replace("{header}", "{walls}F 1,2,3\nC 4,5,6\n")
                    .replace("{walls}", "NO w.xpm\n{others}")
                    .replace("{others}", "SO w.xpm\nWE w.xpm\nEA w.xpm\n")
                    .replace("{map}", "111\n1N1\n111\n")
                    .replace("{bom}", "\uFEFF");
            files.add(Files.writeString(folder.resolve(row.substring(0, row.indexOf('\t'))), text));
        }
        return files;
    }

    @Test
    void checkGivesTheSameVerdictsInTheSameFields() throws IOException {
        List<String> verdicts = new ArrayList<>();
        for (Path file : writeFiles()) {
            for (Dialect dialect : Dialect.values()) {
                Run run = Run.of("check", "--format=json", "--dialect=" + dialect.code(), file);
                String withoutFixes = run.out()
                        .replaceAll(",\"fix\":\\{.*?}],\"title\":\".*?\"}", "")
                        .replace(folder + "/", "");
                verdicts.add(dialect.code() + " exit " + run.exit() + " "
                        + FIELD.matcher(withoutFixes)
                                .results()
                                .map(field -> field.group().replace("\"", ""))
                                .collect(Collectors.joining(" ")));
            }
        }
        Recording.assertStillProduced("verdicts.txt", verdicts);
    }

    @Test
    void whatWasAcceptedGivesTheSameCanonicalText() throws IOException {
        List<String> texts = new ArrayList<>();
        for (Path file : writeFiles()) {
            Cub.read(file)
                    .scene()
                    .ifPresent(scene -> texts.add(
                            file.getFileName() + "\t" + Cub.write(scene).replace("\n", "\\n")));
        }
        Recording.assertStillProduced("canonical.txt", texts);
    }

    /** Reads the scene through its getters, so that a parser and a writer that are wrong in the same way are caught. */
    @Test
    void whatLenientOpenedGivesTheSameScene() throws IOException {
        List<String> scenes = new ArrayList<>();
        for (Path file : writeFiles()) {
            Result result = Cub.reader().dialect(Dialect.LENIENT).read(file);
            result.scene()
                    .ifPresent(scene -> scenes.add(
                            file.getFileName() + "\tborder " + result.addedBorder() + " " + describe(scene)));
        }
        Recording.assertStillProduced("scenes.txt", scenes);
    }

    private static String describe(Scene scene) {
        StringJoiner text = new StringJoiner(" ");
        text.add(String.format("floor %06x ceiling %06x", scene.floorColor(), scene.ceilingColor()));
        text.add("spawn " + scene.spawn().x() + "," + scene.spawn().y() + ","
                + scene.spawn().facing());
        scene.preferredSize().ifPresent(size -> text.add("size " + size.width() + "x" + size.height()));
        scene.fog().ifPresent(fog -> text.add(String.format("fog %06x %s", fog.color(), fog.distance())));
        for (Surface surface : Surface.values()) {
            scene.texturePath(surface).ifPresent(path -> text.add(surface + "=" + path));
        }
        scene.legend().forEach(kind -> text.add(describe(kind)));
        for (int y = 0; y < scene.height(); y++) {
            StringBuilder symbols = new StringBuilder();
            StringBuilder cells = new StringBuilder();
            for (int x = 0; x < scene.width(); x++) {
                symbols.append(scene.symbol(x, y));
                cells.append(scene.cell(x, y).symbol());
            }
            text.add("|" + symbols + (symbols.compareTo(cells) == 0 ? "" : "=" + cells));
        }
        return text + "|";
    }

    private static String describe(CellKind kind) {
        StringJoiner text = new StringJoiner(" ", "[", "]");
        text.add(kind.symbol() + " " + kind.type() + " scale=" + kind.scale());
        kind.texturePath().ifPresent(text::add);
        kind.color().ifPresent(rgb -> text.add(String.format("%06x", rgb)));
        kind.key().ifPresent(key -> text.add("key=" + key));
        kind.jamb().ifPresent(jamb -> text.add("jamb=" + jamb));
        kind.frames().ifPresent(frames -> text.add("frames=" + frames));
        kind.next().ifPresent(next -> text.add("next=" + next));
        text.add((kind.isAuto() ? "a" : "-")
                + (kind.isSecret() ? "h" : "-")
                + (kind.isSolid() ? "s" : "-")
                + (kind.isBreakable() ? "b" : "-"));
        return text.toString();
    }
}
