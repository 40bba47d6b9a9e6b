package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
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
import org.junit.jupiter.params.provider.ValueSource;

/** Holds {@code fix} and {@code lenient} to the properties in {@link FixSafety}. */
class FixSafetyTest {
    private static final List<String> TEXT_LINES = List.of(
            "M 20 20",
            "K 3",
            "FOV 60",
            "SPEED 10 20",
            "20 20",
            "1920 1080",
            "hello",
            "END",
            "T: 0.5",
            "M 20x20",
            "SIZE=20",
            "P 2 2 N");
    private static final List<String> TEXTURE_LINES = List.of(
            "S1 tune.wav",
            "SP gone.xpm",
            "SP 0 ./imp.xpm",
            "SP m ./imp.xpm 4",
            "DR cut.xpm",
            "FT gone.xpm",
            "CE imp.xpm",
            "S tune.wav",
            "DO gone.xpm",
            "NORTH gone.xpm",
            "NO gone.xpm",
            "Song tune.wav",
            "NO cut.xpm",
            "WE");
    private static final List<String> LAYOUTS = List.of(
            "F\n10,200,30\nC 1,2,3\n111\n1N1\n111",
            "F 1,2,3\nC 1,2,3\n111\n\n1N1\n\n111",
            "F 1,2,3\nC 1,2,3\n{\n{1,1,1},\n{1,N,1},\n{1,1,1}\n};",
            "F 1,2,3\nC 1,2,3\n####\n#N.#\n####",
            "F 1,2,3\nC 1,2,3\n****\n*N.*\n****",
            "F 1,2,3\nC 1,2,3\n+--+\n1N01\n1111",
            "F 1,2,3\nC 1,2,3\nXXXX\n1N01\n1111",
            "N\nF 1,2,3\nC 1,2,3\n111\n1N1\n111",
            "F 1,2,3\nC 1,2,3\n/* a\nb */\n111\n1N1\n111",
            "F 1,2,3\nC 1,2,3\nCELL R wall 1,2,3\n\nR 11 11\n1111111\n1N00001\n1111111");

    private static final TextureResolver FILES = path -> new ByteArrayInputStream(
            switch (path) {
                case "wall.xpm", "imp.xpm", "./imp.xpm" -> Samples.RED_XPM.getBytes(UTF_8);
                case "cut.xpm" -> Samples.CUT_XPM.getBytes(UTF_8);
                case "tune.wav" -> "RIFF".getBytes(UTF_8);
                default -> throw new NoSuchFileException(path);
            });

    @Provide
    Arbitrary<String> closedMaps() {
        return new FormatPropertyTest().closedMaps();
    }

    @Provide
    Arbitrary<String> mistypedFiles() {
        return new FormatPropertyTest().mistypedFiles();
    }

    private static <T> T pick(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
    }

    @Property(seed = "1", tries = 400)
    void aLineOfTextIsNeverEditedAsARow(@ForAll("closedMaps") String map, @ForAll long seed) {
        Random random = new Random(seed);
        String line = pick(TEXT_LINES, random) + "\n";
        String text = pick(
                List.of(
                        line + HEADER + map,
                        Samples.WALLS + line + Samples.COLORS + map,
                        HEADER + line + "\n" + map,
                        HEADER + line + map,
                        HEADER + map + line,
                        HEADER + map + "\n" + line),
                random);
        FixSafety file = new FixSafety(text, FILES);

        assertThat(file.linesWronglyEditedAsRows()).isEmpty();
        assertThat(file.fixed(text).result().scene())
                .isEqualTo(Samples.TEXT.parse("a", HEADER + map).scene());
    }

    @Property(seed = "2", tries = 600)
    void scatteredCharactersNeverShutOffFloor(@ForAll("closedMaps") String map, @ForAll long seed) {
        Random random = new Random(seed);
        StringBuilder rows = new StringBuilder(map);
        char unknown = pick(List.of('l', 'I', '|', '3', '2', 't'), random);
        for (int tries = 0; tries < map.length() / 8; tries++) {
            int at = random.nextInt(map.length());
            if (rows.charAt(at) == '0') {
                rows.setCharAt(at, unknown);
            }
        }

        assertThat(new FixSafety(HEADER + rows, FILES).floorShutOffByAGuess()).isEmpty();
    }

    @Property(seed = "3", tries = 600)
    void everyPathThatAFixWritesOpens(@ForAll long seed) {
        Random random = new Random(seed);
        List<String> header = new ArrayList<>(HEADER.lines().toList());
        header.remove(random.nextInt(header.size()));
        for (int added = 0; added < 2; added++) {
            header.add(random.nextInt(header.size()), pick(TEXTURE_LINES, random));
        }
        String text = String.join("\n", header) + "\n13331111\n1N00d001\n10e01111\n10001\n11111\n";

        assertThat(new FixSafety(text, FILES).badPathsWritten()).as(text).isEmpty();
    }

    @Property(seed = "4", tries = 500)
    void commentsChangeNothingInAMistypedFile(@ForAll("mistypedFiles") String text) {
        assertThat(new FixSafety(text, FILES).changesMadeByComments()).isEmpty();
    }

    @Test
    void commentsChangeNothingInAnyLayoutThatIsRecognisedAcrossLines() {
        assertThat(LAYOUTS)
                .allSatisfy(layout -> assertThat(new FixSafety(Samples.WALLS + layout, FILES).changesMadeByComments())
                        .isEmpty());
    }

    @Test
    void rowsBeyondABlankLineAreKeptIfTheMapIsOpenTowardThem() {
        Repair repair = fix(Samples.withMap("1111111/1N00001//1002003/1333333"));

        assertThat(Samples.rowsOf(repair.result().orElseThrow())).isEqualTo("1111111/1N00001/1002003/1333333");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "AAAAA/AgNgA//AAAAB",
                "AAAAA/AgNgB//AAAAB",
                "AAAAA/AgNgA/AgggA//AAAAB",
                "AAAAA/AgNgA/AgggB//AAAAB",
                "AAAAA/AgNgA/AsssA//AAAAB",
                "AAAAB//AgggA/AgNgA/AAAAA",
                "AAAAB//BgNgA/AgggA/AAAAA",
                "11111/10001/XDNDX//1111X",
                "111/XNX//11X"
            })
    void aWallBeyondABlankLineStaysIfTheOpenRowHasNoDigits(String rows) {
        String legend = "CELL A wall 1,1,1\nCELL g floor 1,1,1\nCELL s sprite 1,1,1\n\n";

        Repair repair = Samples.TEXT.fixText("a.cub", HEADER + legend + rows.replace('/', '\n') + "\n", Fixes.ALL);

        assertThat(Samples.rowsOf(repair.result().orElseThrow())).isEqualTo(rows.replace("//", "/"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "WEST//EAST//{map}",
                "OS//ON//{map}",
                "NEXT//WEST//{map}",
                "{map}//WEST/EAST//NEXT",
                "CELL T wall 1,1,1//NEXT//EAST//{map}",
                "CELL O floor 1,1,1//OAK//OLD//{map}",
                "CELL O floor 1,1,1//{map}//OLD1//OLD2",
                "CELL g floor 1,1,1//{map}//bg1//bg2"
            })
    void strayWordsDoNotMakeEachOtherRows(String lines) {
        String map = "1111/1N01/1111";

        Scene scene = Samples.parse(
                        Dialect.LENIENT, HEADER + lines.replace("{map}", map).replace('/', '\n'))
                .orElseThrow();

        assertThat(Samples.rowsOf(scene)).isEqualTo(map);
    }

    @ParameterizedTest
    @ValueSource(strings = {"CELL - floor 1,1,1\n\nWEST\n\n-----\n\n", "WEST\n\nNS\nEW\n\n"})
    void aWordIsNotARowBecauseOfLinesThatAreApartFromTheMap(String lines) {
        Repair repair = Samples.TEXT.fixText("a.cub", HEADER + lines + "1111\n1N01\n1111\n", Fixes.ALL);

        assertThat(repair.text()).containsPattern("(?m)^(// )?WEST$").contains("N01");
    }

    @Test
    void aWordBelowAClosedMapIsNotARowIfItsWallIsDefinedAgainAsFloor() {
        String text = HEADER + "CELL A wall 1,1,1\nCELL A floor 1,1,1\n\nAAAA\nAN0A\nAAAA\n\nOLD1\n";

        assertThat(Samples.rowsOf(Samples.parse(Dialect.LENIENT, text).orElseThrow()))
                .isEqualTo("AAAA/AN0A/AAAA");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SN\n\nOS\n\n", "OS\n\nEW\n\n", "OS\n\nN S\n\n"})
    void aLineOfPlayerLettersDoesNotMakeTheNextWordARow(String words) {
        FixSafety file = new FixSafety(HEADER + words + "1111\n1N01\n1111\n", FILES);

        assertThat(file.linesWronglyEditedAsRows()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"S gone.xpm // was imp.xpm", "S mp.xpm // y"})
    void aPathIsTakenNeitherFromACommentNorFromAShortSimilarName(String line, @TempDir Path folder) throws IOException {
        Samples.write(Samples.exampleFolder(folder).resolve("imp.xpm"), Samples.RED_XPM);
        Path file = Samples.write(folder.resolve("maps/a.cub"), line + "\n" + HEADER + Samples.MAP);

        assertThat(Cub.reader().fix(file, Fixes.ALL).isChanged()).isFalse();
    }

    @Test
    void twoPairsDoNotMakeALoneCellInADoorwayAWall() {
        String rows = "11111111111/1N000100001/10000t00001/10tt0100001/10000100tt1/11111111111";

        assertThat(Samples.parse(Dialect.LENIENT, Samples.withMap(rows))
                        .orElseThrow()
                        .cell(5, 2)
                        .isWalkable())
                .isTrue();
    }

    private static Repair fix(String text) {
        return new FixSafety(text, FILES).fixed(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"SP 0 ./imp.xpm", "SP m ./imp.xpm 4"})
    void theWordThatOpensIsThePath(String line) {
        Repair repair = fix(line + "\n" + Samples.withMap("11111/1N001/10m01/10001/11111"));

        assertThat(repair.text()).startsWith("S ./imp.xpm\n").contains("CELL m sprite ./imp.xpm\n");
        assertThat(repair.result().isValid()).isTrue();
    }

    @Test
    void aLineThatNamesNoImageIsCommentedOut() {
        Repair repair = fix("S1 tune.wav\n" + Samples.withMap("11111/1N001/10e01/10001/11111"));

        assertThat(repair.text()).startsWith("// S1 tune.wav\n").contains("CELL e sprite built-in/sprite.xpm\n");
        assertThat(repair.result().isValid()).isTrue();
    }

    @Test
    void lampsAreNotWallsIfOneWouldSealARoom() {
        Scene scene = Samples.parse(
                        Dialect.LENIENT, Samples.withMap("111111111/1N0001001/10l00l001/1000l1001/111111111"))
                .orElseThrow();

        assertThat(scene.cell(5, 2)).isEqualTo(Cell.SPRITE);
    }

    @Test
    void aCharacterThatIsMostlyInDoorwaysIsADoor() {
        Scene scene = Samples.parse(
                        Dialect.LENIENT, Samples.withMap("1111111111/1N00101001/1020202001/1000101001/1111111111"))
                .orElseThrow();

        assertThat(scene.cell(4, 2)).isEqualTo(Cell.DOOR);
    }

    @Test
    void aMissingPlayerIsPutInTheLargestRoom() {
        assertThat(fix(Samples.withMap("11111111/10010001/11110001/11111111"))
                        .result()
                        .orElseThrow()
                        .spawn())
                .isEqualTo(new Spawn(4, 1, Direction.NORTH));
    }

    @ParameterizedTest
    @ValueSource(strings = {"FOG 10,10,20 12", "R 640 480"})
    void aCommentAfterAValueIsMovedSafely(String line) {
        String text = line + " // haze\n" + HEADER + Samples.MAP;

        assertThat(Samples.TEXT.parse("a", text).diagnostics())
                .singleElement()
                .matches(error -> error.message().startsWith("a comment cannot follow"));
        Repair repair = Samples.TEXT.fixText("a", text, Fixes.SAFE);
        assertThat(repair.text()).isEqualTo("// haze\n" + line + "\n" + HEADER + Samples.MAP);
        assertThat(repair.result().scene())
                .isEqualTo(Samples.parse(Dialect.LENIENT, text).scene());
    }

    /** Checks real maps too, if {@code -Dcub3d.corpus} names a folder of them. */
    @Test
    @EnabledIfSystemProperty(named = "cub3d.corpus", matches = ".+")
    void noRealMapIsMadeWorse() throws IOException {
        List<String> violations = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of(System.getProperty("cub3d.corpus")))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".cub") && Files.isRegularFile(each))
                    .toList()) {
                FixSafety map = new FixSafety(
                        new String(Files.readAllBytes(file), UTF_8), TextureResolver.searching(file.getParent()));
                Stream.of(
                                map.linesWronglyEditedAsRows(),
                                map.floorShutOffByAGuess(),
                                map.badPathsWritten(),
                                map.changesMadeByComments())
                        .flatMap(List::stream)
                        .forEach(violation -> violations.add(file + ": " + violation));
            }
        }
        assertThat(violations).isEmpty();
    }
}
