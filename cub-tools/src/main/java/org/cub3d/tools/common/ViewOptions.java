package org.cub3d.tools.common;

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

/** The options that describe the first-person view, which playing and {@code render} share. */
public final class ViewOptions {
    private static final Size DEFAULT_SIZE = new Size(1280, 720);

    /**
     * The limit for a map's R line. Test maps for the 2020 subject ask for huge sizes, and expect them to be capped.
     */
    private static final Size MAX_SIZE_FROM_MAP = new Size(3840, 2160);

    @Option(
            names = "--size",
            paramLabel = "WxH",
            converter = Converters.ToSize.class,
            description = "The size in pixels. The default is the map's R line, or 1280x720 if it has none.")
    @Nullable
    Size size;

    @Option(
            names = "--fov",
            paramLabel = "DEGREES",
            description = "The horizontal field of view, from 1 to 179. By default it grows with the aspect ratio.")
    @Nullable
    Double fieldOfView;

    @Option(
            names = "--swap-faces",
            description = "Swap opposite wall textures, so that NO is seen when looking south, as in some programs.")
    boolean swapFaces;

    @Option(
            names = "--pose",
            paramLabel = "X,Y,HEADING",
            converter = Converters.ToPose.class,
            description = "Where to stand. " + Pose.HELP + " The default is the spawn point.")
    @Nullable
    public Pose pose;

    @Option(
            names = "--pitch",
            paramLabel = "PIXELS",
            description = "Move the horizon down by this much, or up if it is negative. The limit is half the height.")
    int pitch;

    @Option(
            names = "--shade",
            negatable = true,
            description = "Darken the east and west walls. By default this is on when playing and off for render.")
    @Nullable
    Boolean shade;

    @Option(
            names = "--mipmaps",
            negatable = true,
            description = "Smooth distant textures. By default this is on when playing and off for render.")
    @Nullable
    Boolean mipmaps;

    /** Returns the given defaults, changed by whichever of --shade and --mipmaps the user set. */
    public Look look(Look defaults) {
        return defaults.withShading(shade == null ? defaults.hasShading() : shade)
                .withMipmaps(mipmaps == null ? defaults.hasMipmaps() : mipmaps);
    }

    public Size size(Scene scene) {
        if (size != null) {
            return size;
        }
        Size preferred = scene.preferredSize().orElse(DEFAULT_SIZE);
        return new Size(
                Math.min(preferred.width(), MAX_SIZE_FROM_MAP.width()),
                Math.min(preferred.height(), MAX_SIZE_FROM_MAP.height()));
    }

    /** Checks the options before the map is read, so that a usage error is reported ahead of an invalid map. */
    public void requireValid(CommandLine command) {
        applyTo(Camera.at(0, 0, 0), size != null ? size : MAX_SIZE_FROM_MAP, command);
    }

    /** Sets the pitch and the field of view of a camera that will draw an image of the given size. */
    public void applyTo(Camera camera, Size image, CommandLine command) {
        if (Math.abs((long) pitch) > image.height() / 2) {
            throw new ParameterException(
                    command,
                    "--pitch must be within half the image's height, which is " + image.height() / 2 + " pixels.");
        }
        camera.pitch((double) pitch / image.height());
        try {
            if (fieldOfView != null) {
                camera.fieldOfView(fieldOfView);
            }
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command, "Invalid value for option '--fov': " + e.getMessage(), e);
        }
    }

    public Textures textures(Result map) {
        return swapFaces ? map.textures().withFacesSwapped() : map.textures();
    }
}
