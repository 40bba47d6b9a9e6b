package org.cub3d.tools.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.tools.process.FakeRuns.scanned;

import org.junit.jupiter.api.Test;

class OutputScannerTest {
    @Test
    void itKeepsTheFirstWordsAfterErrorWithoutTheirColours() {
        OutputScanner scanner = scanned("loading\r\033[1@\0337Error!\n\n\033[3\n\tbad\033[0m map\nbye\n");

        assertThat(scanner.firstLines()).containsExactly("loading", "Error!", " bad map", "bye");
        assertThat(scanner.messageAfterError()).hasValue("bad map");
    }

    @Test
    void itKeepsOnlyTheStartOfALongOutput() {
        OutputScanner scanner = scanned("a".repeat(9000) + "\nError" + "b".repeat(9000));

        assertThat(scanner.firstLines()).containsExactly("a".repeat(2000));
        assertThat(scanner.messageAfterError()).hasValue("b".repeat(2000));
    }

    @Test
    void anEscapeSequenceCanEndWithACharacterThatIsNotALetter() {
        assertThat(scanned("\033[1@Error\n").firstLines()).containsExactly("Error");
    }
}
