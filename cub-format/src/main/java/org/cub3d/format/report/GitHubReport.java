package org.cub3d.format.report;

import org.cub3d.format.Diagnostic;
import org.cub3d.format.Position;
import org.cub3d.format.Result;
import org.cub3d.format.text.Printable;

/**
 * Formats diagnostics as GitHub Actions workflow commands, which GitHub shows as annotations on the file. A command
 * looks like {@code ::error file=a.cub,line=3,endLine=3,title=open-map::a.cub:3:1: the message}. GitHub keeps
 * only ten annotations of each kind, and logs only the message of the rest, so the message repeats the place.
 */
public final class GitHubReport {
    private GitHubReport() {}

    public static String of(Result result) {
        StringBuilder out = new StringBuilder();
        String name = Printable.escape(result.file());
        String file = "file=" + escapeProperty(name);
        for (Diagnostic diagnostic : result.diagnostics()) {
            String properties = file + "," + range(diagnostic) + ",title="
                    + diagnostic.rule().code();
            Position start = diagnostic.position().orElse(new Position(1, 1));
            String message = name + ":" + start.line() + ":" + start.column() + ": " + diagnostic.message() + "\nhelp: "
                    + diagnostic.help();
            out.append(command(diagnostic.severity().code(), properties, message));
        }
        if (result.omittedCount() > 0) {
            out.append(command("notice", file, name + ": " + result.omittedCount() + " more not shown"));
        }
        return out.toString();
    }

    private static String command(String name, String properties, String message) {
        return "::" + name + " " + properties + "::" + escapeMessage(message) + "\n";
    }

    private static String range(Diagnostic diagnostic) {
        Position start = diagnostic.position().orElse(new Position(1, 1));
        Position end = diagnostic.endPosition().orElse(start);
        String lines = "line=" + start.line() + ",endLine=" + end.line();
        // GitHub does not allow columns in an annotation that spans several lines.
        boolean hasColumns = diagnostic.position().isPresent() && start.line() == end.line();
        return hasColumns ? lines + ",col=" + start.column() + ",endColumn=" + end.column() : lines;
    }

    private static String escapeMessage(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String escapeProperty(String text) {
        return escapeMessage(text).replace(":", "%3A").replace(",", "%2C");
    }
}
