package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Holds the decoders against real images. Each row of the table is: path, width, height, CRC-32 of the ARGB bytes. */
@EnabledIfSystemProperty(named = "cub3d.checksums", matches = ".+", disabledReason = "no table of checksums is given")
class TextureChecksumTest {
    @Test
    void everyListedImageDecodesToItsChecksum() throws IOException {
        Path table = Path.of(System.getProperty("cub3d.checksums"));
        List<String> rows = Files.readAllLines(table);

        assertThat(rows.subList(1, rows.size())).isNotEmpty().allSatisfy(row -> {
            String path = row.substring(0, row.indexOf('\t'));
            assertThat(path + describe(Samples.decode(Files.readAllBytes(table.resolveSibling(path)))))
                    .isEqualTo(row);
        });
    }

    private static String describe(Texture texture) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * texture.width() * texture.height());
        for (int i = 0; bytes.hasRemaining(); i++) {
            bytes.putInt(texture.texel(i % texture.width(), i / texture.width()));
        }
        CRC32 crc = new CRC32();
        crc.update(bytes.array());
        return String.format(Locale.ROOT, "\t%d\t%d\t%08x", texture.width(), texture.height(), crc.getValue());
    }
}
