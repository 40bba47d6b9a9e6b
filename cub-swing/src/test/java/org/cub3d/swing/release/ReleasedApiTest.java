package org.cub3d.swing.release;

import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.Surface;
import org.junit.jupiter.api.Test;

/** Every released signature is still there. Unlike {@code .ci/api-diff}, this needs no git history. */
class ReleasedApiTest {
    @Test
    void nothingIsTakenAway() throws IOException, ClassNotFoundException {
        List<String> api = new ArrayList<>();
        for (String library : List.of("format", "raycast")) {
            try (Stream<Path> sources =
                    Files.list(Path.of("../cub-" + library + "/src/main/java/org/cub3d/" + library))) {
                for (String name : sources.map(file -> file.getFileName().toString())
                        .sorted()
                        .toList()) {
                    if (name.matches("\\w+\\.java")) {
                        describe(Class.forName("org.cub3d." + library + "." + name.replace(".java", "")), api);
                    }
                }
            }
        }
        // Callers switch over these, so they may not even grow.
        api.add(Arrays.toString(Cell.values()));
        api.add(Arrays.toString(Surface.values()));
        Recording.assertSame("api.txt", api);
    }

    private static void describe(Class<?> type, List<String> api) {
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        api.add(type.toGenericString());
        Stream.of(type.getInterfaces()).forEach(parent -> api.add(type.getName() + " is " + parent.getName()));
        Stream.<Member[]>of(type.getDeclaredFields(), type.getDeclaredConstructors(), type.getDeclaredMethods())
                .flatMap(Stream::of)
                .filter(member -> Modifier.isPublic(member.getModifiers()))
                .map(member -> member instanceof Method method ? method.toGenericString() : member.toString())
                .sorted()
                .forEach(api::add);
        if (type.isInterface()) {
            api.add(type.getName() + " demands "
                    + Stream.of(type.getMethods())
                            .filter(method -> Modifier.isAbstract(method.getModifiers()))
                            .count());
        }
        Stream.of(type.getDeclaredClasses()).forEach(nested -> describe(nested, api));
    }
}
