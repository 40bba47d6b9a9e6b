package org.cub3d.raycast.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.world.Kinds;
import org.cub3d.raycast.world.WorldState;
import org.junit.jupiter.api.Test;

/** A sheet is as large as its texture, so none may be made twice. */
class MaterialsTest {
    private final Scene scene = SceneBuilder.ofRows(
                    List.of(
                            CellKind.of('a', CellKind.Type.SPRITE, "a.xpm"),
                            CellKind.of('A', CellKind.Type.WALL, "a.xpm")),
                    "1111A",
                    "1N2a1",
                    "11111")
            .build();
    private final Kinds kinds = new WorldState(scene).tiles.kinds;
    private final Materials materials = new Materials(Look.PLAIN);

    /** The sheets of two walls and two sprites, once the first of each has one texture and the second another. */
    private List<Object> bind(Texture first, Texture second) {
        Textures textures = Textures.builtIn(scene).with('A', second).with('a', second);
        for (Surface surface : Surface.values()) {
            textures = textures.with(surface, first);
        }
        materials.bind(kinds, textures);
        return List.of(
                materials.wall(kinds.of('1'), 0),
                materials.wall(kinds.of('A'), 0),
                materials.sprite('2'),
                materials.sprite('a'));
    }

    @Test
    void kindsWithOneTextureShareASheet() {
        Texture both = Texture.ofColor(1);

        assertThat(Set.copyOf(bind(both, both))).hasSize(2);
    }

    @Test
    void aTextureThatStaysKeepsItsSheetAndANewOneTakesTheSheetThatIsLeft() {
        Texture stays = Texture.ofColor(1);
        List<Object> before = bind(stays, Texture.ofColor(2));

        assertThat(bind(Texture.ofColor(3), stays))
                .containsExactly(before.get(1), before.get(0), before.get(3), before.get(2));
    }

    @Test
    void theGroundIsFilledAgainOnlyIfOneOfItsTexturesIsAnother() {
        Textures textures = Textures.builtIn(scene);
        materials.bind(kinds, textures);
        materials.floor.pairs[0] = 0;

        materials.bind(kinds, textures);
        assertThat(materials.floor.pairs[0]).isZero();
        materials.bind(kinds, textures.with(Surface.CEILING, Texture.ofColor(7)));
        assertThat(MirroredPixels.upper(materials.floor.pairs[0])).isEqualTo(0xFF000007);
        materials.bind(kinds, textures.with(Surface.FLOOR, Texture.ofColor(9)));
        assertThat(MirroredPixels.lower(materials.floor.pairs[0])).isEqualTo(0xFF000009);
    }

    @Test
    void aTexelOfExactlyAPixelIsNotTooSmall() {
        Materials mipmapped = new Materials(Look.GAME);
        mipmapped.bind(kinds, Textures.builtIn(scene).with('a', Texture.of(8, 8, new int[64])));

        assertThat(DoubleStream.of(0.125, 0.126)
                        .map(cells -> mipmapped.sprite('a').sizedFor(cells).width))
                .containsExactly(8.0, 4.0);
    }
}
