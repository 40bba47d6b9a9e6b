package org.cub3d.bench.workload;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.cub3d.format.Cub;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Camera;

/** The map halls.cub, and a walk through it. It has rooms, corridors and pillars, in 32x32 cells. */
public final class Halls {
    private Halls() {}

    public static Scene scene() {
        return Cub.reader().textOnly().parse("halls.cub", resource("halls.cub")).orElseThrow();
    }

    /** Returns the poses of a walk through the halls, each close to the one before. */
    public static Poses walk() {
        // After a line of headings, each line of the file is x, y and the camera's heading.
        return new Poses(resource("poses.tsv")
                .lines()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(pose -> Camera.at(
                        Double.parseDouble(pose[0]), Double.parseDouble(pose[1]), Double.parseDouble(pose[2])))
                .toArray(Camera[]::new));
    }

    private static String resource(String name) {
        try (InputStream in = Objects.requireNonNull(Halls.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
