package org.cub3d.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatRuntimeException;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In these tables, a slash is a line break, a tilde is a carriage return, and a percent sign starts a comment. */
class CubDocumentTest {
    private static final String ROOM = Samples.withMap("1111/1N01/1111");

    private static String expand(String text) {
        return text.replace('/', '\n').replace('~', '\r').replace("%", "//").replace('>', '\t');
    }

    private static CubDocument open(String text) {
        return Samples.TEXT.document("a.cub", text);
    }

    private static CubDocument edit(CubDocument document, String command) {
        String[] words = command.split(":", -1);
        return switch (words[0]) {
            case "cell" ->
                document.withCell(Integer.parseInt(words[1]), Integer.parseInt(words[2]), words[3].charAt(0));
            case "+row" -> document.insertRow(Integer.parseInt(words[1]), words[2]);
            case "-row" -> document.deleteRow(Integer.parseInt(words[1]));
            case "+column" -> document.insertColumn(Integer.parseInt(words[1]), words[2]);
            case "-column" -> document.deleteColumn(Integer.parseInt(words[1]));
            case "+header" -> document.withHeader(words[1], words[2]);
            case "-header" -> document.withoutHeader(words[1]);
            case "+kind" -> document.withKind(CellKind.of(words[1].charAt(0), CellKind.Type.DOOR, words[2]));
            default -> document.withoutKind(words[1].charAt(0));
        };
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            111/% a/1N1  % b/111     | cell:1:1:0      | 111/% a/101  % b/111
            111/1N1/111              | cell:5:1:1      | 111/1N1  1/111
            111/1N1    % b/111       | cell:4:1:1      | 111/1N1 1  % b/111
            111/1N1 % b/111          | cell:3:1:1      | 111/1N11 % b/111
            111/1N1 % b/111          | `cell:2:1: `    | 111/1N  % b/111
            111/1N1 1/111            | `cell:4:1: `    | 111/1N1/111
            111~/1N1~/111~/% end~/   | cell:1:4:1      | 111~/1N1~/111~/~/ 1~/% end~/
            111~/1N1~/111            | cell:0:3:1      | 111~/1N1~/111~/1
            111111/>11/1N1111        | cell:4:1:0      | 111111/>01/1N1111
            111111/>11/1N1111        | cell:1:1:1      | 111111/ 1  11/1N1111
            1 1 1/1 N 1/1 1 1        | cell:4:1:1      | 1 1 1/1 N 1   1/1 1 1
            {1, 1, 1},/{1, N, 1},/   | cell:3:0:1      | {1, 1, 1, 1},/{1, N, 1},/
            "111",/"1N1",/"111"/     | +row:1:101      | "111",/"101",/"1N1",/"111"/
            F 1,2,3                  | cell:1:0:1      | F 1,2,3// 1
            111111/>11/1N1111        | cell:6:1:1      | 111111/>111/1N1111
            111111/>111/1N1111       | `cell:4:1: `    | 111111/> 11/1N1111
            1,1,1/1, 0,N,  1/1,1,1   | cell:4:1:1      | 1,1,1/1, 0,N,  1, 1/1,1,1
            "111",/"1N1",/"111",/    | cell:1:3:1      | "111",/"1N1",/"111",/" 1",/
            {1,1,1},/{1,N,1},/       | cell:0:2:1      | {1,1,1},/{1,N,1},/{1},/
            F 1,2,3 # mud/111        | +header:F:4,5,6 | F 4,5,6 # mud/111
            F 1,2,3% mud/111         | +header:F:4,5,6 | F 4,5,6 % mud/111
            F % mud/111              | +header:F:4,5,6 | F 4,5,6 % mud/111
            NO a.xpm # old/111       | +header:NO:b.xpm | NO b.xpm # old/111
            NO wall #2.xpm/111       | +header:NO:b.xpm | NO b.xpm/111
            CELL G wall 1,2,3# a/111 | +kind:G:g.xpm   | CELL G door g.xpm # a/111
            111/% hall/1N1/111/      | +row:1:101      | 111/101/% hall/1N1/111/
            111//1N1//111/           | +row:1:101      | 111//101//1N1//111/
            111/101 % b/1N1/111      | -row:1          | 111/% b/1N1/111
            111/1N1/111              | -row:2          | 111/1N1
            111/1N1 % b/1/111        | +column:2:10    | 1111/1N01 % b/1/11 1
            1111/1N01 % b/1/1111     | -column:2       | 111/1N1 % b/1/111
            `  F>1,2,3  /111`        | +header:F:4,5,6 | `  F>4,5,6  /111`
            F 1,2,3 % mud/111        | +header:F:4,5,6 | F 4,5,6 % mud/111
            F/111                    | +header:F:4,5,6 | F 4,5,6/111
            % a~/ F>1,2,3~/~/111     | +header:C:4,5,6 | % a~/ F>1,2,3~/ C>4,5,6~/~/111
            NO  a.xpm/F   1,2,3/111  | +header:SO:b.xpm | NO  a.xpm/SO  b.xpm/F   1,2,3/111
            NO a.xpm/F  1,2,3/111    | +header:C:4,5,6 | NO a.xpm/F  1,2,3/C  4,5,6/111
            % a/F 1,2,3/111          | +header:TITLE:A | % a/TITLE A/F 1,2,3/111
            F 1,2,3/% a/F 4,5,6/111  | -header:F       | % a/111
            F 1,2,3 % mud/111        | -header:F       | % mud/111
            F 1,2,3 C 4,5,6/111      | -header:C       | F 1,2,3/111
            F 1,2,3//111             | +kind:G:g.xpm   | F 1,2,3/CELL G door g.xpm//111
            CELL G sprite  a.xpm/111 | +kind:G:g.xpm   | CELL G door    g.xpm/111
            CELL G wall a.xpm/% a/111 | -kind:G        | % a/111
            """)
    void anEditChangesOnlyWhatItMust(String before, String command, String after) {
        for (String mark : List.of("", "\uFEFF")) {
            assertThat(edit(open(mark + expand(before)), command).text()).isEqualTo(mark + expand(after));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cell:-1:0:1            | before the first row or column
            cell:0:0:/             | start a comment
            `cell:0:0:\t`          | cannot be a cell
            cell:2000000000:9:1    | over the size limit
            cell:0:2147483647:1    | over the size limit
            +row:4:1               | y is 4, and must be from 0 to 3
            -column:4              | x is 4, and must be from 0 to 3
            +column:0:1111         | the number of characters is 4
            +header:no:a.xpm       | 'no' is not one of
            +header:CELL:a         | withKind
            `+header:F:1\n111`     | not one line
            """)
    void aBadArgumentThrowsWithItsCause(String command, String cause) {
        assertThatRuntimeException().isThrownBy(() -> edit(open(ROOM), command)).withMessageContaining(cause);
    }

    @Test
    void aMapWithNoPlayerHasAGridAndAFixWithATitle() {
        CubDocument document = open(ROOM).withCell(1, 1, '0');
        Fix fix = document.result().diagnostics().get(0).fix().orElseThrow();

        assertThat(List.of(document.width(), document.height())).containsExactly(4, 3);
        assertThat(fix.title()).isEqualTo("Add a player");
        assertThat(document.apply(fix).result().isValid()).isTrue();
        assertThat(Report.json(document.result())).contains("\"title\":\"Add a player\"");
        assertThat(Report.sarif(document.result().diagnostics()))
                .contains("\"description\":{\"text\":\"Add a player\"}");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> open(ROOM).apply(fix))
                .withMessageContaining("not for this text");
    }

    @Test
    void aDiagnosticLeadsToItsCell() {
        CubDocument document = open(ROOM).withCell(3, 1, '0');

        assertThat(document.result().diagnostics().get(0).position().flatMap(document::square))
                .hasValue(new Square(3, 1));
        assertThat(document.square(new Position(1, 1))).isEmpty();
        assertThat(document.symbol(1, 1)).isEqualTo('N');
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"b.xpm  // books", "300,0,0", "b.xpm"})
    void aKindThatIsReadAndWrittenBackKeepsItsLook(String look) {
        CubDocument document = open("CELL B sprite " + look + "\n" + ROOM);

        assertThat(document.withKind(document.legend().get(0).withScale(0.5)).text())
                .isEqualTo("CELL B sprite scale=0.5 " + look + "\n" + ROOM);
    }

    @Test
    void aCellAfterAnEmptyFieldIsFoundAtItsPosition() {
        CubDocument document = open("1,1,1,1,1\n,1,N,0,1\n1,1,1,1,1\n");

        assertThat(document.square(document.position(1, 1))).hasValue(new Square(1, 1));
    }

    @Test
    void manyCellsAndTheirReverseRestoreTheText() {
        Square below = new Square(0, 5);
        Square inside = new Square(2, 1);

        assertThat(open(ROOM)
                        .withCells(Map.of(below, '1', inside, '1'))
                        .withCells(Map.of(below, ' ', inside, '0'))
                        .text())
                .isEqualTo(ROOM);
    }

    @Test
    void aRowThatIsErasedKeepsItsNumber() {
        CubDocument erased = open(ROOM)
                .withCells(IntStream.range(0, 4).boxed().collect(Collectors.toMap(x -> new Square(x, 0), x -> ' ')));

        assertThat(erased.symbol(1, 1)).isEqualTo('N');
        assertThat(IntStream.range(0, 4)
                        .boxed()
                        .reduce(erased, (map, x) -> map.withCell(x, 0, '1'), (a, b) -> a)
                        .text())
                .isEqualTo(ROOM);
    }

    @Test
    void aFileKeepsItsFolderAndOneThatWouldBeDamagedIsRefused(@TempDir Path folder) throws IOException {
        Samples.write(folder.resolve("wall.xpm"), Samples.RED_XPM);
        Path file = Samples.write(folder.resolve("a.cub"), ROOM);
        Path latin = Files.writeString(folder.resolve("b.cub"), "// caf\u00E9\n" + ROOM, ISO_8859_1);

        CubDocument document = Cub.reader().document(file).withHeader("F", "1,2,3");

        assertThat(document.result().textures().get(Surface.NORTH).texel(0, 0)).isEqualTo(0xFFFF0000);
        assertThat(document.header("F")).hasValue("1,2,3");
        assertThat(file).hasContent(ROOM);
        assertThatIOException().isThrownBy(() -> Cub.reader().document(latin)).withMessageContaining("not UTF-8");
        assertThatIOException()
                .isThrownBy(() -> Cub.reader().document(folder.resolve("c.cub")))
                .withMessageContaining("no such file");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "64, 48", "200, 200", "900, 300"})
    void anOverviewHasTheSizeThatIsAskedFor(int width, int height) throws IOException {
        byte[] png = open(ROOM)
                .withCell(0, 1, ' ')
                .overview()
                .withSize(width, height)
                .toPng();

        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(width, height);
    }

    @Test
    void aLegendThatHasNoRoomIsLeftOutAndNotCutOff() {
        CubDocument manyProblems = open(Samples.withMap("1010101010101/1000000N00001/1010101010101"));
        Overview small = manyProblems.overview().withSize(300, 300);
        Overview large = manyProblems.overview().withSize(900, 1200);

        assertThat(small.toPng()).isEqualTo(small.withoutLegend().toPng());
        assertThat(large.toPng()).isNotEqualTo(large.withoutLegend().toPng());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"11111/10N01/1 001/11111 | Fill the hole with floor", "111/1N0/111 | Close the map with walls"})
    void aTitleSaysWhatItsFixDoes(String map, String title) {
        assertThat(open(Samples.withMap(map))
                        .result()
                        .diagnostics()
                        .get(0)
                        .fix()
                        .map(Fix::title))
                .hasValue(title);
    }

    @Test
    void withoutAxesOrLegendTheMapFillsThePicture() throws IOException {
        Overview bare = open(ROOM).overview().withoutAxes().withoutLegend();

        BufferedImage image =
                ImageIO.read(new ByteArrayInputStream(bare.withSize(400, 300).toPng()));

        assertThat(List.of(image.getRGB(2, 2), image.getRGB(397, 297)))
                .containsOnly(image.getRGB(50, 150))
                .doesNotContain(image.getRGB(250, 150));
        assertThat(ImageIO.read(new ByteArrayInputStream(bare.toPng())).getWidth())
                .isEqualTo(4 * 56);
    }

    @Test
    void aBuilderSetsCellsByCharacterAndResizes() {
        SceneBuilder builder = SceneBuilder.ofRows("111", "1N1", "111")
                .resize(5, 4)
                .cell(2, 1, '0')
                .cell(2, 2, 'E');

        assertThat(Cub.write(builder.build())).endsWith("\n11111\n10011\n11E11\n11111\n");
        assertThat(Cub.write(builder.resize(4, 4).build())).endsWith("\n1111\n1001\n11E1\n1111\n");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> builder.cell(1, 1, 'x'))
                .withMessageContaining("Define");
    }
}
