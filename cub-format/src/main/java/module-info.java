/**
 * Reads, validates, fixes and writes {@code .cub} scenes. Start at {@link org.cub3d.format.Cub}.
 *
 * @since 0.1.0
 */
module org.cub3d.format {
    requires static org.jspecify;
    // ImageIO decodes PNG, BMP, JPEG and GIF textures, and Java 2D draws the overview picture.
    // Reading a map that has only XPM or XPM42 textures loads neither.
    requires java.desktop;

    exports org.cub3d.format;
}
