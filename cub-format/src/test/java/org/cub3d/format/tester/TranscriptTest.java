package org.cub3d.format.tester;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import org.junit.jupiter.api.Test;

class TranscriptTest {
    private static Transcript of(String output) {
        Transcript transcript = new Transcript(new ByteArrayInputStream(output.getBytes(UTF_8)));
        transcript.run();
        return transcript;
    }

    @Test
    void itKeepsTheFirstWordsAfterErrorWithoutTheirColours() {
        Transcript transcript = of("loading\r\033[1@\0337Error!\n\n\033[3\n\tbad\033[0m map\nbye\n");

        assertThat(transcript.lines()).containsExactly("loading", "Error!", " bad map", "bye");
        assertThat(transcript.complaint()).hasValue("bad map");
    }

    @Test
    void itKeepsLittleOfAFlood() {
        Transcript transcript = of("a".repeat(9000) + "\nError" + "b".repeat(9000));

        assertThat(transcript.lines()).containsExactly("a".repeat(2000));
        assertThat(transcript.complaint()).hasValue("b".repeat(2000));
    }

    @Test
    void aSequenceEndsAtItsFinalCharacterEvenIfThatIsNoLetter() {
        assertThat(of("\033[1@Error\n").lines()).containsExactly("Error");
    }
}
