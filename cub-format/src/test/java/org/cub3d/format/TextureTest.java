package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.cub3d.format.Samples.decode;
import static org.cub3d.format.Samples.encode;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.cub3d.format.image.ImageFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextureTest {
    private static final int WHITE = 0xFFFFFFFF;

    @ParameterizedTest
    @CsvSource({
        "png, " + BufferedImage.TYPE_INT_RGB,
        "png, " + BufferedImage.TYPE_BYTE_INDEXED,
        "bmp, " + BufferedImage.TYPE_INT_RGB
    })
    void readsPngAndBmpTheRightWayUp(String format, int type) throws IOException {
        int[] argb = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFF336699, 0xFF000000, 0xFFFFFFFF};
        BufferedImage image = new BufferedImage(3, 2, type);
        image.setRGB(0, 0, 3, 2, argb, 0, 3);

        assertThat(decode(encode(image, format))).isEqualTo(Texture.of(3, 2, argb));
    }

    @ParameterizedTest
    @CsvSource({BufferedImage.TYPE_BYTE_GRAY + ", 0x40", BufferedImage.TYPE_USHORT_GRAY + ", 0x4000"})
    void grayIsNotBrightened(int type, int sample) throws IOException {
        BufferedImage image = new BufferedImage(1, 1, type);
        image.getRaster().setSample(0, 0, 0, sample);

        assertThat(decode(encode(image, "png")).texel(0, 0)).isEqualTo(0xFF404040);
    }

    @Test
    void keepsAlphaAndStoresTransparentTexelsAsZero() throws IOException {
        BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0x80102030);
        image.setRGB(1, 0, 0x00FFFFFF);
        Texture texture = decode(encode(image, "png"));

        assertThat(List.of(texture.texel(0, 0), texture.texel(1, 0))).containsExactly(0x80102030, 0);
        assertThat(Texture.of(1, 1, new int[] {0x00FFFFFF}).texel(0, 0)).isZero();
    }

    /** Byte 30 of a BMP is its compression, where 5 means PNG. Byte 17 of a PNG is a high byte of its width. */
    @ParameterizedTest
    @CsvSource({"bmp, 30, 5, wrapped in a BMP", "png, 17, 1, limit is 4096"})
    void refusesABadHeaderBeforeDecoding(String format, int offset, byte value, String message) throws IOException {
        byte[] file = encode(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB), format);
        file[offset] = value;

        assertThatIOException().isThrownBy(() -> decode(file)).withMessageContaining(message);
    }

    @Test
    void refusesAPngThatIsCutShort() {
        assertThatIOException()
                .isThrownBy(() -> decode(Arrays.copyOf(Samples.blackPng(), 42)))
                .withMessageContaining("damaged");
    }

    @ParameterizedTest
    @CsvSource({"4, 4, 1", "8, 4, 1", "12, 4, 3", "13, 4, 1", "4, 12, 1", "4096, 1, 4096"})
    void anAnimationIsARowOfThreeOrMoreSquares(int width, int height, int frames) {
        assertThat(Texture.of(width, height, new int[width * height]).frameCount())
                .isEqualTo(frames);
    }

    @Test
    void copiesItsArray() {
        int[] argb = {WHITE, WHITE};
        Texture texture = Texture.of(2, 1, argb);
        argb[0] = 0;

        assertThat(texture.texel(0, 0)).isEqualTo(WHITE);
    }

    @Test
    void isEqualOnlyWithTheSameShapeAndTexels() {
        assertThat(Texture.of(2, 1, new int[] {WHITE, WHITE}))
                .isEqualTo(Texture.of(2, 1, new int[] {WHITE, WHITE}))
                .isNotEqualTo(Texture.of(2, 1, new int[] {0, WHITE}))
                .isNotEqualTo(Texture.of(1, 2, new int[] {WHITE, WHITE}));
    }

    @Test
    void checksSizesAndCoordinates() {
        int[] argb = new int[4];
        Texture texture = Texture.of(2, 2, argb);

        assertThatIndexOutOfBoundsException().isThrownBy(() -> texture.texel(2, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Texture.of(2, 1, argb));
        assertThatIllegalArgumentException().isThrownBy(() -> Texture.of(0, 1, new int[0]));
        assertThatIllegalArgumentException().isThrownBy(() -> Texture.of(4097, 1, new int[4097]));
    }

    @Test
    void everySurfaceHasADifferentBuiltInTexture() {
        Textures textures = Textures.builtIn(
                Samples.parse(Dialect.BONUS, Samples.HEADER + Samples.MAP).orElseThrow());

        assertThat(Surface.values()).extracting(textures::get).doesNotHaveDuplicates();
        assertThat(textures.get(Surface.FLOOR)).isEqualTo(Texture.ofColor(0x5A5046));
        assertThat(textures.get(Surface.CEILING)).isEqualTo(Texture.ofColor(0x1E285A));
        assertThat(textures.get(Surface.SPRITE).texel(0, 0)).isZero();
        assertThat(textures.get(Surface.SPRITE).texel(32, 52) >>> 24).isEqualTo(0xFF);
    }

    @Test
    void swappingFacesExchangesOppositeWalls() {
        Textures textures =
                Textures.builtIn(SceneBuilder.ofRows("111", "1N1", "111").build());
        Textures swapped = textures.withFacesSwapped();

        assertThat(swapped.get(Surface.NORTH)).isEqualTo(textures.get(Surface.SOUTH));
        assertThat(swapped.get(Surface.SOUTH)).isEqualTo(textures.get(Surface.NORTH));
        assertThat(swapped.get(Surface.WEST)).isEqualTo(textures.get(Surface.EAST));
        assertThat(swapped.get(Surface.EAST)).isEqualTo(textures.get(Surface.WEST));
    }

    @Test
    void toStringAndHashCodeDependOnTheSize() {
        Texture wide = Texture.of(3, 2, new int[6]);

        assertThat(wide).hasToString("Texture[3x2]").hasSameHashCodeAs(Texture.of(3, 2, new int[6]));
        assertThat(wide.height()).isEqualTo(2);
        assertThat(wide.hashCode()).isNotEqualTo(Texture.of(2, 3, new int[6]).hashCode());
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "bmp"})
    void theAreaIsReadFromTheHeader(String format) throws IOException {
        byte[] file = encode(new BufferedImage(3, 5, BufferedImage.TYPE_INT_RGB), format);

        assertThat(ImageFormat.bySignature(file).orElseThrow().pixelCount(file)).isEqualTo(15);
        assertThat(ImageFormat.XPM.pixelCount("\"3 5 1 1\"".getBytes(UTF_8))).isEqualTo(15);
        assertThat(ImageFormat.XPM42.pixelCount("!XPM42\n3 5 1 1 c".getBytes(UTF_8)))
                .isEqualTo(15);
        assertThatIOException().isThrownBy(() -> ImageFormat.XPM.pixelCount("\"4097 1 1 1\"".getBytes(UTF_8)));
    }

    /**
     * The limit is eight textures of 4096x4096. These files have a header but no pixels, so within the limit they are
     * reported as corrupt.
     */
    @ParameterizedTest
    @CsvSource({"4096 2048, TEXTURE_CORRUPT", "4096 2049, TOO_LARGE"})
    void theLimitOnALevelsTotalTextureSizeIsExact(String lastSize, Rule rule, @TempDir Path folder) throws IOException {
        StringBuilder legend = new StringBuilder();
        for (char symbol = 'a'; symbol <= 'h'; symbol++) {
            Samples.write(folder.resolve(symbol + ".xpm"), "\"" + (symbol == 'h' ? lastSize : "4096 4096") + " 1 1\"");
            legend.append("CELL " + symbol + " wall " + symbol + ".xpm\n");
        }
        Samples.write(folder.resolve("wall.xpm"), "\"4096 2048 1 1\"");
        Path map = Samples.write(folder.resolve("a.cub"), Samples.HEADER + legend + "abc\ndNe\nfgh\n");

        assertThat(Cub.read(map).diagnostics()).extracting(Diagnostic::rule).containsOnly(rule);
    }
}
