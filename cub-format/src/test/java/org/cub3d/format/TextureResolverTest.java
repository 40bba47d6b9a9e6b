package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.RED_XPM;
import static org.cub3d.format.Samples.write;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextureResolverTest {
    private static final Texture RED = Texture.ofColor(0xFF0000);

    @TempDir
    Path root;

    /** Returns a valid map in which all four walls have the same texture path. */
    private static String mapWith(String path) {
        return (Samples.HEADER + Samples.MAP).replace("wall.xpm", path);
    }

    private Result read(Dialect dialect, String path) throws IOException {
        return Cub.reader()
                .dialect(dialect)
                .resolverByFolder(TextureResolver::searching)
                .read(write(root.resolve("maps/good/a.cub"), mapWith(path)));
    }

    /** Checks that one rule is broken, and is reported at the first of the four paths. */
    private static void assertOnlyProblem(Result result, Rule rule) {
        assertThat(result.diagnostics()).extracting(Diagnostic::rule).containsExactly(rule);
        assertThat(result.diagnostics().get(0).position()).contains(new Position(1, 4));
    }

    @Test
    void theNearestFolderWins() throws IOException {
        write(root.resolve("art/a.xpm"), RED_XPM.replace("FF0000", "0000FF"));
        assertThat(read(Dialect.BONUS, "./art/a.xpm").textures().get(Surface.WEST))
                .isEqualTo(Texture.ofColor(0xFF));

        write(root.resolve("maps/art/a.xpm"), RED_XPM);
        Files.createDirectories(root.resolve("maps/good/art/a.xpm"));
        assertThat(read(Dialect.BONUS, "./art/a.xpm").textures().get(Surface.WEST))
                .isEqualTo(RED);
    }

    @Test
    void theWorkingDirectoryIsSearchedToo() throws IOException {
        assertThat(read(Dialect.BONUS, "../maps/textures/brick/north.xpm").diagnostics())
                .isEmpty();
    }

    @Test
    void aMissingTextureIsReportedOnceWithTheFoldersThatWereSearched() throws IOException {
        Result result = read(Dialect.LENIENT, "gone.xpm");

        assertOnlyProblem(result, Rule.TEXTURE_MISSING);
        assertThat(result.toString())
                .contains(root.toRealPath().resolve("maps/good") + ", the folders above it or the working directory");
        assertThat(result.textures().get(Surface.EAST))
                .isEqualTo(Textures.builtIn(result.orElseThrow()).get(Surface.EAST));
    }

    @ParameterizedTest
    @CsvSource({"art/wall.xpm, Art/Wall.XPM", "./art/Wall.XPM, ./Art/Wall.XPM", "Art\\Wall.XPM, Art/Wall.XPM"})
    @EnabledOnOs(OS.LINUX)
    void aPathWrittenForWindowsOrMacIsCorrected(String written, String meant) throws IOException {
        write(root.resolve("Art/Wall.XPM"), RED_XPM);

        assertThat(read(Dialect.BONUS, written).diagnostics().get(0).help()).contains("'" + meant + "'");
        assertThat(read(Dialect.LENIENT, written).textures().get(Surface.NORTH)).isEqualTo(RED);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anAbsolutePathIsCorrectedToo() throws IOException {
        Path real = write(root.resolve("Wall.xpm"), RED_XPM);

        assertThat(read(Dialect.BONUS, root.resolve("wall.xpm").toString()).toString())
                .contains("no such file", real + "'");
    }

    @Test
    void lenientDetectsTheFormatFromTheContent() throws IOException {
        write(root.resolve("wall"), RED_XPM);
        Files.write(root.resolve("png.xpm"), Samples.blackPng());

        assertOnlyProblem(read(Dialect.LENIENT, "wall"), Rule.TEXTURE_EXTENSION);
        assertThat(read(Dialect.LENIENT, "wall").textures().get(Surface.NORTH)).isEqualTo(RED);
        assertThat(read(Dialect.BONUS, "png.xpm").toString()).contains("error[texture-extension]", "PNG");
        assertThat(read(Dialect.LENIENT, "png.xpm")
                        .textures()
                        .get(Surface.NORTH)
                        .width())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"a b.xpm\"|without quotes",
                "a.xpm # north|delete what follows it",
                "a.xpm b.xpm|delete what follows it",
                "a b.xpm|check the spelling",
                "photograph.jpg|XPM, XPM42, PNG or BMP"
            })
    void helpsWithAMistypedPath(String path, String help) throws IOException {
        assertThat(read(Dialect.BONUS, path).diagnostics())
                .singleElement()
                .matches(d -> d.help().contains(help));
    }

    @ParameterizedTest
    @ValueSource(strings = {"xpm", "xpm42", "png", "bmp"})
    void neverQuotesAFileThatIsNotAnImage(String extension) throws IOException {
        write(root.resolve("keys." + extension), "password = \"hunter2 hunter2\"\n");
        Result result = read(Dialect.BONUS, "keys." + extension);

        assertOnlyProblem(result, Rule.TEXTURE_CORRUPT);
        assertThat(result.toString()).doesNotContain("hunter2", "password");
    }

    @Test
    void theMessageSaysWhenAPathIsAFolderOrHasTheWrongFormat() throws IOException {
        Files.createDirectories(root.resolve("maps/folder.xpm"));
        write(root.resolve("plain.xpm42"), RED_XPM.replace("/* XPM */", ""));

        assertThat(read(Dialect.BONUS, "folder.xpm").toString()).contains("it is a folder");
        assertThat(read(Dialect.BONUS, "plain.xpm42").toString()).contains("expected !XPM42", "fix the image");
    }

    @Test
    void aCallerCanSupplyTheBytes() {
        CubReader reader = Cub.reader()
                .textOnly()
                .resolver(path -> path.equals("a.xpm") ? new ByteArrayInputStream(RED_XPM.getBytes(UTF_8)) : null);

        assertThat(reader.parse("a", mapWith("a.xpm")).textures().get(Surface.SOUTH))
                .isEqualTo(RED);
        assertThat(reader.parse("a", mapWith("b.xpm")).toString())
                .contains("error[texture-missing]", "'b.xpm'", "there is no such file");
    }

    @Test
    void aMapFromAStringCanSearchAFolder() throws IOException {
        write(root.resolve("a.xpm"), RED_XPM);

        assertThat(Cub.reader()
                        .resolver(TextureResolver.searching(root.resolve("maps")))
                        .parse("a", mapWith("a.xpm"))
                        .isValid())
                .isTrue();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void noPathCanLeaveAConfinedFolder() throws IOException {
        Path secret = write(root.resolve("secret.xpm"), RED_XPM);
        Path inside = write(root.resolve("upload/art/a.xpm"), RED_XPM);
        Files.createSymbolicLink(root.resolve("upload/link.xpm"), secret);
        Files.createSymbolicLink(root.resolve("upload/up"), root);
        TextureResolver confined = TextureResolver.confinedTo(root.resolve("upload"));
        CubReader reader = Cub.reader().resolver(confined);
        List<String> forbidden = List.of(
                "secret.xpm",
                "../secret.xpm",
                "../SECRET.xpm",
                "link.xpm",
                "up/secret.xpm",
                "../upload/art/a.xpm",
                inside.toString());

        assertThat(reader.parse("a", mapWith("./art/../art/a.xpm")).isValid()).isTrue();
        assertThat(forbidden).allSatisfy(path -> {
            assertThat(confined.suggest(path)).isEmpty();
            assertThat(reader.parse("a", mapWith(path)).diagnostics())
                    .singleElement()
                    .matches(diagnostic -> diagnostic.message().endsWith("it is not in the texture folder"))
                    .matches(diagnostic -> !diagnostic.help().contains("exists"));
        });
    }

    @Test
    void aNameInAnotherCaseIsPreferredToASimilarNameInANearerFolder() throws IOException {
        write(root.resolve("maps/ball.xpm"), RED_XPM);
        write(root.resolve("Wall.xpm"), RED_XPM);

        assertThat(TextureResolver.searching(root.resolve("maps")).suggest("wall.xpm"))
                .contains("Wall.xpm");
        assertThat(TextureResolver.searching(root.resolve("maps")).suggest("balls.xpm"))
                .contains("ball.xpm");
    }
}
