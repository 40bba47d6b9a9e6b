package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;
import static org.cub3d.format.Samples.parse;
import static org.cub3d.format.Samples.rulesAndPositions;
import static org.cub3d.format.Samples.withMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.option.KindOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LegendTest {
    private static final String EVERY_OPTION = """
            CELL B wall frames=2 old books.xpm
            CELL r wall 200,30,30
            CELL G door key=k auto secret jamb=r frames=3 gate.xpm
            CELL t sprite solid breakable frames=2 scale=0.5 art/table
            CELL k key scale=0.25 1,2,3
            CELL X exit next=cellar.cub stairs.png
            """;

    @TempDir
    Path folder;

    @Test
    void everyOptionIsReadAndWrittenBack() {
        Scene scene = parse(
                        Dialect.BONUS,
                        "// top\n" + HEADER + "FOG 10,10,20 12.50\n" + EVERY_OPTION
                                + "1BBr111 // a\n  // between\n1EtkGX1\t// b\n1111111\n// end")
                .orElseThrow();
        CellKind gate = scene.kind('G').orElseThrow();
        CellKind table = scene.kind('t').orElseThrow();

        assertThat(Cub.write(scene))
                .endsWith("C 30,40,90\nFOG 10,10,20 12.5\n\n" + EVERY_OPTION + "\n1BBr111\n1EtkGX1\n1111111\n");
        assertThat(IntStream.range(1, 6).mapToObj(x -> scene.cell(x, 1)))
                .containsExactly(Cell.FLOOR, Cell.SPRITE, Cell.SPRITE, Cell.DOOR, Cell.SPRITE);
        assertThat(List.<Object>of(scene.cell(1, 0), scene.symbol(1, 0), scene.symbol(1, 1), scene.symbol(-1, 0)))
                .containsExactly(Cell.WALL, 'B', '0', ' ');
        assertThat(scene.fog()).contains(new Fog(0x0A0A14, 12.5));
        assertThat(List.<Object>of(
                        gate.key(),
                        gate.jamb(),
                        gate.isAuto(),
                        gate.isSecret(),
                        gate.frames(),
                        gate.scale(),
                        gate.isSolid()))
                .containsExactly(Optional.of('k'), Optional.of('r'), true, true, OptionalInt.of(3), 1.0, false);
        assertThat(List.<Object>of(
                        table.isSolid(),
                        table.isBreakable(),
                        table.scale(),
                        table.isAuto(),
                        table.isSecret(),
                        table.color()))
                .containsExactly(true, true, 0.5, false, false, OptionalInt.empty());
        assertThat(scene.kind('X').flatMap(CellKind::next)).contains("cellar.cub");
        assertThat(SceneBuilder.from(scene).build())
                .isEqualTo(scene)
                .hasSameHashCodeAs(scene)
                .isNotEqualTo(SceneBuilder.from(scene).fog(null).build())
                .isNotEqualTo(SceneBuilder.from(scene)
                        .define(KindOptions.without(gate, CellOption.AUTO))
                        .build());
        assertThat(Textures.builtIn(scene).of(scene.kind('r').orElseThrow())).isEqualTo(Texture.ofColor(0xC81E1E));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            CELL                             | 1  | is empty
            CELL 1 wall a.xpm                | 6  | reserved
            CELL / wall a.xpm                | 6  | reserved
            CELL tt wall a.xpm               | 6  | not one ASCII character
            CELL \u00E9 wall a.xpm           | 6  | not one ASCII character
            CELL t                           | 6  | no kind
            CELL t a.xpm                     | 8  | no kind
            CELL t monster a.xpm             | 8  | not a kind
            CELL t sprit solid a.xpm         | 8  | did you mean sprite
            CELL t sprite                    | 14 | no colour or texture
            CELL t sprite solid              | 20 | no colour or texture
            CELL t sprite table              | 15 | neither a colour nor a path
            CELL t sprite 1,2,300            | 15 | 1,2,255
            CELL t sprite 1,2,3 // red       | 15 | nothing after them
            CELL t sprite auto a.xpm         | 15 | solid, breakable, frames=4
            CELL t sprite soild a.xpm        | 15 | not an option
            CELL t sprite heavy solid a.xpm  | 15 | not an option
            CELL t sprite heavy 1,2,3        | 15 | not an option
            CELL t sprite size=2 a.xpm       | 15 | not an option
            CELL t sprite solid solid a.xpm  | 21 | given twice
            CELL t sprite solid=1 a.xpm      | 15 | no value
            CELL t sprite frames=0 a.xpm     | 15 | from 1 to 4096
            CELL t sprite frames=1.5 a.xpm   | 15 | whole number
            CELL t sprite frames=4097 a.xpm  | 15 | from 1 to 4096
            CELL t sprite scale=8.5 a.xpm    | 15 | at most 8
            CELL t sprite scale=0 a.xpm      | 15 | over 0
            CELL t sprite scale=NaN a.xpm    | 15 | over 0
            CELL t door key=q a.xpm          | 13 | CELL q key
            CELL t door key=t a.xpm          | 13 | does not name a key
            CELL t door key=kk a.xpm         | 13 | character of a key
            CELL t door jamb=q a.xpm         | 13 | CELL q wall
            CELL t exit next= a.xpm          | 13 | path of a level
            """)
    void aBadLineGetsOneErrorAtTheRightColumn(String line, int column, String words) {
        String text = line + "\n" + withMap("11111/1Nt01/11111");
        Result result = parse(Dialect.BONUS, text);
        assertThat(rulesAndPositions(result)).containsExactly("legend-format 1:" + column);
        assertThat(result.toString()).contains(words);
        Scene recovered = parse(Dialect.LENIENT, text).orElseThrow();
        assertThat(parse(Dialect.BONUS, Cub.write(recovered)).scene()).contains(recovered);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "FOG|4",
                "FOG 1,2,3|10",
                "FOG 1,2,3 0|11",
                "FOG 1,2,3 -1|11",
                "FOG 1,2,3 far|11",
                "FOG 1,2 3|5",
                "FOG 1,2,300 3|5",
                "FOG 12|5"
            })
    void aBadFogLineGetsOneErrorAtTheRightColumn(String line, int column) {
        assertThat(rulesAndPositions(parse(Dialect.BONUS, line + "\n" + HEADER + MAP)))
                .containsExactly("legend-format 1:" + column);
    }

    @Test
    void dialectsWithoutExtensionsSuggestBonus() {
        String text = "FOG 1,2,3 4\nCELL B wall x\n// note\n" + withMap("1B1/1N1/111");
        assertThat(parse(Dialect.MANDATORY, text).diagnostics())
                .hasSize(4)
                .allMatch(d -> d.help().contains("bonus dialect"));
        assertThat(Samples.rowsOf(Samples.TEXT
                        .dialect(Dialect.MANDATORY)
                        .allow(Rule.UNKNOWN_IDENTIFIER)
                        .allow(Rule.MAP_CHARACTER)
                        .parse("a", text)
                        .orElseThrow()))
                .isEqualTo("111/1N1/111");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "FCFC/FN0C/FCFC",
                "F CC/FFN1/1111",
                "C FF/CCN1/F CF",
                "R 11 11/1N11111/1111111",
                "D D/1N1/111",
                "FOG 1/1N111/111"
            })
    void aRowMayLookLikeAnIdentifier(String rows) {
        String legend = "FCRDOG"
                .chars()
                .mapToObj(symbol -> "CELL " + (char) symbol + " wall 1,2,3\n")
                .collect(Collectors.joining());
        String closed = rows.replace("1N1", "111") + (rows.contains("1N1") ? "/1N1/111" : "");
        assertThat(Samples.rowsOf(parse(Dialect.BONUS, HEADER + legend + "\n" + closed.replace('/', '\n'))
                        .orElseThrow()))
                .isEqualTo(closed);
    }

    /** With every character in the legend, the header's own lines are spelled in cells. */
    @Property(seed = "1", tries = 300)
    void aSceneWithAnyOfThe87KindsReadsBackEqual(@ForAll long seed) {
        Random random = new Random(seed);
        List<CellKind> kinds = IntStream.rangeClosed('!', '~')
                .filter(symbol -> "01NSEW/".indexOf(symbol) < 0)
                .mapToObj(symbol -> CellKind.of((char) symbol, CellKind.Type.WALL, "1,2,3"))
                .toList();
        String top = List.of(
                        "F 1,2,3",
                        "C 4,5,6",
                        "R 11 11",
                        "FOG 1,2,3 4",
                        "DO a.xpm",
                        "D D",
                        "1,1,1,1",
                        "\"111\"",
                        "<<<<<<<",
                        "# note",
                        "{",
                        "111")
                .get(random.nextInt(12));
        String anyRow = random.ints(9, 0, kinds.size())
                .mapToObj(i -> String.valueOf(kinds.get(i).symbol()))
                .collect(Collectors.joining());
        SceneBuilder builder = SceneBuilder.ofRows(
                        kinds,
                        random.nextBoolean() ? top : anyRow,
                        random.nextBoolean() ? top : anyRow,
                        "111",
                        "1N1",
                        "111",
                        top)
                .wallTextures("a.xpm");
        Scene scene = (random.nextBoolean()
                        ? builder
                        : builder.preferredSize(new Size(11, 11))
                                .fog(new Fog(0, 4))
                                .texture(Surface.DOOR, "a.xpm"))
                .build();
        assertThat(scene.legend()).hasSize(87);
        assertThat(parse(Dialect.BONUS, Cub.write(scene)).orElseThrow()).isEqualTo(scene);
    }

    @Test
    void dAndTwoCanBeGivenOtherMeanings() {
        Scene scene = parse(Dialect.BONUS, "CELL D wall 1,2,3\nCELL 2 door 1,2,3\n" + withMap("11D11/1N201/11D11"))
                .orElseThrow();
        assertThat(List.of(scene.cell(2, 0), scene.cell(2, 1))).containsExactly(Cell.WALL, Cell.DOOR);
        assertThat(scene.texturePath(Surface.DOOR)).isEmpty();
    }

    @Test
    void aCharacterIsDefinedOnce() {
        Result result = parse(Dialect.BONUS, "CELL B wall 1,2,3\nCELL B door 1,2,3\n" + withMap("1B1/1N1/111"));
        assertThat(rulesAndPositions(result)).containsExactly("duplicate-identifier 2:6");
        assertThat(result.diagnostics().get(0).relatedPosition()).contains(new Position(1, 6));
    }

    @Test
    void theBuilderRejectsWhatAFileCannotExpress() {
        CellKind door = CellKind.of('G', CellKind.Type.DOOR, "a.xpm");
        assertThatIllegalArgumentException().isThrownBy(() -> CellKind.of('N', CellKind.Type.WALL, "a.xpm"));
        assertThatIllegalArgumentException().isThrownBy(() -> door.withLook("secret door.xpm"));
        assertThatIllegalArgumentException().isThrownBy(() -> door.withLook("a.xpm\nR 1 1"));
        assertThatIllegalArgumentException().isThrownBy(door::solid);
        assertThatIllegalArgumentException().isThrownBy(() -> door.lockedBy(' '));
        assertThatIllegalArgumentException().isThrownBy(() -> new Fog(0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> SceneBuilder.ofRows("1G1"));
        assertThatIllegalStateException()
                .isThrownBy(() -> SceneBuilder.ofRows("111", "1N1", "111")
                        .define(door.lockedBy('k'))
                        .build());
        assertThatIllegalStateException()
                .isThrownBy(() -> SceneBuilder.ofRows("111", "1N1", "111")
                        .define(door.withJamb('G'))
                        .build());
        assertThatThrownBy(() ->
                        SceneBuilder.ofRows("111", "1N1", "111").put(2, 1, door).build())
                .hasMessageContaining("scene:2:3: error[open-map]");
        assertThatThrownBy(
                        () -> SceneBuilder.ofRows("111", "1N1", "111", "", "1").build())
                .hasMessageContaining("scene:4:1: error[blank-line-in-map]");
    }

    private Result level(String name, String legend) throws IOException {
        Samples.write(folder.resolve("wall.xpm"), Samples.RED_XPM);
        return Cub.read(Samples.write(folder.resolve(name), legend + "\n" + withMap("1111/1EX1/1111")));
    }

    @Test
    void linesThatNameOneFileShareItsTexture() throws IOException {
        Result result = level("a.cub", "CELL X sprite ./wall.xpm");
        assertThat(result.textures().of(result.orElseThrow().legend().get(0)))
                .isSameAs(result.textures().get(Surface.NORTH));
    }

    @Test
    void someMistakesAreFoundOnlyWhenTheTextureIsOpened() throws IOException {
        assertThat(rulesAndPositions(level("a.cub", "CELL X sprite heavy wall.xpm")))
                .containsExactly("legend-format 1:15");
        assertThat(rulesAndPositions(level("a.cub", "CELL X sprite frames=2 wall.xpm")))
                .containsExactly("legend-format 1:15");
        assertThat(rulesAndPositions(level("a.cub", "CELL X sprite gone.xpm"))).containsExactly("texture-missing 1:15");
    }

    @Test
    void aWatcherSeesEachSaveOnceItHasSettled() throws IOException {
        LevelWatcher watcher = LevelWatcher.of(level("a.cub", "CELL X sprite new.xpm"));
        assertThat(List.of(watcher.poll(), watcher.poll())).containsOnly(Optional.empty());
        Samples.write(folder.resolve("new.xpm"), Samples.RED_XPM);
        assertThat(watcher.poll()).isEmpty();
        assertThat(watcher.poll().map(Result::isValid)).contains(true);
        assertThat(watcher.poll()).isEmpty();

        Files.move(
                Samples.write(folder.resolve("draft"), HEADER + MAP),
                folder.resolve("a.cub"),
                StandardCopyOption.REPLACE_EXISTING);
        assertThat(watcher.poll().or(watcher::poll).flatMap(Result::scene).map(Scene::width))
                .contains(3);
        assertThat(watcher.poll().or(watcher::poll)).isEmpty();
    }

    @Test
    void anUnusedLineIsReportedButKeptAndAJambIsAUse() {
        String legend = "CELL B wall 1,2,3\nCELL G door key=k jamb=B 1,2,3\nCELL k key 1,2,3\n";
        String level = legend + withMap("11111/1NG01/11111");
        CubReader reader = Samples.TEXT.warn(Rule.UNUSED_CELL);

        assertThat(reader.parse("a", "CELL u wall 1,2,3\n" + level).diagnostics())
                .extracting(Diagnostic::help)
                .containsExactly("put it in the map, or delete the line", "put it in the map: a door needs this key");
        assertThat(reader.fixText("a", "CELL u wall 1,2,3\n" + level, Fixes.ALL).isChanged())
                .isFalse();
    }

    @Test
    void theLastVisibleCharacterCanBeAKind() {
        assertThat(parse(Dialect.BONUS, "CELL ~ wall 1,2,3\n" + withMap("1~1/1N1/111"))
                        .diagnostics())
                .isEmpty();
    }

    @Test
    void allowingALegendWithoutExtensionsKeepsItsWallsAndDropsItsSprites() {
        Result result = Samples.TEXT
                .dialect(Dialect.MANDATORY)
                .allow(Rule.UNKNOWN_IDENTIFIER)
                .allow(Rule.MAP_CHARACTER)
                .allow(Rule.OPEN_MAP)
                .parse("a", "CELL B wall 1,2,3\nCELL t sprite 1,2,3\n" + withMap("111111/1NBt0t/111111"));

        assertThat(Samples.rowsOf(result.orElseThrow())).isEqualTo("111111/1N1001/111111");
    }

    @Test
    void anOptionOfAnotherKindIsNotCalledMisplaced() {
        Result result = Cub.reader()
                .parse("a.cub", "CELL t floor views ceiling=sky w.xpm\n" + Samples.withMap("1111/1Nt1/1111"));

        assertThat(result.diagnostics().get(0).message()).isEqualTo("'views' is not an option of the kind floor");
    }
}
