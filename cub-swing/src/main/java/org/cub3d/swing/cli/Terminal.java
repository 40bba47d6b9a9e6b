package org.cub3d.swing.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.Report;

/** What the output can take. */
final class Terminal {
    private Terminal() {}

    /** From JDK 22 there may be a console with no terminal behind it, and a new method tells. */
    @SuppressWarnings("SystemConsoleNull")
    static boolean isPresent() {
        java.io.Console console = System.console();
        try {
            return console != null
                    && (Runtime.version().feature() < 22
                            || (Boolean) java.io.Console.class
                                    .getMethod("isTerminal")
                                    .invoke(console));
        } catch (ReflectiveOperationException e) {
            return false;
        }
    }

    static boolean hasColor() {
        return isPresent() && allowsColor(System.getenv());
    }

    /** As no-color.org has it, an empty NO_COLOR asks for nothing. */
    static boolean allowsColor(Map<String, String> environment) {
        return environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"))
                && !"0".equals(environment.get("CLICOLOR"))
                && (File.separatorChar == '/'
                        || environment.containsKey("WT_SESSION")
                        || environment.containsKey("TERM"));
    }

    /** Keeps line breaks and tabs, and spells out every other invisible character. */
    static String escapeLines(String text) {
        return Pattern.compile("[^\n\t]+")
                .matcher(text)
                .replaceAll(part -> Matcher.quoteReplacement(Report.escape(part.group())));
    }

    /** Java sees no console if only stdin is redirected, but where there is a /dev, that tells. */
    static boolean showsOutput() {
        try {
            return isPresent() || Path.of("/dev/stdout").toRealPath().toString().matches("/dev/(pts/|tty).*");
        } catch (IOException e) {
            return false;
        }
    }
}
