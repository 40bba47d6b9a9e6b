package org.cub3d.swing.cli;

import java.io.Console;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Detects whether the program is running in a terminal, and whether that terminal should be sent colours. */
final class Terminal {
    /** From this version, {@link System#console} may return a console even when there is no terminal. */
    private static final int FIRST_JDK_WITH_IS_TERMINAL = 22;

    private Terminal() {}

    /** Returns true if both standard input and standard output are a terminal. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean isAttached() {
        Console console = System.console();
        if (console == null) {
            return false;
        }
        if (Runtime.version().feature() < FIRST_JDK_WITH_IS_TERMINAL) {
            return true;
        }
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console); // JDK 17 lacks this method.
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    /** Returns true if standard output is a terminal. On Unix, this works even if standard input is redirected. */
    static boolean receivesStandardOutput() {
        try {
            return isAttached()
                    || Path.of("/dev/stdout").toRealPath().toString().matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return false;
        }
    }

    static boolean supportsColor() {
        return isAttached() && allowsColor(System.getenv());
    }

    /** Returns true if the environment variables permit colour. An empty NO_COLOR counts as unset (no-color.org). */
    static boolean allowsColor(Map<String, String> environment) {
        boolean isTurnedOff = !environment.getOrDefault("NO_COLOR", "").isEmpty()
                || "dumb".equals(environment.get("TERM"))
                || "0".equals(environment.get("CLICOLOR"));
        // The old Windows console would print the escape codes. Windows Terminal and Unix-like shells set a variable.
        boolean isOldWindowsConsole =
                File.separatorChar != '/' && !environment.containsKey("WT_SESSION") && !environment.containsKey("TERM");
        return !isTurnedOff && !isOldWindowsConsole;
    }
}
