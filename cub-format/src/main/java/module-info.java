/** Reads, validates and writes {@code .cub} scenes. Start at {@link org.cub3d.format.Cub}. */
module org.cub3d.format {
    requires static org.jspecify;
    // For ImageIO, which is loaded only when a PNG or BMP texture is met.
    requires java.desktop;

    exports org.cub3d.format;
}
