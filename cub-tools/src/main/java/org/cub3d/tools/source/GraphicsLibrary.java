package org.cub3d.tools.source;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The two libraries that the school allows. */
public enum GraphicsLibrary {
    MINILIBX,
    MLX42,
    NONE;

    private static final Set<String> HEADERS = Set.of("mlx.h", "mlx_int.h", "MLX42.h", "MLX42_Int.h");

    /** A folder that has one of these is a copy of a library, whatever it is called. */
    private static final List<String> TELLTALE_FILES =
            List.of("mlx_new_image.c", "mlx_new_image.m", "mlx_image.swift", "src/mlx_images.c", "CMakeCache.txt");

    /** Recognises a library by the names in an executable, whose bytes are given as characters. */
    public static GraphicsLibrary linkedInto(String executable) {
        if (executable.contains("glfwInit")) {
            return MLX42;
        }
        return executable.contains("mlx_init") || executable.contains("MinilibX") ? MINILIBX : NONE;
    }

    public static boolean isCopyOfOne(Path folder) {
        return TELLTALE_FILES.stream().anyMatch(name -> Files.exists(folder.resolve(name)));
    }

    /** Returns true for a file or a folder that is part of a library, and so is not the student's work. */
    public static boolean owns(Path path) {
        return HEADERS.contains(String.valueOf(path.getFileName()))
                || Stream.iterate(path, Objects::nonNull, Path::getParent).anyMatch(GraphicsLibrary::isCopyOfOne);
    }
}
