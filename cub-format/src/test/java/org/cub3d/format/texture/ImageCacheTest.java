package org.cub3d.format.texture;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.image.Pixels;
import org.junit.jupiter.api.Test;

class ImageCacheTest {
    private static byte[] blank(int side) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(side, side, BufferedImage.TYPE_BYTE_BINARY), "png", file);
        return file.toByteArray();
    }

    private static Pixels decode(byte[] file) throws IOException {
        return ImageCache.decode(ImageFormat.PNG, file.clone());
    }

    @Test
    void anImageIsDecodedOnceUntilTheCacheFills() throws IOException {
        // Two of these do not fit together, so the second empties the cache.
        decode(blank(2050));
        decode(blank(2051));
        Pixels small = decode(blank(3));
        decode(blank(4));

        assertThat(decode(blank(3))).isSameAs(small);
        decode(blank(2052));
        assertThat(decode(blank(3))).isNotSameAs(small);
    }
}
