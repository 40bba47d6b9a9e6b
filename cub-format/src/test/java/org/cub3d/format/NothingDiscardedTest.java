package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds {@code fix} to its promise: a fix discards nothing that could be meant. */
class NothingDiscardedTest {
    private static final List<String> HEADER_LINES = List.of(
            "NO other.xpm",
            "F 7,7,7",
            "FT floor.xpm",
            "CE sky.xpm",
            "S imp.xpm",
            "SKY dusk.png",
            "R 640 480",
            "light 9,9,9",
            "CELL a wall 1,2,3",
            "CELL a sprite solid 1,2,3",
            "CELL k key scale=0.5 key.xpm",
            "CELL G dor key=k auto gate.xpm",
            "CELL G door key:k 1,2,3",
            "CELL X exit 1,2,3 next=two.cub",
            "CELL b sprite 1 2 3 solid",
            "CELL t sprite scael=0.5 1,2,3");

    @Provide
    Arbitrary<String> closedMaps() {
        return new FormatPropertyTest().closedMaps();
    }

    @Property(seed = "1", tries = 1500)
    void noFixDiscardsARowACharacterAnOptionOrAValidLine(
            @ForAll("closedMaps") String map, @ForAll long seed, @ForAll Dialect dialect) {
        Random random = new Random(seed);
        List<String> header = new ArrayList<>(Samples.HEADER.lines().toList());
        if (random.nextInt(4) == 0) {
            header.remove(random.nextInt(header.size()));
        }
        random.ints(random.nextInt(4), 0, HEADER_LINES.size()).forEach(i -> header.add(HEADER_LINES.get(i)));
        StringBuilder rows =
                new StringBuilder(random.nextInt(4) == 0 ? map.replace('1', "x#|".charAt(random.nextInt(3))) : map);
        String own = "abklIOo.2D3G\u00E9 0";
        for (int changes = random.nextInt(6); changes > 0; changes--) {
            int at = random.nextInt(rows.length());
            if (rows.charAt(at) != '\n') {
                rows.setCharAt(at, own.charAt(random.nextInt(own.length())));
            }
        }
        String text = String.join("\n", header) + "\n\n" + rows;

        assertThat(Discards.of(Samples.TEXT, dialect, text)).as(text).isEmpty();
    }

    @Test
    @EnabledIfSystemProperty(named = "cub3d.corpus", matches = ".+")
    void nothingIsDiscardedFromARealMap() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("cub3d.corpus")))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".cub") && Files.isRegularFile(each))
                    .toList()) {
                CubReader reader = Cub.reader().resolver(TextureResolver.searching(file.getParent()));
                assertThat(Discards.of(reader, Dialect.BONUS, new String(Files.readAllBytes(file), UTF_8)))
                        .as(file.toString())
                        .isEmpty();
            }
        }
    }

    private static Repair fix(String lines) {
        return Samples.TEXT.fixText("a", Samples.HEADER + lines.replace('|', '\n') + "\n", Fixes.ALL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '"', textBlock = """
            xxxxxxxx|x11 N 1x|x1     x|xa bc dx|x      x|xxxxxxxx  ! xxxxxxxx/x110001x/x100000x/xa0bc0dx/x000000x/xxxxxxxx ! 4 ! 1
            CELL A wall 1,1,1|CELL g floor 1,1,1|AAAAA|AgNgA||BCHIJ ! AAAAA/Ag0gA/BCHIJ ! 2 ! 1
            CELL A wall 1,1,1|CELL g floor 1,1,1|AAAAA|AgNgA||BCDEF ! "AAAAA/Ag0gA/BCD1F/ 111" ! 2 ! 1
            CELL A wall 1,1,1|CELL g floor 1,1,1|BCHEJ||AgNgA|AAAAA ! BCH1J/Ag0gA/AAAAA ! 2 ! 1
            CELL # bars 1,1,1|11111|1N#01 #note|11111 # 1 more      ! 11111/10#01/11111 ! 1 ! 1
            11111|1N001|11111||XXXXX|X000X|XXXXX                    ! 11111/10001/11111/XXXXX/X000X/XXXXX ! 1 ! 1
            CELL D door 1,1,1|END|11111|1ND01|11111                 ! 11111/10D01/11111 ! 1 ! 1
            CELL # bars 1,1,1|11111|1N#01 # note|11111              ! 11111/10#01/11111 ! 1 ! 1
            """)
    void rowsStayRowsAndThePlayerStaysWhereTheMapHasIt(String lines, String rows, int x, int y) {
        Scene scene = fix(lines).result().orElseThrow();

        assertThat(Samples.rowsOf(scene).replace('N', '0')).isEqualTo(rows);
        assertThat(scene.spawn()).isEqualTo(new Spawn(x, y, Direction.NORTH));
    }

    @Test
    void aValidColorOutlivesOtherParsersTextures() {
        assertThat(fix("FE a.xpm|FN b.xpm|FT c.xpm|111|1N1|111").text()).startsWith(Samples.HEADER);
        assertThat(Samples.TEXT
                        .fixText("a", "FE a.xpm\nFN b.xpm\n" + Samples.COLORS + Samples.MAP, Fixes.ALL)
                        .text())
                .doesNotContain("EA", "NO");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            C SKY;SKY a.png            | C sky;SKY a.png
            C 1,1,1;light 9,9,9        | C 1,1,1;LIGHT 9,9,9
            C 1,1,1;title Hall         | C 1,1,1;TITLE Hall
            C 1,1,1;sky a.png          | C 1,1,1;SKY a.png
            C sky //outdoors;SKY a.png | //outdoors;C sky;SKY a.png
            """)
    void aSlipInAnAtmosphereLineIsCorrectedSafely(String typed, String meant) {
        String start = Samples.WALLS + "F 1,1,1\n";
        String text = start + typed.replace(';', '\n') + "\n" + Samples.MAP;

        Repair repair = Samples.TEXT.fixText("a", text, Fixes.SAFE);

        assertThat(repair.text()).isEqualTo(start + meant.replace(';', '\n') + "\n" + Samples.MAP);
        assertThat(Samples.parse(Dialect.LENIENT, text).orElseThrow())
                .isEqualTo(repair.result().orElseThrow());
    }

    @Test
    void aCeilingFileThatIsNamedLikeTheSkyAndACommentStillOpens(@TempDir Path root) throws IOException {
        Path folder = Samples.exampleFolder(root);
        Samples.write(folder.resolve("sky /a.xpm"), Samples.RED_XPM);
        Path file = Samples.write(folder.resolve("a.cub"), Samples.WALLS + "F 1,1,1\nC sky //a.xpm\n" + Samples.MAP);

        assertThat(Cub.read(file).orElseThrow().texturePath(Surface.CEILING)).contains("sky //a.xpm");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            door jamb:B key=k wall.xpm | jamb         | door jamb=B key=k wall.xpm
            exit wall.xpm next=a.cub   | next=a.cub   | exit next=a.cub wall.xpm
            sprite 1,2,3 solid         | solid        | sprite solid 1,2,3
            """)
    void anOptionInTheWrongFormOrPlaceIsNamedAndKept(String typed, String named, String meant, @TempDir Path root)
            throws IOException {
        String rest = "\nCELL B wall 1,2,3\nCELL k key 1,2,3\n" + Samples.HEADER + Samples.MAP;
        Path file = Samples.write(Samples.exampleFolder(root).resolve("a.cub"), "CELL X " + typed + rest);

        assertThat(Cub.read(file).diagnostics()).singleElement().satisfies(error -> {
            assertThat(error.rule()).isEqualTo(Rule.LEGEND_FORMAT);
            assertThat(error.message()).contains(named);
        });
        assertThat(Cub.reader().fix(file, Fixes.ALL).text()).isEqualTo("CELL X " + meant + rest);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "door lock:k wall.xpm",
                "door (secret) wall.xpm",
                "sprite solid,breakable wall.xpm",
                "exit wall.xpm next a.cub"
            })
    void noWordOfACellLineIsDropped(String typed, @TempDir Path root) throws IOException {
        Path file = Samples.write(
                Samples.exampleFolder(root).resolve("a.cub"), "CELL X " + typed + "\n" + Samples.HEADER + Samples.MAP);

        Repair repair = Cub.reader().fix(file, Fixes.ALL);

        assertThat(repair.isChanged()).isFalse();
        assertThat(repair.result().isValid()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CEL X door auto 1,2,3 | CELL X door auto 1,2,3",
                "LIHGT 9,9,9 | LIGHT 9,9,9",
                "FGO 1,2,3 4 | FOG 1,2,3 4",
                "FO 75,0,0,0 | // FO 75,0,0,0"
            })
    void aMisspeltExtensionIsCorrectedAndAForeignIdentifierIsSetAside(String typed, String meant) {
        assertThat(fix(typed + "|111|1N1|111").text()).isEqualTo(Samples.HEADER + meant + "\n" + Samples.MAP);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "111|1N1|111||abcde|f000g|hijkl",
                "111|1N1|111||#####|#...#|#####",
                "TITLE A B|TITLE AB|111|1N1|111"
            })
    void aSecondDrawingOrADifferentLineIsLeftAlone(String lines) {
        assertThat(fix(lines).isChanged()).isFalse();
    }
}
