package org.cub3d.swing.release;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Dialect;
import org.cub3d.format.Direction;
import org.cub3d.format.Rule;
import org.cub3d.format.Severity;
import org.cub3d.format.Surface;
import org.cub3d.raycast.Event;
import org.cub3d.swing.cli.Cli;
import org.cub3d.swing.view.Control;
import org.junit.jupiter.api.Test;

/**
 * Every released signature, enum constant and option still exists. Unlike {@code .ci/api-diff}, this needs no git
 * history.
 */
class ReleasedApiTest {
    private static final Pattern OPTION_IN_HELP =
            Pattern.compile("(?m)^ {2,6}(-\\w, --[\\w-]+|--?(?:\\[no-])?\\w[\\w-]*)");

    @Test
    void nothingIsTakenAway() throws IOException, ClassNotFoundException {
        List<String> api = new ArrayList<>();
        describePackage("cub-format", "org.cub3d.format", api);
        describePackage("cub-raycast", "org.cub3d.raycast", api);
        describePackage("cub-swing", "org.cub3d.swing.view", api);
        // Callers switch over these, so they may not even grow.
        api.add(Arrays.toString(Cell.values()));
        api.add(Arrays.toString(Surface.values()));
        Recording.assertStillProduced("api.txt", api);
    }

    @Test
    @SuppressWarnings("EnumOrdinal") // Callers may have stored the ordinals.
    void enumsGrowOnlyAtTheEnd() throws IOException {
        Recording.assertStillProduced(
                "ordinals.txt",
                Stream.<Enum<?>[]>of(
                                Rule.values(),
                                Dialect.values(),
                                Severity.values(),
                                Direction.values(),
                                CellKind.Type.values(),
                                Event.Type.values(),
                                Control.values())
                        .flatMap(Stream::of)
                        .map(constant -> constant.getDeclaringClass().getName() + " " + constant.ordinal() + " "
                                + constant.name())
                        .toList());
    }

    @Test
    void everyCommandKeepsItsOptions() throws IOException {
        List<String> options = new ArrayList<>();
        for (String command : List.of("", "check", "fix", "explain", "overview", "render", "test")) {
            StringWriter help = new StringWriter();
            Cli.run((command + " --help").strip().split(" "), new PrintWriter(help), new PrintWriter(help));
            OPTION_IN_HELP
                    .matcher(help.toString())
                    .results()
                    .flatMap(match -> Stream.of(match.group(1).split(", ")))
                    .forEach(option -> options.add(("cub3D " + command).strip() + " " + option));
        }
        Recording.assertStillProduced("options.txt", options);
    }

    private static void describePackage(String module, String name, List<String> api)
            throws IOException, ClassNotFoundException {
        try (Stream<Path> sources = Files.list(Path.of("..", module, "src/main/java", name.replace('.', '/')))) {
            for (Path source : sources.sorted().toList()) {
                String file = source.getFileName().toString();
                if (file.matches("\\w+\\.java")) {
                    describe(Class.forName(name + "." + file.replace(".java", "")), api);
                }
            }
        }
    }

    private static void describe(Class<?> type, List<String> api) {
        if (!Modifier.isPublic(type.getModifiers())) {
            return;
        }
        api.add(type.toGenericString());
        if (type.getSuperclass() != null && type.getSuperclass() != Object.class) {
            api.add(type.getName() + " extends " + type.getSuperclass().getName());
        }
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
