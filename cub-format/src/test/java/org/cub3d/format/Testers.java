package org.cub3d.format;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Short ways to run the tester. */
final class Testers {
    private Testers() {}

    /** A shell script, which has the case in $1. */
    static ParserTester script(String script) {
        return scriptWithNoTimeout(script).timeout(Duration.ofSeconds(30));
    }

    static ParserTester scriptWithNoTimeout(String script) {
        return ParserTester.of(List.of("sh", "-c", script, "parser"));
    }

    static TestReport tidied(TestReport report) throws IOException {
        if (report.folder().isPresent()) {
            try (Stream<Path> files = Files.walk(report.folder().get())) {
                files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
        return report;
    }
}
