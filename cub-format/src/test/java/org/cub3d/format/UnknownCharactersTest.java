package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;
import static org.cub3d.format.Samples.parse;
import static org.cub3d.format.Samples.rowsOf;
import static org.cub3d.format.Samples.withMap;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How {@code lenient} reads characters that the format does not define. */
class UnknownCharactersTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            13331/1N001/11111                             | 3 | WALL   | a wall
            JJJJJ/1N001/11111                             | J | WALL   | a wall
            1111111/1N00001/1114401/1000001/1111111       | 4 | WALL   | a wall
            11111111/1N000001/10ZZZZ01/10000001/11111111  | Z | SPRITE | a sprite
            111111/1N0001/1000I1/111111                   | I | SPRITE | a sprite
            1111111/1LL1LL1/1000001/100N001/1111111       | L | SPRITE | a sprite
            1111111/1N03001/1000001/1111111               | 3 | SPRITE | a sprite
            1111111/1N00001/10BB001/1000001/1111111       | B | SPRITE | a sprite
            1111111/1E0d001/1111111                       | d | DOOR   | a door
            11111/1N001/11G11/10001/11111                 | G | DOOR   | a door
            1111111/1N0c001/100000c/10c0001/1c0c001/1111111 | c | SPRITE | a sprite
            1111111/1N00001/1003001/1000001/1111111       | 3 | SPRITE | a sprite
            1111111/1N33001/1111001/1000001/1111111       | 3 | SPRITE | a sprite
            12221/1N001/11111                             | 2 | WALL   | a wall
            111111/1N0001/102001/100001/111111            | 2 | SPRITE | built-in
            1111111/1ggggg1/1ggNgg1/1ggggg1/1111111       | g | FLOOR  | floor
            """)
    void theMeaningOfACharacterIsGuessedFromItsPositions(String rows, char symbol, Cell meant, String words) {
        Result result = parse(Dialect.LENIENT, withMap(rows));
        int at = rows.indexOf(symbol);
        int stride = rows.indexOf('/') + 1;
        assertThat(result.orElseThrow().cell(at % stride, at / stride)).isEqualTo(meant);
        assertThat(result.diagnostics())
                .singleElement()
                .matches(d -> d.message().contains(words));

        Repair written = Samples.TEXT.fixText("a", withMap(rows), Fixes.ALL);
        assertThat(written.result().diagnostics()).isEmpty();
        assertThat(written.result().orElseThrow().cell(at % stride, at / stride))
                .isEqualTo(meant);
        assertThat(written.result().orElseThrow().symbol(at % stride, at / stride))
                .isEqualTo(symbol);
    }

    @Test
    void noGuessTrapsThePlayer() {
        assertThat(rowsOf(parse(Dialect.LENIENT, withMap("1111111/1 N   1/1111111"))
                        .orElseThrow()))
                .isEqualTo("1111111/10N0001/1111111");
        assertThat(rowsOf(parse(Dialect.LENIENT, withMap("#######/# N   #/#######"))
                        .orElseThrow()))
                .isEqualTo("1111111/10N0001/1111111");
        assertThat(parse(Dialect.LENIENT, HEADER + "SP 2 10\n1111\n10E1\n1111")
                        .orElseThrow()
                        .spawn())
                .isEqualTo(new Spawn(2, 1, Direction.EAST));
    }

    @Test
    void otherParsersIdentifiersAreRead() {
        Scene scene = parse(Dialect.LENIENT, HEADER + "FT f.xpm\nCE c.xpm\nSP s.xpm\nDR d.xpm\nR 640x480\n" + MAP)
                .orElseThrow();
        assertThat(Stream.of(Surface.FLOOR, Surface.CEILING, Surface.SPRITE, Surface.DOOR)
                        .map(scene::texturePath)
                        .map(Optional::orElseThrow))
                .containsExactly("f.xpm", "c.xpm", "s.xpm", "d.xpm");
        assertThat(scene.preferredSize()).contains(new Size(640, 480));
    }

    @Test
    void aRecoveredSceneIsWrittenWithPathsThatOpen(@TempDir Path root) throws IOException {
        Path folder = Samples.exampleFolder(root);
        Path file = Samples.write(
                folder.resolve("a.cub"),
                "NO WALL.xpm\nSO gone.xpm\nwe 1\nEA cut.xpm\nF nowhere/floor\nCELL B wall frames=2 gone.png\n1B1\n1N1\n111");
        Scene scene = Cub.reader().dialect(Dialect.LENIENT).read(file).orElseThrow();
        assertThat(scene.texturePath(Surface.NORTH)).contains("wall.xpm");
        assertThat(Cub.read(Samples.write(file, Cub.write(scene))).scene()).contains(scene);
    }
}
