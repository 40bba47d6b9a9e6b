/**
 * A headless raycasting engine for {@code .cub} scenes. Start with {@link org.cub3d.raycast.World}, which simulates a
 * scene, and {@link org.cub3d.raycast.Renderer}, which draws it.
 *
 * @since 0.1.0
 */
module org.cub3d.raycast {
    requires jdk.management;
    requires static org.jspecify;
    requires transitive org.cub3d.format;

    exports org.cub3d.raycast;
}
