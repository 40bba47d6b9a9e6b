package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** What must hold for the document of any text. */
class DocumentPropertyTest {
    private static final String SYMBOLS = "0011  NSD2x";

    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> junk = Arbitraries.of(
                        "1",
                        "111",
                        "0",
                        "N",
                        " ",
                        "\t",
                        "\n",
                        "\n",
                        "\r\n",
                        "\r",
                        ",",
                        "\"",
                        "{",
                        " // a",
                        "F 1,2,3\n",
                        "C",
                        "\u200B",
                        "\uFEFF",
                        "\uD83E\uDDF1",
                        "\0")
                .list()
                .ofMaxSize(40)
                .map(parts -> String.join("", parts));
        return Arbitraries.oneOf(new FormatPropertyTest().mistypedFiles(), junk);
    }

    @Property(seed = "1", tries = 1000)
    void everyEditKeepsItsPromises(@ForAll("texts") String text, @ForAll long seed) {
        check(text, new Random(seed));
    }

    @Test
    @EnabledIfSystemProperty(named = "cub3d.corpus", matches = ".+")
    void soItDoesOnRealMaps() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("cub3d.corpus")))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".cub") && Files.isRegularFile(each))
                    .toList()) {
                String text = new String(Files.readAllBytes(file), UTF_8);
                assertThatCode(() -> check(text, new Random(text.hashCode())))
                        .as("%s", file)
                        .doesNotThrowAnyException();
            }
        }
    }

    private static void check(String text, Random random) {
        CubDocument document = Samples.TEXT.document("a.cub", text);
        assertThat(document.text()).isEqualTo(text);
        assertReadsAfresh(document);
        for (Fix fix : document.result().diagnostics().stream()
                .flatMap(each -> each.fix().stream())
                .limit(2)
                .toList()) {
            assertThat(fix.title()).hasSizeBetween(1, 40);
            assertThat(document.apply(fix).text()).isEqualTo(Samples.apply(fix, text));
        }
        checkHeader(document);
        for (int step = 0; step < 3; step++) {
            document = checkRowAndColumn(checkCell(document, random), random);
        }
        assertReadsAfresh(document);
    }

    private static void assertReadsAfresh(CubDocument document) {
        Result fresh = Samples.TEXT.parse("a.cub", document.text());
        assertThat(Report.json(document.result())).isEqualTo(Report.json(fresh));
        assertThat(document.result().scene()).isEqualTo(fresh.scene());
    }

    private static CubDocument checkCell(CubDocument document, Random random) {
        int x = random.nextInt(document.width() + 3);
        int y = random.nextInt(document.height() + 2);
        char symbol = SYMBOLS.charAt(random.nextInt(SYMBOLS.length()));

        CubDocument edited = document.withCell(x, y, symbol);

        assertCells(edited, document, (column, row) -> column == x && row == y ? symbol : document.symbol(column, row));
        assertThat(edited.withCell(x, y, document.symbol(x, y)).text()).isEqualTo(document.text());
        if (symbol != ' ') {
            assertThat(edited.square(edited.position(x, y))).hasValue(new Square(x, y));
        }
        assertReadsAfresh(edited);
        return edited;
    }

    private static CubDocument checkRowAndColumn(CubDocument document, Random random) {
        int y = random.nextInt(document.height() + 1);
        CubDocument taller = document.insertRow(y, "101");
        assertCells(
                taller,
                document,
                (column, row) -> row == y
                        ? "101 ".charAt(Math.min(3, column))
                        : document.symbol(column, row > y ? row - 1 : row));
        assertCells(taller.deleteRow(y), document, document::symbol);

        int x = random.nextInt(taller.width() + 1);
        CubDocument wider = taller.insertColumn(x, "1".repeat(taller.height()));
        assertCells(
                wider,
                taller,
                (column, row) -> column == x && row < taller.height()
                        ? '1'
                        : taller.symbol(column > x ? column - 1 : column, row));
        assertCells(wider.deleteColumn(x), taller, taller::symbol);
        return random.nextBoolean() ? wider : document;
    }

    private static void checkHeader(CubDocument document) {
        CubDocument foggy = document.withHeader("FOG", "1,2,3 4");
        CellKind kind = CellKind.of('$', CellKind.Type.WALL, "1,2,3");
        if (document.result().isValid()
                && document.header("FOG").isEmpty()
                && !document.text().contains("$")) {
            assertThat(foggy.result().orElseThrow().fog()).isPresent();
            assertThat(foggy.withoutHeader("FOG").text()).isEqualTo(document.text());
            assertThat(document.withKind(kind).result().orElseThrow().legend()).contains(kind);
            assertThat(document.withKind(kind).withoutKind('$').text()).isEqualTo(document.text());
        }
        assertThat(foggy.header("FOG")).hasValue("1,2,3 4");
        assertThat(foggy.withoutHeader("F").header("FOG")).isPresent();
    }

    /** A huge map is compared only in its north-west corner. */
    private static void assertCells(
            CubDocument actual, CubDocument similar, BiFunction<Integer, Integer, Character> expected) {
        for (int y = 0; y < Math.min(80, similar.height() + 3); y++) {
            for (int x = 0; x < Math.min(80, similar.width() + 4); x++) {
                if (actual.symbol(x, y) != expected.apply(x, y)) {
                    throw new AssertionError(
                            "(" + x + ", " + y + ") is wrong in\n" + actual.text() + "\nfrom\n" + similar.text());
                }
            }
        }
    }
}
