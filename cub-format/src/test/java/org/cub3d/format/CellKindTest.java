package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.option.KindOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The typed methods that set a kind's options. */
class CellKindTest {
    private static final CellKind WALL = CellKind.of('B', CellKind.Type.WALL, "a.xpm");
    private static final CellKind DOOR = CellKind.of('G', CellKind.Type.DOOR, "a.xpm");
    private static final CellKind SPRITE = CellKind.of('t', CellKind.Type.SPRITE, "a.xpm");
    private static final CellKind KEY = CellKind.of('k', CellKind.Type.KEY, "a.xpm");
    private static final CellKind EXIT = CellKind.of('X', CellKind.Type.EXIT, "a.xpm");

    private static final List<CellKind> WITH_EVERY_OPTION = List.of(
            WALL.withFrames(2)
                    .withHeight(4)
                    .withLight(5)
                    .withLightRange(3)
                    .withOpens('H')
                    .withBecomes('B'),
            DOOR.lockedBy('k')
                    .auto()
                    .secret()
                    .withJamb('B')
                    .withFrames(3)
                    .seeThrough()
                    .withFloor('g'),
            SPRITE.solid()
                    .breakable()
                    .withFrames(4)
                    .withScale(0.2)
                    .withLight(0xFFAA50)
                    .withLightRange(4)
                    .withFloor('0')
                    .withViews()
                    .withChaseSpeed(1.5)
                    .withHits(3)
                    .withRemains('t'),
            KEY.withFrames(5).withScale(0.5).withLight(1).withLightRange(0.5).withFloor('g'),
            EXIT.withNext("maps/cellar.cub")
                    .withFrames(6)
                    .withScale(1)
                    .withLight(2)
                    .withLightRange(16)
                    .withFloor('g'),
            CellKind.of('q', CellKind.Type.FLOOR, "a.xpm")
                    .withCeiling("b.xpm")
                    .withAmbientLight(3)
                    .withLight(4)
                    .withLightRange(2)
                    .withHeight(-0.25)
                    .withRoof(3)
                    .withTop(3.5)
                    .withSide('B')
                    .withTarget('g'),
            CellKind.of('#', CellKind.Type.BARS, "a.xpm").withFrames(2).withFloor('g'));

    @Test
    void typedMethodsWriteTheOptionsOfACellLine() {
        assertThat(WITH_EVERY_OPTION)
                .map(CellKind::toString)
                .containsExactly(
                        "CELL B wall frames=2 light=0,0,5 range=3 height=4 opens=H becomes=B a.xpm",
                        "CELL G door key=k auto secret jamb=B frames=3 see-through on=g a.xpm",
                        "CELL t sprite solid breakable frames=4 scale=0.2 light=255,170,80 range=4 on=0 views chase=1.5 hits=3 remains=t a.xpm",
                        "CELL k key frames=5 scale=0.5 light=0,0,1 range=0.5 on=g a.xpm",
                        "CELL X exit next=maps/cellar.cub frames=6 scale=1 light=0,0,2 range=16 on=g a.xpm",
                        "CELL q floor ceiling=b.xpm ambient=0,0,3 light=0,0,4 range=2 height=-0.25 roof=3 top=3.5 side=B to=g a.xpm",
                        "CELL # bars frames=2 on=g a.xpm");
    }

    @Test
    void everyOptionOfEveryTypeHasATypedMethod() {
        assertThat(WITH_EVERY_OPTION).map(CellKind::type).containsExactly(CellKind.Type.values());
        for (CellKind kind : WITH_EVERY_OPTION) {
            assertThat(CellOption.of(kind.type())).allMatch(KindOptions.of(kind)::has);
        }
    }

    @Test
    void gettersReturnTheValueThatWasSetLast() {
        assertThat(DOOR.withJamb('A').withJamb('B').jamb()).contains('B');
        assertThat(WALL.withFrames(1).withFrames(4096).frames()).hasValue(4096);
        assertThat(KEY.withScale(1).withScale(0.25).scale()).isEqualTo(0.25);
        assertThat(EXIT.withNext("a.cub").withNext("b=2.cub").next()).contains("b=2.cub");
    }

    @Test
    void theOptionsSurviveWritingAndReading() {
        // Nothing can stand on a teleporter, and a switch opens no locked door.
        List<CellKind> legend = new ArrayList<>(WITH_EVERY_OPTION);
        legend.add(CellKind.of('H', CellKind.Type.DOOR, "a.xpm"));
        legend.add(CellKind.of('g', CellKind.Type.FLOOR, "a.xpm"));
        Scene scene = SceneBuilder.ofRows(legend, "1111", "1Ng1", "1111").build();

        assertThat(Samples.TEXT.parse("a", Cub.write(scene)).orElseThrow().legend())
                .isEqualTo(legend);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "0.5, 0.5", "1e-4, 0.0001", "0.30000000000000004, 0.30000000000000004"})
    void aScaleIsKeptExactlyAndWrittenWithoutAnExponent(double scale, String text) {
        assertThat(SPRITE.withScale(scale)).hasToString("CELL t sprite scale=" + text + " a.xpm");
        assertThat(SPRITE.withScale(scale).scale()).isEqualTo(scale);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -0.5, 8.01, Double.NaN, Double.POSITIVE_INFINITY})
    void aScaleOutOfRangeIsRefused(double scale) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SPRITE.withScale(scale))
                .withMessageContaining("scale=");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 0, 4097})
    void aFrameCountOutOfRangeIsRefused(int frames) {
        assertThatIllegalArgumentException().isThrownBy(() -> WALL.withFrames(frames));
    }

    @ParameterizedTest
    @ValueSource(chars = {'1', 'N', '/', ' ', '\u00E9'})
    void aJambThatALegendCannotDefineIsRefused(char wall) {
        assertThatIllegalArgumentException().isThrownBy(() -> DOOR.withJamb(wall));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "my level.cub", "a\tb.cub", "a.cub\n"})
    void aNextLevelThatIsNotOneWordIsRefused(String path) {
        assertThatIllegalArgumentException().isThrownBy(() -> EXIT.withNext(path));
    }

    @Test
    void aNullNextLevelIsRefused() {
        assertThatNullPointerException().isThrownBy(() -> EXIT.withNext(null));
    }

    @Test
    void anOptionOfAnotherTypeIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> WALL.withScale(0.5));
        assertThatIllegalArgumentException().isThrownBy(() -> SPRITE.withJamb('B'));
        assertThatIllegalArgumentException().isThrownBy(() -> KEY.withNext("a.cub"));
    }
}
