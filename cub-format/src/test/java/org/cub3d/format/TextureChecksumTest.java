package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compares our decoders with independent ones. A table lists images, each with its width, its height and the CRC-32 of
 * its ARGB bytes as another program decodes them. The table in this repository comes from ImageMagick: see
 * {@code make.sh} beside it. To check a second table too, run with {@code -Dcub3d.checksums=TABLE}.
 */
class TextureChecksumTest {
    private static final String OWN_TABLE = "src/test/resources/images/checksums.tsv";

    static Stream<Path> tables() {
        return Stream.of(OWN_TABLE, System.getProperty("cub3d.checksums", ""))
                .filter(table -> !table.isEmpty())
                .map(Path::of);
    }

    @ParameterizedTest
    @MethodSource("tables")
    void everyListedImageDecodesToItsChecksum(Path table) throws IOException {
        List<String> rows = Files.readAllLines(table).stream().skip(1).toList();

        assertThat(rows).isNotEmpty().allSatisfy(row -> {
            String path = row.substring(0, row.indexOf('\t'));
            Texture texture = Samples.decode(Files.readAllBytes(table.resolveSibling(path)));

            assertThat(path + "\t" + texture.width() + "\t" + texture.height() + "\t" + checksumOf(texture))
                    .isEqualTo(row);
        });
    }

    private static String checksumOf(Texture texture) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * texture.width() * texture.height());
        for (int y = 0; y < texture.height(); y++) {
            for (int x = 0; x < texture.width(); x++) {
                bytes.putInt(texture.texel(x, y));
            }
        }
        CRC32 crc = new CRC32();
        crc.update(bytes.array());
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }
}
