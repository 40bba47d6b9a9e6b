package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each message, range, fix and recovery to what is recorded in {@code src/test/snapshots}. */
class SnapshotTest {
    @ParameterizedTest
    @ValueSource(strings = {"header", "colours", "legend", "lines", "rows", "characters", "openings"})
    void eachFileGetsTheRecordedAnswer(String topic) throws IOException {
        String name = topic + ".txt";
        List<String> blocks = Files.readAllLines(Snapshot.file(name)).stream()
                .filter(line -> !line.startsWith("  "))
                .map(line -> line + "\n" + (line.isEmpty() || line.startsWith("#") ? "" : Snapshot.answer(line)))
                .toList();
        String recorded =
                new String(Snapshot.recorded(name, String.join("", blocks).getBytes(UTF_8)), UTF_8);

        assertThat(blocks).hasSizeGreaterThan(10).containsExactly(recorded.split("(?<=\n)(?!  )"));
    }
}
