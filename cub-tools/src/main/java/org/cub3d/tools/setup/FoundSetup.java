package org.cub3d.tools.setup;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.cub3d.tools.process.ProgramCommand;
import org.cub3d.tools.source.GraphicsLibrary;
import org.cub3d.tools.suite.Setup;

/**
 * The outcome of a search for a program's needs.
 *
 * @param setup what worked, or the best guess if nothing did
 * @param notes what was found, as one sentence each
 * @param advice what the user could still try, if nothing worked
 */
public record FoundSetup(Setup setup, GraphicsLibrary library, List<String> notes, String advice) {
    private static final Pattern TESTER_OPTION = Pattern.compile(" --(cwd|textures|leaks)\\b");
    private static final Pattern DISPLAY_WORD = Pattern.compile("display|glfw|mlx|window");

    public boolean isAccepted() {
        return advice.isEmpty();
    }

    /** Returns the hints for a program that did not accept a plain valid map, one on each line. */
    public String hints(String shellCommand, List<String> output) {
        String printed = String.join("\n", output).toLowerCase(Locale.ROOT);
        if (printed.contains("asan runtime")) {
            return "Valgrind cannot run a program that was built with -fsanitize=address. Use only one of the two.";
        }
        if (printed.contains("dwarf") || printed.contains("debuginfo reader")) {
            return "This Valgrind cannot read clang's debugging information. Build with -gdwarf-4 in place of -g.";
        }
        if (printed.contains("valgrind: ") || printed.contains("fatal: can't open suppressions")) {
            return "Valgrind did not start. Its reason is above.";
        }
        if (TESTER_OPTION.matcher(shellCommand).find()) {
            return "Put the tester's options before the program's name. Anything after it goes to the program.";
        }
        if (!ProgramCommand.isOnPath("Xvfb")
                && (library != GraphicsLibrary.NONE
                        || DISPLAY_WORD.matcher(printed).find())) {
            return "The program may have no display for its window. Install Xvfb, which the tester then starts by itself.";
        }
        boolean mayLackOpenGl = library == GraphicsLibrary.MLX42 && printed.matches("(?s).*(window|glx|opengl).*");
        return mayLackOpenGl ? "MLX42 needs OpenGL. Debian and Ubuntu have it in libgl1-mesa-dri.\n" + advice : advice;
    }
}
