package org.cub3d.swing.cli;

import org.cub3d.format.Result;
import org.cub3d.format.Scene;
import org.cub3d.format.Size;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Look;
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

    @Option(
            names = "--pose",
            paramLabel = "X,Y,HEADING",
            converter = Converters.ToPose.class,
            description = Pose.HELP + " The default is the spawn.")
    @Nullable
    Pose pose;

    @Option(
            names = "--pitch",
            paramLabel = "PIXELS",
            description = "Moves the horizon down, by up to half the height; or up, if negative.")
    int pitch;

    @Option(
            names = "--shade",
            negatable = true,
            description = "Darken east and west faces. On in play, and off in render.")
    @Nullable
    Boolean shade;

    @Option(names = "--mipmaps", negatable = true, description = "Smooth far textures. On in play, and off in render.")
    @Nullable
    Boolean mipmaps;

    Look look(Look usual) {
        return usual.withShading(shade == null ? usual.hasShading() : shade)
                .withMipmaps(mipmaps == null ? usual.hasMipmaps() : mipmaps);
    }

    Size size(Scene scene) {
        if (size != null) {
            return size;
        }
        Size preferred = scene.preferredSize().orElse(DEFAULT_SIZE);
        return new Size(
                Math.min(preferred.width(), LARGEST_PREFERRED.width()),
                Math.min(preferred.height(), LARGEST_PREFERRED.height()));
    }

    /** So that bad usage is told before a bad map. */
    void requireValid(CommandLine command) {
        aim(Camera.at(0, 0, 0), size != null ? size : LARGEST_PREFERRED, command);
    }

    /** Gives a camera the chosen lens and pitch. */
    Camera aim(Camera camera, Size picture, CommandLine command) {
        if (Math.abs((long) pitch) > picture.height() / 2) {
            throw new ParameterException(
                    command,
                    "--pitch must be within half the picture's height, which is " + picture.height() / 2 + " pixels.");
        }
        camera.pitch((double) pitch / picture.height());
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
