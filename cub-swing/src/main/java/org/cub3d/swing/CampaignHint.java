package org.cub3d.swing;

import static java.util.Objects.requireNonNull;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.CodeSource;
import org.cub3d.tools.output.ShellQuoting;
import org.jspecify.annotations.Nullable;

/** Writes the command that starts the campaign, as it would be typed in the working directory. */
final class CampaignHint {
    private static final String FIRST_LEVEL = "maps/campaign/1-gatehouse.cub";

    private CampaignHint() {}

    static String sentence() {
        Path jar = locationOfCode();
        for (Path root = jar; root != null; root = root.getParent()) {
            if (Files.isRegularFile(root.resolve(FIRST_LEVEL))) {
                return "To start the campaign, run: " + program(root, requireNonNull(jar)) + " "
                        + asTyped(root.resolve(FIRST_LEVEL));
            }
        }
        return "The campaign is in the project's folder. There, run: ./cub3D " + FIRST_LEVEL;
    }

    private static String program(Path root, Path jar) {
        Path launcher = Path.of(
                System.getProperty("jpackage.app-path", root.resolve("cub3D").toString()));
        if (!Files.isExecutable(launcher)) {
            return "java -jar " + asTyped(jar);
        }
        return launcher.equals(Path.of("cub3D").toAbsolutePath()) ? "./cub3D" : asTyped(launcher);
    }

    private static String asTyped(Path path) {
        Path here = Path.of("").toAbsolutePath();
        return ShellQuoting.quote((path.startsWith(here) ? here.relativize(path) : path).toString());
    }

    private static @Nullable Path locationOfCode() {
        CodeSource source = CampaignHint.class.getProtectionDomain().getCodeSource();
        try {
            return source == null ? null : Path.of(source.getLocation().toURI());
        } catch (URISyntaxException e) {
            return null;
        }
    }
}
