package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneBuilderTest {
    /** The last row starts one cell short, so this also checks that setting a cell extends a row. */
    private static SceneBuilder smallRoom() {
        return SceneBuilder.ofRows("1111", "1N01", "111").cell(3, 2, Cell.WALL).wallTextures("w.xpm");
    }

    @Test
    void writesCanonicalText() {
        Scene scene = SceneBuilder.solid(6, 3)
                .cell(2, 1, Cell.DOOR)
                .cell(3, 1, Cell.SPRITE)
                .cell(5, 0, Cell.VOID)
                .spawn(4, 1, Direction.EAST)
                .spawn(1, 1, Direction.WEST)
                .wallTextures("w.xpm")
                .texture(Surface.EAST, "my east.png")
                .texture(Surface.DOOR, "d.xpm")
                .texture(Surface.SPRITE, "s.xpm")
                .texture(Surface.FLOOR, "f.xpm")
                .floorColor(0xFF0102FF)
                .texture(Surface.CEILING, "c.xpm")
                .preferredSize(new Size(4, 3))
                .build();

        assertThat(Cub.write(scene)).isEqualTo("""
                R 4 3
                NO w.xpm
                SO w.xpm
                WE w.xpm
                EA my east.png
                DO d.xpm
                S s.xpm

                F 1,2,255
                C c.xpm

                11111
                1WD201
                111111
                """);
        assertThat(SceneBuilder.from(scene).build()).isEqualTo(scene).hasSameHashCodeAs(scene);
        assertThat(SceneBuilder.from(scene).ceilingColor(0x102030).build())
                .matches(changed ->
                        changed.texturePath(Surface.CEILING).isEmpty() && changed.ceilingColor() == 0x102030);
    }

    @Test
    void aSceneWithNoTexturesIsWrittenAsAFileThatLoads() {
        Scene scene = SceneBuilder.ofRows("111111", "1ED201", "111111").build();
        Result result = Cub.reader().parse("a", Cub.write(scene));

        assertThat(result.diagnostics()).isEmpty();
        assertThat(result.scene()).contains(scene);
        assertThat(result.textures())
                .isEqualTo(Textures.builtIn(scene))
                .isNotEqualTo(result.textures().withFacesSwapped());
    }

    @Test
    void returnsItsSizeAndCellsBeforeBuilding() {
        SceneBuilder builder = SceneBuilder.ofRows("1D2", "N");

        assertThat(new int[] {builder.width(), builder.height()}).containsExactly(3, 2);
        assertThat(new Cell[] {builder.cell(0, 0), builder.cell(1, 0), builder.cell(2, 0), builder.cell(0, 1)})
                .containsExactly(Cell.WALL, Cell.DOOR, Cell.SPRITE, Cell.FLOOR);
        assertThat(new Cell[] {builder.cell(1, 1), builder.cell(0, 2), builder.cell(-1, 0), builder.cell(0, -1)})
                .containsOnly(Cell.VOID);
    }

    @Test
    void scenesThatDifferInAnyPartAreNotEqual() {
        assertThat(smallRoom().build())
                .isNotEqualTo(smallRoom().floorColor(1).build())
                .isNotEqualTo(smallRoom().spawn(1, 1, Direction.SOUTH).build())
                .isNotEqualTo(smallRoom().cell(2, 1, Cell.WALL).build())
                .hasToString("Scene[4x3, Spawn[x=1, y=1, facing=NORTH]]");
    }

    @Test
    void everythingOutsideIsVoid() {
        Scene scene = smallRoom().build();

        assertThat(new Cell[] {
                    scene.cell(-9, 0), scene.cell(0, -9), scene.cell(4, 1), scene.cell(99, 1), scene.cell(0, 99)
                })
                .containsOnly(Cell.VOID);
    }

    @Test
    void buildAppliesTheSameRulesAsReadingAFile() {
        assertThatThrownBy(() -> smallRoom().cell(3, 1, Cell.FLOOR).build())
                .hasMessageStartingWith("scene:2:4: error[open-map]");
        assertThatThrownBy(() -> smallRoom().cell(1, 1, Cell.FLOOR).build()).hasMessageContaining("missing-player");
        assertThatThrownBy(() -> SceneBuilder.ofRows().build()).hasMessageContaining("missing-map");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " f.xpm", "f.xpm\nC x.xpm", "f\r.xpm", "1,2,3", "floor", "1"})
    void refusesAPathThatWouldNotReadBack(String path) {
        assertThatIllegalArgumentException().isThrownBy(() -> smallRoom().texture(Surface.FLOOR, path));
    }

    @Test
    void refusesWhatCannotBeWrittenInAFile() {
        assertThatIllegalArgumentException().isThrownBy(() -> SceneBuilder.ofRows("R 5 5", "111", "1N1", "111"));
        assertThatIllegalArgumentException().isThrownBy(() -> SceneBuilder.solid(0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> SceneBuilder.solid(6000, 6000));
        assertThatIllegalArgumentException().isThrownBy(() -> new Size(1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> new Spawn(-1, 0, Direction.EAST));
        assertThatIllegalStateException()
                .isThrownBy(() -> SceneBuilder.ofRows(" ", "111", "1N1", "111").build());
        assertThatIndexOutOfBoundsException().isThrownBy(() -> smallRoom().cell(4, 0, Cell.WALL));
    }

    @Test
    void aSolidMapMustFitInAFileOf32MiB() {
        assertThatCode(() -> SceneBuilder.solid(1, 1)).doesNotThrowAnyException();
        assertThatCode(() -> SceneBuilder.solid((32 << 20) - 1, 1)).doesNotThrowAnyException();
        assertThatIllegalArgumentException().isThrownBy(() -> SceneBuilder.solid(32 << 20, 1));
    }

    @Test
    void rowsMayUseALegendAndANewSpawnReplacesTheOld() {
        List<CellKind> legend = List.of(CellKind.of('b', CellKind.Type.WALL, "1,2,3"));
        Scene scene = SceneBuilder.ofRows(legend, "bbbb", "bN0b", "bbbb")
                .spawn(2, 1, Direction.WEST)
                .build();

        assertThat(Samples.rowsOf(scene)).isEqualTo("bbbb/b0Wb/bbbb");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SceneBuilder.ofRows("1b1"))
                .withMessage("'1b1' is not a map row");
    }

    @Test
    void valuesHaveHashCodesThatDependOnTheirContent() {
        IntFunction<List<Object>> values = red -> {
            CellKind kind = CellKind.of('b', CellKind.Type.WALL, red + ",0,0");
            Scene scene = SceneBuilder.ofRows(List.of(kind), "bbb", "bNb", "bbb")
                    .floorColor(red << 16)
                    .build();
            Result invalid = Samples.parse(Dialect.BONUS, "\n".repeat(red) + "?\n" + Samples.HEADER + Samples.MAP);
            return List.of(
                    kind, scene, Textures.builtIn(scene), invalid.diagnostics().get(0));
        };

        assertThat(values.apply(1))
                .zipSatisfy(
                        values.apply(1),
                        (one, same) -> assertThat(one).isEqualTo(same).hasSameHashCodeAs(same));
        assertThat(values.apply(1))
                .zipSatisfy(values.apply(2), (one, other) -> assertThat(one).doesNotHaveSameHashCodeAs(other));
    }

    @Test
    void aSecondPlayerIsAnErrorAtItsPosition() {
        assertThatThrownBy(() -> SceneBuilder.ofRows("1111", "1NS1", "1111").build())
                .hasMessageContaining("2:3: error[duplicate-player]");
    }
}
