package org.cub3d.tools.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The two libraries that the school allows. */
public enum GraphicsLibrary {
    MINILIBX,
    MLX42,
    NONE;

    private static final Set<String> HEADERS = Set.of("mlx.h", "mlx_int.h", "MLX42.h", "MLX42_Int.h");

    /** A folder that has both files of a pair is a copy of a library, whatever it is called. */
    private static final Map<String, String> TELLTALE_FILES = Map.of(
            "mlx_new_image.c", "mlx.h",
            "mlx_new_image.m", "mlx.h",
            "mlx_image.swift", "mlx.h",
            "src/mlx_images.c", "include/MLX42/MLX42_Int.h");

    /** Recognises a library by the names in an executable, whose bytes are given as characters. */
    public static GraphicsLibrary linkedInto(String executable) {
        if (executable.contains("glfwInit")) {
            return MLX42;
        }
        return executable.contains("mlx_init") || executable.contains("MinilibX") ? MINILIBX : NONE;
    }

    public static boolean isCopyOfOne(Path folder) {
        return TELLTALE_FILES.entrySet().stream()
                .anyMatch(pair ->
                        Files.exists(folder.resolve(pair.getKey())) && Files.exists(folder.resolve(pair.getValue())));
    }

    /**
     * Returns true for a file or a folder that is part of a library or of CMake's output, and so is not the student's
     * work.
     */
    public static boolean owns(Path path) {
        return HEADERS.contains(String.valueOf(path.getFileName()))
                || Stream.iterate(path, Objects::nonNull, Path::getParent)
                        .anyMatch(each -> isCopyOfOne(each) || each.endsWith("CMakeFiles") || each.endsWith("_deps"));
    }
}
