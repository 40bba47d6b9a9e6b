package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.RED_XPM;
import static org.cub3d.format.Samples.faults;
import static org.cub3d.format.Samples.write;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cub3d.format.io.FolderResolver;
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

    private static String mapWith(String path) {
        return (Samples.HEADER + Samples.MAP).replace("wall.xpm", path);
    }

    private Result read(Dialect dialect, String path) throws IOException {
        return Cub.reader().dialect(dialect).read(write(root.resolve("maps/good/a.cub"), mapWith(path)));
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
    void theWorkingDirectoryIsTriedLast() throws IOException {
        assertThat(read(Dialect.BONUS, "../maps/textures/brick/north.xpm").diagnostics())
                .isEmpty();
    }

    @Test
    void aMissingTextureIsReportedOnceWithWhereItWasSought() throws IOException {
        Result result = read(Dialect.LENIENT, "gone.xpm");

        assertThat(faults(result)).containsExactly("texture-missing 1:4");
        assertThat(result.toString())
                .contains(root.toRealPath().resolve("maps/good") + ", the folders above it or the working directory");
        assertThat(result.textures().get(Surface.EAST))
                .isEqualTo(Textures.builtIn(result.orElseThrow()).get(Surface.EAST));
    }

    @ParameterizedTest
    @CsvSource({"art/wall.xpm, Art/Wall.XPM", "./art/Wall.XPM, ./Art/Wall.XPM", "Art\\Wall.XPM, Art/Wall.XPM"})
    @EnabledOnOs(OS.LINUX)
    void aPathFromAnotherSystemIsNamedAndUsed(String written, String meant) throws IOException {
        write(root.resolve("Art/Wall.XPM"), RED_XPM);

        assertThat(read(Dialect.BONUS, written).diagnostics().get(0).help())
                .isEqualTo("write '" + meant + "', which exists");
        assertThat(read(Dialect.LENIENT, written).textures().get(Surface.NORTH)).isEqualTo(RED);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void anAbsolutePathIsMendedToo() throws IOException {
        Path real = write(root.resolve("Wall.xpm"), RED_XPM);

        assertThat(read(Dialect.BONUS, root.resolve("wall.xpm").toString()).toString())
                .contains("no such file", real + "', which exists");
    }

    @Test
    void lenientGoesByContent() throws IOException {
        write(root.resolve("wall"), RED_XPM);
        Files.write(root.resolve("png.xpm"), Samples.blackPng());

        assertThat(faults(read(Dialect.LENIENT, "wall"))).containsExactly("texture-extension 1:4");
        assertThat(read(Dialect.LENIENT, "wall").textures().get(Surface.NORTH)).isEqualTo(RED);
        assertThat(read(Dialect.BONUS, "png.xpm").toString())
                .contains("error[texture-extension]: 'png.xpm' is really PNG");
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
    void neverQuotesAFileThatIsNoImage(String extension) throws IOException {
        write(root.resolve("keys." + extension), "password = \"hunter2 hunter2\"\n");
        Result result = read(Dialect.BONUS, "keys." + extension);

        assertThat(faults(result)).containsExactly("texture-corrupt 1:4");
        assertThat(result.toString()).doesNotContain("hunter2", "password");
    }

    @Test
    void aFolderOrAnotherFormatIsNamedAsSuch() throws IOException {
        Files.createDirectories(root.resolve("maps/folder.xpm"));
        write(root.resolve("plain.xpm42"), RED_XPM.replace("/* XPM */", ""));

        assertThat(read(Dialect.BONUS, "folder.xpm").toString()).contains("it is a folder");
        assertThat(read(Dialect.BONUS, "plain.xpm42").toString()).contains("expected !XPM42", "mend the image");
    }

    @Test
    void aCallerCanSupplyTheBytes() {
        CubReader reader = Cub.reader()
                .textOnly()
                .resolver(path -> path.equals("a.xpm") ? new ByteArrayInputStream(RED_XPM.getBytes(UTF_8)) : null);

        assertThat(reader.parse("a", mapWith("a.xpm")).textures().get(Surface.SOUTH))
                .isEqualTo(RED);
        assertThat(reader.parse("a", mapWith("b.xpm")).toString())
                .contains("cannot open 'b.xpm': there is no such file");
    }

    @Test
    void aStringCanBeGivenAFolder() throws IOException {
        write(root.resolve("a.xpm"), RED_XPM);

        assertThat(Cub.reader()
                        .resolver(TextureResolver.searching(root.resolve("maps")))
                        .parse("a", mapWith("a.xpm"))
                        .isValid())
                .isTrue();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void nothingLeadsOutOfAConfinedFolder() throws IOException {
        Path secret = write(root.resolve("secret.xpm"), RED_XPM);
        Path inside = write(root.resolve("upload/art/a.xpm"), RED_XPM);
        Files.createSymbolicLink(root.resolve("upload/link.xpm"), secret);
        Files.createSymbolicLink(root.resolve("upload/up"), root);
        CubReader reader = Cub.reader().resolver(TextureResolver.confinedTo(root.resolve("upload")));

        assertThat(reader.parse("a", mapWith("./art/../art/a.xpm")).isValid()).isTrue();
        for (String path : new String[] {
            "secret.xpm",
            "../secret.xpm",
            "../SECRET.xpm",
            "link.xpm",
            "up/secret.xpm",
            "../upload/art/a.xpm",
            inside.toString()
        }) {
            assertThat(reader.parse("a", mapWith(path)).diagnostics())
                    .singleElement()
                    .matches(
                            d -> d.message().endsWith("it is not in the texture folder")
                                    && !d.help().contains("exists"),
                            path);
        }
    }

    @Test
    void aNameInAnotherCaseIsSuggestedBeforeANearerFilesMisspelling(@TempDir Path top) throws IOException {
        Samples.write(top.resolve("maps/ball.xpm"), Samples.RED_XPM);
        Samples.write(top.resolve("Wall.xpm"), Samples.RED_XPM);

        assertThat(FolderResolver.searching(top.resolve("maps")).suggest("wall.xpm"))
                .contains("Wall.xpm");
        assertThat(FolderResolver.searching(top.resolve("maps")).suggest("balls.xpm"))
                .contains("ball.xpm");
    }
}
