package org.cub3d.swing.cli;

import org.cub3d.format.Result;
import org.cub3d.format.Scene;
import org.cub3d.format.Size;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The options that playing and rendering share. */
final class ViewOptions {
    private static final Size DEFAULT_SIZE = new Size(1280, 720);
    /** Maps of 2020 ask for absurd sizes on purpose, to see them capped. */
    private static final Size LARGEST_PREFERRED = new Size(3840, 2160);

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Converters.ToSize.class,
            description = "In pixels. The default is the map's R line, or 1280x720.")
    @Nullable
    Size size;

    @Option(
            names = "--fov",
            paramLabel = "DEGREES",
            description = "The horizontal angle of view, from 1 to 179. By default a wider picture shows more.")
    @Nullable
    Double fieldOfView;

    @Option(names = "--swap-faces", description = "Show NO when looking south, and so on, as some parsers do.")
    boolean swapFaces;

    Size size(Scene scene) {
        if (size != null) {
            return size;
        }
        Size preferred = scene.preferredSize().orElse(DEFAULT_SIZE);
        return new Size(
                Math.min(preferred.width(), LARGEST_PREFERRED.width()),
                Math.min(preferred.height(), LARGEST_PREFERRED.height()));
    }

    /** A camera with the chosen lens, still to be placed. */
    Camera camera(CommandLine command) {
        Camera camera = Camera.at(0, 0, 0);
        try {
            return fieldOfView == null ? camera : camera.fieldOfView(fieldOfView);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command, "Invalid value for option '--fov': " + e.getMessage(), e);
        }
    }

    Textures textures(Result map) {
        return swapFaces ? map.textures().withFacesSwapped() : map.textures();
    }
}
