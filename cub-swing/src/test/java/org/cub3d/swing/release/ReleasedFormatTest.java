package org.cub3d.swing.release;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.cub3d.format.Cub;
import org.cub3d.format.Dialect;
import org.cub3d.swing.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Verdicts, JSON fields and canonical text, as they were released. */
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
                StringWriter out = new StringWriter();
                String[] args = {"check", "--format=json", "--dialect=" + dialect.code(), file.toString()};
                int exit = Cli.run(args, new PrintWriter(out), new PrintWriter(Writer.nullWriter()));
                String withoutFixes =
                        out.toString().replaceAll(",\"fix\":\\{.*?}]}", "").replace(folder + "/", "");
                verdicts.add(dialect.code() + " exit " + exit + " "
                        + FIELD.matcher(withoutFixes)
                                .results()
                                .map(field -> field.group().replace("\"", ""))
                                .collect(Collectors.joining(" ")));
            }
        }
        Recording.assertSame("verdicts.txt", verdicts);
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
        Recording.assertSame("canonical.txt", texts);
    }
}
