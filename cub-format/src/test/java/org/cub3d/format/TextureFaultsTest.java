package org.cub3d.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;
import static org.cub3d.format.Samples.decode;
import static org.cub3d.format.Samples.faults;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Images that other decoders take, and XPM files that MiniLibX does not. */
class TextureFaultsTest {
    private static Result read(Dialect dialect, String name, byte[] image) {
        return Cub.reader()
                .dialect(dialect)
                .resolver(path -> new ByteArrayInputStream(image))
                .parse("a", (HEADER + MAP).replace("wall.xpm", name));
    }

    private static byte[] xpm(String color) {
        return ("\"1 1 2 1\", \". " + color + "\", \"x c #123456789ABC\", \".\"").getBytes(UTF_8);
    }

    @ParameterizedTest
    @CsvSource({
        "c #FFFF88880000,false",
        "c #F80,false",
        "g #808080,false",
        "m white,false",
        "c None s bg,false",
        "c red m white,false",
        "c aqua,false",
        "c #None,false",
        "c dark slate blue,false",
        "c Snow 1,false",
        "c #FF8800,true",
        "c   #ff8800 m white,true",
        "s bg c None,true",
        "c RED,true",
        "c light sky blue,true",
        "c DarkRed,true",
        "c black m white,true",
        "c #000,true"
    })
    void pedanticPassesOnlyWhatMinilibxReadsRightly(String color, boolean loads) {
        assertThat(faults(read(Dialect.PEDANTIC, "a.xpm", xpm(color))))
                .isEqualTo(loads ? List.of() : List.of("minilibx-xpm 1:4"));
        assertThat(read(Dialect.MANDATORY, "a.xpm", xpm(color)).isValid()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"1 1 1 1\"\"\u00E9 c red\"\"\u00E9\"",
                "\"1 1 2 5\"\"a1234 c red\"\"b1234 c blue\"\"b1234\"",
                "\"1 1 2 3\"\"abc c red\"\"abc c blue\"\"abc\"",
                "! XPM2\n! note\n1 1 1 1\n! c red\n!\n"
            })
    void norCanItReadEveryKeyOrVersion(String file) {
        assertThat(faults(read(Dialect.PEDANTIC, "a.xpm", file.getBytes(ISO_8859_1))))
                .containsExactly("minilibx-xpm 1:4");
    }

    @Test
    void pedanticWantsOneFolderToStartFrom(@TempDir Path root) throws IOException {
        Path map = Samples.exampleFolder(root).resolve("a.cub");
        CubReader pedantic = Cub.reader().dialect(Dialect.PEDANTIC);
        String fromHere = "../maps/textures/brick/north.xpm";
        assertThat(pedantic.read(Samples.write(map, (HEADER + MAP).replace("wall.xpm", fromHere)))
                        .isValid())
                .isTrue();
        assertThat(pedantic.read(Samples.write(map, (HEADER + MAP).replace("SO wall.xpm", "SO " + fromHere)))
                        .toString())
                .contains("error[texture-folder]", "two different folders");
    }

    @ParameterizedTest
    @CsvSource({"MediumForestGreen,32814B", "MediumGoldenRod,D1C166", "aqua,00FFFF", "silver,C0C0C0", "crimson,DC143C"})
    void laterColourNames(String name, String rgb) throws IOException {
        assertThat(decode(xpm("c " + name))).isEqualTo(Texture.ofColor(Integer.parseInt(rgb, 16)));
    }

    @Test
    void theShortHexOfMlx42sConverter() throws IOException {
        assertThat(decode("!XPM42\n1 1 1 1 c\n. #BFFFFF\n.\n")).isEqualTo(Texture.ofColor(0x00BFFF));
        assertThatIOException().isThrownBy(() -> decode("!XPM42\n1 1 1 1 c\n. #0000FF\n.\n"));
    }

    /** A PNG of two pixels in one row. Chunks are a name and hex digits. */
    private static byte[] png(int depth, int colorType, String row, String... chunks) throws IOException {
        ByteArrayOutputStream deflated = new ByteArrayOutputStream();
        try (DeflaterOutputStream zip = new DeflaterOutputStream(deflated)) {
            zip.write(HexFormat.of().parseHex("00" + row));
        }
        List<String> all = new ArrayList<>(List.of(chunks));
        all.add(0, String.format(Locale.ROOT, "IHDR0000000200000001%02x%02x000000", depth, colorType));
        all.addAll(List.of("IDAT" + HexFormat.of().formatHex(deflated.toByteArray()), "IEND"));
        ByteBuffer file = ByteBuffer.allocate(1000).putLong(0x89504E470D0A1A0AL);
        for (String chunk : all) {
            byte[] body = HexFormat.of()
                    .parseHex(HexFormat.of().formatHex(chunk.substring(0, 4).getBytes(UTF_8)) + chunk.substring(4));
            CRC32 crc = new CRC32();
            crc.update(body);
            file.putInt(body.length - 4).put(body).putInt((int) crc.getValue());
        }
        return Arrays.copyOf(file.array(), file.position());
    }

    private static List<Integer> texels(byte[] file) throws IOException {
        Texture texture = decode(file);
        return List.of(texture.texel(0, 0), texture.texel(1, 0));
    }

    @Test
    void pngChunksThatLibpngPassesOver() throws IOException {
        assertThat(texels(png(8, 3, "0001", "PLTEff000000ff00", "bKGD09", "tEXt")))
                .containsExactly(0xFFFF0000, 0xFF00FF00);
        assertThat(texels(png(8, 3, "0001", "PLTEff000000ff00", "tRNS000000"))).containsExactly(0xFFFF0000, 0xFF00FF00);
        assertThat(texels(png(8, 3, "0001", "PLTEff000000ff00", "tRNS80ff"))).containsExactly(0x80FF0000, 0xFF00FF00);
        assertThat(texels(png(8, 2, "010203040506", "tRNS000100020003"))).containsExactly(0, 0xFF040506);
        assertThat(texels(png(8, 0, "0102", "tRNS0002"))).containsExactly(0xFF010101, 0);
    }

    @ParameterizedTest
    @CsvSource({"1, 80, 0000, FFFFFFFF", "2, 60, 0002, FF555555", "4, 37, 0007, FF333333"})
    void greyOfUnderEightBitsKeepsItsTransparency(int depth, String row, String key, String first) throws IOException {
        assertThat(texels(png(depth, 0, row, "tRNS" + key))).containsExactly(Integer.parseUnsignedInt(first, 16), 0);
    }

    @ParameterizedTest
    @CsvSource({"7C00, 03E0, 001F, 8000, FC00, 7FFF, FFFF0000", "0F00, 00F0, 000F, F000, 8123, 0FFF, 88112233"})
    void aBmpOf16BitsKeepsItsAlpha(
            String red, String green, String blue, String alpha, String first, String second, String argb)
            throws IOException {
        ByteBuffer file = ByteBuffer.allocate(78)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("BM".getBytes(UTF_8))
                .putInt(78)
                .putInt(0)
                .putInt(70)
                .putInt(56)
                .putInt(2)
                .putInt(2)
                .putShort((short) 1)
                .putShort((short) 16)
                .putInt(3)
                .position(54);
        Stream.of(red, green, blue, alpha).forEach(mask -> file.putInt(Integer.parseInt(mask, 16)));
        file.putInt(-1).putInt(Integer.parseUnsignedInt(second + first, 16));
        assertThat(texels(file.array())).containsExactly(Integer.parseUnsignedInt(argb, 16), 0);
        assertThatIOException()
                .isThrownBy(() -> decode(Arrays.copyOf(file.array(), 77)))
                .withMessageContaining("cut short");
    }

    @Test
    void aBmpNeedNotKnowItsOwnSize() throws IOException {
        byte[] file = Samples.encode(new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB), "bmp");
        Arrays.fill(file, 2, 6, (byte) 0);
        Arrays.fill(file, 34, 38, (byte) 0);
        assertThat(texels(file)).containsOnly(0xFF000000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"JPEG", "GIF"})
    void anotherFormatIsNamedAndLenientReadsIt(String format) throws IOException {
        byte[] file = Samples.encode(new BufferedImage(3, 2, BufferedImage.TYPE_INT_RGB), format);
        assertThat(read(Dialect.BONUS, "a.xpm", file).diagnostics())
                .singleElement()
                .matches(d -> d.message().endsWith("is really " + format));
        assertThat(read(Dialect.LENIENT, "a.jpg", file)
                        .textures()
                        .get(Surface.NORTH)
                        .width())
                .isEqualTo(3);
        assertThat(read(Dialect.BONUS, "a.png", "RIFF....WEBPVP8 ".getBytes(UTF_8))
                        .toString())
                .contains("it is a WebP image");
    }

    @Test
    void aResolverThatThrowsGivesADiagnostic() {
        Result result = Cub.reader()
                .resolver(path -> {
                    throw new IllegalStateException("zip is closed");
                })
                .parse("a", HEADER + MAP);
        assertThat(result.diagnostics())
                .singleElement()
                .matches(d -> d.rule() == Rule.TEXTURE_MISSING && d.message().contains("zip is closed"));
    }

    @Test
    void aBuiltInTextureIsAnExtensionEvenUnopened() {
        assertThat(Samples.parse(Dialect.BONUS, (HEADER + MAP).replace("wall.xpm", "built-in/north.xpm"))
                        .strictestDialect())
                .contains(Dialect.BONUS);
    }

    @Test
    void texelsWithNoAlphaAtAllAreOpaque() {
        assertThat(Texture.of(2, 1, new int[] {0, 0x102030}))
                .isEqualTo(Texture.of(2, 1, new int[] {0xFF000000, 0xFF102030}));
        assertThat(Texture.of(2, 1, new int[2]).texel(0, 0)).isZero();
    }
}
