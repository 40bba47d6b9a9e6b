package org.cub3d.raycast.paint.texture;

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
import org.cub3d.raycast.paint.pixel.PixelPair;
import org.cub3d.raycast.world.Kinds;
import org.cub3d.raycast.world.WorldState;
import org.junit.jupiter.api.Test;

/** A prepared texture takes as much memory and time as a copy of the texture, so none may be prepared twice. */
class TextureTableTest {
    private final Scene scene = SceneBuilder.ofRows(
                    List.of(
                            CellKind.of('a', CellKind.Type.SPRITE, "a.xpm"),
                            CellKind.of('A', CellKind.Type.WALL, "a.xpm")),
                    "1111A",
                    "1N2a1",
                    "11111")
            .build();
    private final Kinds kinds = new WorldState(scene).tiles.kinds;
    private final TextureTable table = new TextureTable(Look.PLAIN, false);

    /** Gives one texture to 1 and 2, and another to A and a. Returns the prepared textures of 1, A, 2 and a. */
    private List<Object> prepare(Texture first, Texture second) {
        Textures textures = Textures.builtIn(scene).with('A', second).with('a', second);
        for (Surface surface : Surface.values()) {
            textures = textures.with(surface, first);
        }
        table.update(kinds, textures);
        return List.of(
                table.wall(kinds.of('1'), 0), table.wall(kinds.of('A'), 0), table.sprite('2'), table.sprite('a'));
    }

    @Test
    void kindsWithTheSameTextureShareOnePreparedCopy() {
        Texture both = Texture.ofColor(1);

        assertThat(Set.copyOf(prepare(both, both))).hasSize(2);
    }

    @Test
    void aTextureThatStaysKeepsItsCopyAndANewOneReusesTheUnusedCopy() {
        Texture stays = Texture.ofColor(1);
        List<Object> before = prepare(stays, Texture.ofColor(2));

        assertThat(prepare(Texture.ofColor(3), stays))
                .containsExactly(before.get(1), before.get(0), before.get(3), before.get(2));
    }

    @Test
    void theGroundIsPreparedAgainOnlyIfOneOfItsTexturesChanges() {
        Textures textures = Textures.builtIn(scene);
        table.update(kinds, textures);
        table.ground().floor().pairs()[0] = 0;

        table.update(kinds, textures);
        assertThat(table.ground().floor().pairs()[0]).isZero();
        table.update(kinds, textures.with(Surface.CEILING, Texture.ofColor(7)));
        assertThat(PixelPair.upper(table.ground().floor().pairs()[0])).isEqualTo(0xFF000007);
        table.update(kinds, textures.with(Surface.FLOOR, Texture.ofColor(9)));
        assertThat(PixelPair.lower(table.ground().floor().pairs()[0])).isEqualTo(0xFF000009);
    }

    @Test
    void aSmallerMipmapIsUsedOnlyOnceTexelsAreSmallerThanPixels() {
        TextureTable mipmapped = new TextureTable(Look.GAME, false);
        mipmapped.update(kinds, Textures.builtIn(scene).with('a', Texture.of(8, 8, new int[64])));

        assertThat(DoubleStream.of(0.125, 0.126)
                        .map(cells -> mipmapped.sprite('a').mipmapFor(cells).width()))
                .containsExactly(8.0, 4.0);
    }
}
