package org.cub3d.tools.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests who is blamed for a leak or an error, given the libraries on its stack. */
class TraceReaderTest {
    private static boolean isBlamed(Stream<String> lines) {
        TraceReader reader = new TraceReader(new Symbols());
        lines.forEach(reader::accept);
        return reader.report().isPresent();
    }

    @ParameterizedTest
    @CsvSource({
        "8 bytes in loss record 1, vgpreload.so cub3D, true",
        "8 bytes in loss record 1, vgpreload.so libc.so.6 cub3D, true",
        "8 bytes in loss record 1, vgpreload.so libmlx.so cub3D, true",
        "8 bytes in loss record 1, vgpreload.so cub3D libglfw.so.3 cub3D, true",
        "8 bytes in loss record 1, vgpreload.so libc.so.6 libX11.so.6 cub3D, false",
        "8 bytes in loss record 1, vgpreload.so ld-linux.so.2 libc.so.6 libglfw.so.3 cub3D, false",
        "8 bytes in loss record 1, vgpreload.so unloaded cub3D, false",
        "Invalid read of size 8, libX11.so.6 cub3D, true",
        "Invalid read of size 8, cub3D libglfw.so.3 cub3D, true",
        "Invalid read of size 8, ld-linux.so.2 libc.so.6 libglfw.so.3 cub3D, false",
        "Conditional jump, libLLVM-15.so.1 swrast_dri.so cub3D, false",
        "Syscall param writev(vector[0]), libc.so.6 libxcb.so.1 cub3D, false"
    })
    void valgrindsReportCountsOnlyIfTheProgramCouldAvoidIt(String heading, String objects, boolean isProgramsFault) {
        Stream<String> calls = Stream.of(objects.split(" ", -1))
                .map(object -> "   by 0x1: " + (object.equals("unloaded") ? "???" : "f (in /lib/" + object + ")"));

        assertThat(isBlamed(Stream.of(Stream.of(TraceReader.BEGIN, heading), calls, Stream.of(TraceReader.END))
                        .flatMap(lines -> lines)
                        .map(line -> "==1== " + line)))
                .isEqualTo(isProgramsFault);
    }

    @ParameterizedTest
    @CsvSource({
        "/a/cub3D+0x1, true",
        "/lib/libc.so.6+0x1, false",
        "/lib/libLLVM.so+0x1, false",
        "<unknown module>, false",
        "<null>+0x0, false"
    })
    void aSanitizersLeakCountsOnlyIfTheProgramAllocatedIt(String caller, boolean isProgramsFault) {
        assertThat(isBlamed(Stream.of(
                        "Direct leak of 8 byte(s) in 1 object(s) allocated from:",
                        "    #0 0x7f (/lib/libasan.so.8+0x1)",
                        "    #1 0x7f (" + caller + ")",
                        "    #2 0x7f (/a/cub3D+0x2)")))
                .isEqualTo(isProgramsFault);
    }
}
