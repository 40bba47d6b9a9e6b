package org.cub3d.tools.tester;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.cub3d.tools.process.Answer;
import org.cub3d.tools.process.ProgramCommand;
import org.cub3d.tools.process.RunResult;

/** Suggests why a run stopped at its first case. The cause is usually in how it was run. */
public final class SetupHints {
    private static final Pattern TESTER_OPTION = Pattern.compile(" --(cwd|textures|leaks)\\b");
    private static final Pattern IMAGE_FORMAT_WORD = Pattern.compile("png|xpm42");
    private static final Pattern DISPLAY_WORD = Pattern.compile("display|glfw|mlx|window");

    private SetupHints() {}

    /** Returns the hints for a run whose first case failed, one on each line. */
    static String of(SuiteResult result) {
        if (result.neverExited()) {
            return "If the program is slow to start, give it longer with --timeout SECONDS."
                    + " If it never exits on a bad file, --timeout 1 runs every case anyway.";
        }
        RunResult run = result.results().get(0).run();
        return run.answer() == Answer.MEMORY_ERROR
                ? "Fix this memory error first, because it would fail nearly every case."
                : of(result.shellCommand(), run.output());
    }

    /** Returns the hints for a program that printed some output and did not accept a plain valid map. */
    public static String of(String shellCommand, List<String> output) {
        String printed = String.join("\n", output).toLowerCase(Locale.ROOT);
        boolean mentionsImageFormat = IMAGE_FORMAT_WORD.matcher(printed).find();
        boolean mentionsDisplay = DISPLAY_WORD.matcher(printed).find();

        if (printed.contains("asan runtime")) {
            return "Valgrind cannot run a program that was built with -fsanitize=address. Use only one of the two.";
        }
        if (printed.contains("valgrind: ") || printed.contains("fatal: can't open suppressions")) {
            return "Valgrind did not start. Correct its options, or leave it out and use --leaks.";
        }
        List<String> hints = new ArrayList<>();
        if (TESTER_OPTION.matcher(shellCommand).find()) {
            hints.add("Put the tester's options before the program's name. Anything after it goes to the program.");
        }
        if (!mentionsImageFormat && (mentionsDisplay || !ProgramCommand.isOnPath("Xvfb"))) {
            hints.add(
                    "The program may have no display for its window. Install Xvfb, which the tester then starts by itself.");
        }
        hints.add("The program may need another texture format. For MLX42, add --textures png or --textures xpm42.");
        hints.add("The program may load files of its own. Add --cwd DIR to run it in the folder that has them.");
        return String.join("\n", hints);
    }
}
