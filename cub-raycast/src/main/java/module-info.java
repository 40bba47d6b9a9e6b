/** A headless raycasting engine for {@code .cub} scenes. Start at {@link org.cub3d.raycast.World}. */
module org.cub3d.raycast {
    requires static org.jspecify;
    requires transitive org.cub3d.format;

    exports org.cub3d.raycast;
}
