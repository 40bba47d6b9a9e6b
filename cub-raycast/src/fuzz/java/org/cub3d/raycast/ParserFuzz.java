package org.cub3d.raycast;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.cub3d.format.CellKind;
import org.cub3d.format.Cub;
import org.cub3d.format.CubDocument;
import org.cub3d.format.CubReader;
import org.cub3d.format.Dialect;
import org.cub3d.format.Fixes;
import org.cub3d.format.Repair;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.cub3d.format.Scene;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Fuzzes the parsers, the editor, and the reader of saved worlds. No input may cause an exception, no report may
 * contain a control character, and every scene that loads must also draw.
 */
class ParserFuzz {
    private static final String LEVEL = """
            R 640 480
            NO a.xpm
            SO a.xpm
            WE a.xpm
            EA a.xpm
            DO a.xpm
            S a.xpm
            F a.xpm
            C 1, 2,3

             11111
            1E20D01
            10D0111
            11111
            """;

    private static final String LEGEND =
            """
            // A level.
            FOG 1,2,3 4.5
            TITLE The yard
            SKY a.png
            LIGHT 60,60,80
            CELL g floor ceiling=sky ambient=9,9,9 light=1,2,3 range=2.5 a.xpm
            CELL # bars frames=2 on=g a.png
            CELL H door see-through a.png
            CELL B wall frames=2 old books.xpm
            CELL G door key=k auto jamb=B 1,2,3
            CELL P door secret a.png
            CELL t sprite solid breakable scale=0.5 a.xpm
            CELL w sprite breakable views frames=2 chase=1.5 hits=3 remains=t a.png
            CELL k key 9,9,9
            CELL X exit next=b.cub a.xpm
            """ + LEVEL.replace("1E20D01", "1EktGX1 // a row\n// between\nBgP#Hw1\nB1111B1");

    private static final String TALL = """
            GOAL Pull the lever
            HEIGHT 2.5
            SKY 1,2,3
            CELL a floor height=0.25 roof=3 top=3.5 side=T a.xpm
            CELL p floor height=-1 ceiling=sky a.xpm
            CELL T wall height=5 light=1,2,3 range=3 a.xpm
            CELL V wall opens=G becomes=T a.xpm
            CELL G door on=a a.xpm
            CELL Q floor to=R a.xpm
            CELL R floor height=2 a.xpm
            CELL Y sprite scale=3 a.xpm
            CELL X exit a.xpm
            """ + LEVEL.replace("1E20D01", "VWaQpY1\n1G111R1\n1X1T101");

    static Stream<byte[]> maps() {
        return bytesOf(
                LEVEL,
                LEGEND,
                TALL,
                "NO: a\n<<<<<<< a\n1,0,1\n=======\n\"1N1\",\n>>>>>>> b\n###\n#n.\n###",
                "f #102030\r\n1 1 1\r\n1 N 0\r\n",
                "\t111\n\n\t1W?é\nC 1 2 300");
    }

    static Stream<byte[]> xpms() {
        return bytesOf(
                "/* XPM */ {\"3 1 2 1\", // c\n\". c #102030\", \"  s a m light blue c None\", \". .\"}",
                "\"1 2 2 3\"\"abc c #123\"\"abd g red\"\"abc\"\"abd\"");
    }

    static Stream<byte[]> xpm42s() {
        return bytesOf(
                "!XPM42\n2 2 2 1 c\n. #102030FF\n  #00000080\n. \n .\n", "!XPM42\r\n1 1 1 3 m\r\nabc #FF0000FF\r\nabc");
    }

    private static Stream<byte[]> bytesOf(String... texts) {
        return Stream.of(texts).map(text -> text.getBytes(UTF_8));
    }

    @MethodSource("maps")
    @FuzzTest(maxDuration = "10m")
    void cub(byte[] file) {
        CubReader reader = Cub.reader().textOnly();
        Result lenient = reader.dialect(Dialect.LENIENT).read("a", new ByteArrayInputStream(file));
        Result mandatory = reader.dialect(Dialect.MANDATORY).read("a", new ByteArrayInputStream(file));
        assertPrintable(mandatory);
        assertThat(mandatory.isValid())
                .isEqualTo(lenient.strictestDialect()
                        .filter(d -> d.compareTo(Dialect.BONUS) < 0)
                        .isPresent());
        drawIfValid(lenient);
        lenient.scene()
                .ifPresent(
                        scene -> assertThat(reader.parse("b", Cub.write(scene)).orElseThrow())
                                .isEqualTo(scene));
    }

    @MethodSource("maps")
    @FuzzTest(maxDuration = "10m")
    void fix(byte[] file) {
        String text = new String(file, UTF_8);
        CubReader reader =
                Cub.reader().textOnly().dialect(List.of(Dialect.values()).get(file.length % 4));
        Repair once = reader.fixText("a", text, file.length % 8 < 4 ? Fixes.ALL : Fixes.SAFE);
        assertThat(reader.fixText("a", once.text(), file.length % 8 < 4 ? Fixes.ALL : Fixes.SAFE)
                        .isChanged())
                .isFalse();
        assertThat(once.diff().isEmpty()).isEqualTo(!once.isChanged());
        assertThat(Report.json(reader.parse("a", text))
                        + Report.sarif(reader.parse("a", text).diagnostics()))
                .matches("[ -~\n]*");
    }

    /** The file's hash chooses the edits. Each must give what a fresh read of its text would, or be refused. */
    @MethodSource("maps")
    @FuzzTest(maxDuration = "10m")
    void document(byte[] file) {
        CubReader reader = Cub.reader().textOnly();
        CubDocument document = reader.document("a", new String(file, UTF_8));
        Random random = new Random(Arrays.hashCode(file));
        for (int edits = 0; edits < 4; edits++) {
            try {
                document = edit(document, random);
            } catch (IllegalArgumentException refusal) {
                continue;
            }
            assertThat(Report.json(document.result())).isEqualTo(Report.json(reader.parse("a", document.text())));
        }
    }

    private static CubDocument edit(CubDocument document, Random random) {
        int x = random.nextInt(document.width() + 1);
        int y = random.nextInt(document.height() + 1);
        return switch (random.nextInt(9)) {
            case 0 -> document.insertRow(y, "1 Q");
            case 1 -> document.insertColumn(x, "1".repeat(document.height()));
            case 2 -> y < document.height() ? document.deleteRow(y) : document;
            case 3 -> x < document.width() ? document.deleteColumn(x) : document;
            case 4 -> document.withHeader("GOAL", "Go on").withoutHeader("HEIGHT");
            case 5 ->
                document.withKind(CellKind.of('Q', CellKind.Type.FLOOR, "1,2,3").withTarget('a'))
                        .withoutKind('T');
            default -> document.withCell(x, y, "01 NRV".charAt(random.nextInt(6)));
        };
    }

    @MethodSource("xpms")
    @FuzzTest(maxDuration = "10m")
    void xpm(byte[] image) {
        drawWith(".xpm", image);
    }

    @MethodSource("xpm42s")
    @FuzzTest(maxDuration = "10m")
    void xpm42(byte[] image) {
        drawWith(".xpm42", image);
    }

    static Stream<byte[]> archives() throws IOException {
        return Stream.of(Saves.write(Saves.played()), Saves.write(Saves.level()), Saves.write(Saves.tallPlayed()))
                .map(save -> Arrays.copyOfRange(save, Saves.HEADER_LENGTH, save.length));
    }

    /** The header is made to fit, or the fuzzer would never get past the checksum. */
    @MethodSource("archives")
    @FuzzTest(maxDuration = "10m")
    void save(byte[] archive) throws IOException {
        Saves.readForged(Saves.Level.FLAT, archive);
        Saves.readForged(Saves.Level.TALL, archive);
    }

    private static void drawWith(String extension, byte[] image) {
        drawIfValid(Cub.reader()
                .resolver(path -> new ByteArrayInputStream(image))
                .parse("a", LEVEL.replace(".xpm", extension)));
    }

    private static void drawIfValid(Result result) {
        assertPrintable(result);
        if (result.isValid()) {
            Scene scene = result.orElseThrow();
            World world = World.of(scene);
            Player player = world.addPlayer();
            player.use();
            player.steer(1, 0.3, 0.5);
            Worlds.run(world, 30);
            Frame frame = Worlds.render(
                    world, result.textures(), Camera.at(scene.spawn()).place(player), 25, 17);
            assertThat(Arrays.stream(frame.pixels()).allMatch(pixel -> pixel != 0))
                    .isTrue();
        }
    }

    private static void assertPrintable(Result result) {
        assertThat(Report.plain(result).chars().noneMatch(c -> c != '\n' && Character.isISOControl(c)))
                .isTrue();
    }
}
