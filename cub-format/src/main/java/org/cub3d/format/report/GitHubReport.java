package org.cub3d.format.report;

import org.cub3d.format.Diagnostic;
import org.cub3d.format.Position;
import org.cub3d.format.Result;
import org.cub3d.format.text.Printable;

/** Workflow commands, which GitHub Actions turns into annotations. */
public final class GitHubReport {
    private GitHubReport() {}

    public static String of(Result result) {
        StringBuilder out = new StringBuilder();
        String file = "file=" + property(Printable.escape(result.file()));
        for (Diagnostic diagnostic : result.diagnostics()) {
            out.append("::").append(diagnostic.severity().code()).append(' ').append(file);
            Position start = diagnostic.position().orElse(new Position(1, 1));
            Position end = diagnostic.endPosition().orElse(start);
            out.append(",line=").append(start.line()).append(",endLine=").append(end.line());
            // An annotation of several lines may have no columns.
            if (diagnostic.position().isPresent() && start.line() == end.line()) {
                out.append(",col=").append(start.column()).append(",endColumn=").append(end.column());
            }
            out.append(",title=")
                    .append(diagnostic.rule().code())
                    .append("::")
                    .append(data(diagnostic.message() + "\nhelp: " + diagnostic.help()))
                    .append('\n');
        }
        if (result.omittedCount() > 0) {
            out.append("::notice ")
                    .append(file)
                    .append("::")
                    .append(result.omittedCount())
                    .append(" more not shown\n");
        }
        return out.toString();
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text).replace(":", "%3A").replace(",", "%2C");
    }
}
