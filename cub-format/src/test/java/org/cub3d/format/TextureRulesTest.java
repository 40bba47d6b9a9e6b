package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;
import static org.cub3d.format.Samples.decode;
import static org.cub3d.format.Samples.rulesAndPositions;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cub3d.format.io.Resolvers;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Images that other decoders take, and XPM files that MiniLibX does not. */
class TextureRulesTest {
    private static Result read(Dialect dialect, String name, byte[] image) {
        return Cub.reader()
                .dialect(dialect)
                .resolver(path -> new ByteArrayInputStream(image))
                .parse("a", (HEADER + MAP).replace("wall.xpm", name));
    }

    private static byte[] xpm(String color) {
        return ("\"1 1 2 1\", \". " + color + "\", \"x c #123456789ABC\", \".\"").getBytes(UTF_8);
    }

    @Test
    void onlyPedanticRefusesWhatMinilibxMisreads() {
        byte[] secondVersion = "! XPM2\n! note\n1 1 1 1\n! c red\n!\n".getBytes(UTF_8);

        assertThat(rulesAndPositions(read(Dialect.PEDANTIC, "a.xpm", xpm("c #F80"))))
                .containsExactly("minilibx-xpm 1:4");
        assertThat(rulesAndPositions(read(Dialect.PEDANTIC, "a.xpm", secondVersion)))
                .containsExactly("minilibx-xpm 1:4");
        assertThat(rulesAndPositions(read(Dialect.PEDANTIC, "a.xpm", xpm("c #FF8800"))))
                .isEmpty();
        assertThat(rulesAndPositions(read(Dialect.MANDATORY, "a.xpm", xpm("c #F80"))))
                .isEmpty();
    }

    @Test
    void pedanticRequiresAllPathsToWorkFromOneFolder(@TempDir Path root) throws IOException {
        Path map = Samples.exampleFolder(root).resolve("a.cub");
        CubReader pedantic = Cub.reader().dialect(Dialect.PEDANTIC).resolverByFolder(TextureResolver::searching);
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
    void newerColorNamesAreRead(String name, String rgb) throws IOException {
        assertThat(decode(xpm("c " + name))).isEqualTo(Texture.ofColor(Integer.parseInt(rgb, 16)));
    }

    @Test
    void theShortHexColorsOfMlx42sConverterAreRead() throws IOException {
        assertThat(decode("!XPM42\n1 1 1 1 c\n. #BFFFFF\n.\n")).isEqualTo(Texture.ofColor(0x00BFFF));
        assertThatIOException().isThrownBy(() -> decode("!XPM42\n1 1 1 1 c\n. #0000FF\n.\n"));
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

    @Test
    void aTextureThatIsFoundOnlyAboveTheMapIsNamedAndExtensionsDoNotCount(@TempDir Path root) throws IOException {
        Path map = Samples.exampleFolder(root).resolve("a.cub");
        CubReader strict = Cub.reader().deny(Rule.TEXTURE_FOLDER);

        assertThat(rulesAndPositions(strict.read(Samples.write(map, HEADER.replace("WE wall", "WE above") + MAP))))
                .containsExactly("texture-folder 3:4");
        assertThat(rulesAndPositions(strict.read(Samples.write(map, HEADER + "DO above.xpm\n" + MAP))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"jpg, convert the JPEG image to XPM or PNG", "png, 'convert the image, or rename it to end in .png'"})
    void theHelpNamesTheFormatOfAnImageWithAnUnknownExtension(String format, String help) throws IOException {
        byte[] image = Samples.encode(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), format);

        assertThat(read(Dialect.BONUS, "a.img", image).diagnostics())
                .extracting(Diagnostic::help)
                .containsOnly(help);
    }

    @ParameterizedTest
    @CsvSource({
        "a.img, cut, texture-extension",
        "a.img, huge, texture-extension",
        "a.xpm, cut, texture-corrupt",
        "a.xpm, huge, too-large"
    })
    void aWrongExtensionIsReportedBeforeBadContent(String name, String problem, String rule) {
        String image = problem.equals("cut") ? Samples.CUT_XPM : Samples.HUGE_XPM;

        assertThat(rulesAndPositions(read(Dialect.BONUS, name, image.getBytes(UTF_8))))
                .containsExactly(rule + " 1:4");
    }

    @ParameterizedTest
    @CsvSource({"Wall.xpm, '''wall.xpm'' is used', wall.xpm", "Cut.xpm, a built-in texture is used, built-in/north.xpm"
    })
    void recoverySaysWhichTextureStandsIn(String typed, String said, String used, @TempDir Path root)
            throws IOException {
        Path map = Samples.write(
                Samples.exampleFolder(root).resolve("a.cub"), HEADER.replace("NO wall.xpm", "NO " + typed) + MAP);

        Result result = Cub.reader().dialect(Dialect.LENIENT).read(map);

        assertThat(result.diagnostics().get(0).message()).endsWith(said);
        assertThat(Cub.write(result.orElseThrow())).startsWith("NO " + used + "\n");
    }

    @Test
    void aRealFileTakesPrecedenceOverABuiltInTexture() {
        Result result = read(Dialect.BONUS, "built-in/north.xpm", Samples.RED_XPM.getBytes(UTF_8));

        assertThat(result.textures().get(Surface.NORTH)).isEqualTo(Texture.ofColor(0xFF0000));
    }

    @ParameterizedTest
    @CsvSource({"2, true", "3, false"})
    void framesMustDivideTheWidth(int frames, boolean isValid) throws IOException {
        byte[] image = Samples.blackPng();
        String level =
                "CELL B wall frames=" + frames + " a.png\n" + HEADER.replace("wall.xpm", "a.png") + "1B1\n1N1\n111\n";

        assertThat(Cub.reader()
                        .resolver(path -> new ByteArrayInputStream(image))
                        .parse("a", level)
                        .isValid())
                .isEqualTo(isValid);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 7, 8, 9, 12})
    void manyLongKeysAreToldApart(int length) throws IOException {
        int[] colors = IntStream.range(0, 500).map(i -> 0xFF000000 | i).toArray();
        List<String> keys = IntStream.range(0, 500)
                .mapToObj(i -> (i + "x".repeat(length)).substring(0, length))
                .toList();
        String table = IntStream.range(0, 500)
                .mapToObj(i -> "\"%s c #%06X\",\n".formatted(keys.get(i), i))
                .collect(Collectors.joining());

        assertThat(decode("\"500 1 500 " + length + "\",\n" + table + "\"" + String.join("", keys) + "\""))
                .isEqualTo(Texture.of(500, 1, colors));
    }

    @Test
    void noPathIsMadeUpForAMissingLineWhenTexturesAreOpened() {
        CubReader reader = Cub.reader().resolver(path -> null);

        assertThat(reader.fixText("a", Samples.COLORS + MAP, Fixes.ALL).isChanged())
                .isFalse();
        assertThat(Resolvers.canOpen(path -> null, "a.xpm")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "PEDANTIC, wall.img, texture-extension",
        "PEDANTIC, Wall.png, texture-missing",
        "PEDANTIC, wall.png, not-xpm",
        "LENIENT, gone.img, texture-missing"
    })
    void oneWrongPathGivesOneError(Dialect dialect, String path, String rule, @TempDir Path root) throws IOException {
        Path folder = Samples.exampleFolder(root);
        Samples.write(folder.resolve("wall.img"), Samples.RED_XPM);
        Path map = Samples.write(folder.resolve("a.cub"), HEADER.replace("NO wall.xpm", "NO " + path) + MAP);

        assertThat(rulesAndPositions(Cub.reader().dialect(dialect).read(map))).containsExactly(rule + " 1:4");
    }

    @Test
    void anXpmColorOfEightDigitsIsOpaque() throws IOException {
        assertThat(decode(xpm("c #FF3060C0"))).isEqualTo(Texture.ofColor(0x3060C0));
        assertThat(decode(xpm("c #003060C0"))).isEqualTo(Texture.ofColor(0x3060C0));
    }

    @ParameterizedTest
    @CsvSource({"'...,.x.,...', 0", "'x..,.x.,...', 255", "'...,.x.,.-.', 255", "'...,...,...', 255"})
    void blackIsTransparentInASpriteThatHasBlackCornersAndNoOtherTransparency(
            String rows, int alpha, @TempDir Path root) throws IOException {
        Path folder = Samples.exampleFolder(root);
        Samples.write(
                folder.resolve("imp.xpm"),
                "/* XPM */\n\"3 3 3 1\",\n\". c #000000\",\n\"x c #FF0000\",\n\"- c None\",\n\""
                        + rows.replace(",", "\",\n\"") + "\"");
        Result level = Cub.read(
                Samples.write(folder.resolve("a.cub"), "S imp.xpm\nDO imp.xpm\nCELL k key imp.xpm\n" + HEADER + MAP));

        assertThat(level.textures().get(Surface.SPRITE).texel(1, 0) >>> 24).isEqualTo(alpha);
        assertThat(level.textures().of(level.orElseThrow().legend().get(0)))
                .isSameAs(level.textures().get(Surface.SPRITE));
        assertThat(level.textures().get(Surface.DOOR).texel(1, 0)).isEqualTo(0xFF000000);
    }
}
