package org.cub3d.raycast.draw;

import org.cub3d.format.Surface;
import org.cub3d.format.Textures;
import org.cub3d.raycast.grid.Tiles;

/** What all bands share: the map, and the textures in the forms that the painters want. */
record Stage(Tiles tiles, WallAtlas walls, GroundAtlas ground, Cutout sprite) {
    static Stage of(Tiles tiles, Textures textures) {
        GroundAtlas ground = new GroundAtlas(textures);
        return new Stage(
                tiles, new WallAtlas(textures, ground.colors()), ground, new Cutout(textures.get(Surface.SPRITE)));
    }
}
