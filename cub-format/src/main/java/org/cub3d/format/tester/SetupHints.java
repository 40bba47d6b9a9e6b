package org.cub3d.format.tester;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Suggests why a program did not accept even the plain valid map. The cause is usually in how it was run. */
final class SetupHints {
    private static final Pattern TESTER_OPTION = Pattern.compile(" --(cwd|textures)\\b");
    private static final Pattern IMAGE_FORMAT_WORD = Pattern.compile("png|xpm42");
    private static final Pattern DISPLAY_WORD = Pattern.compile("display|glfw|mlx_init");

    private SetupHints() {}

    /** Returns the hints for a run whose first case failed, one on each line. */
    static String of(SuiteResult result) {
        boolean isDisplayMissing = System.getProperty("os.name").equals("Linux")
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty();
        return of(result.shellCommand(), result.results().get(0).run().output(), isDisplayMissing);
    }

    static String of(String shellCommand, List<String> output, boolean isDisplayMissing) {
        String printed = String.join("\n", output).toLowerCase(Locale.ROOT);
        boolean mentionsImageFormat = IMAGE_FORMAT_WORD.matcher(printed).find();
        boolean mentionsDisplay = DISPLAY_WORD.matcher(printed).find();

        List<String> hints = new ArrayList<>();
        if (TESTER_OPTION.matcher(shellCommand).find()) {
            hints.add(
                    "Put the options of cub3D test before the program's name. Anything after it goes to the program.");
        }
        if (!mentionsImageFormat && (isDisplayMissing || mentionsDisplay)) {
            hints.add("The program may have no display for its window. Run: xvfb-run -a cub3D test ...");
        }
        hints.add("The program may need another texture format. For MLX42, add --textures png or --textures xpm42.");
        hints.add("The program may load files of its own. Add --cwd DIR to run it in the folder that has them.");
        return String.join("\n", hints);
    }
}
