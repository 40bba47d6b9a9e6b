package org.cub3d.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;
import static org.cub3d.format.Samples.TEXT;
import static org.cub3d.format.Samples.rulesAndPositions;
import static org.cub3d.format.Samples.withMap;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CubReaderTest {
    private static final String CLEAN = HEADER + "\n" + MAP;

    @TempDir
    Path folder;

    static Stream<String> savedForms() {
        return Stream.of(
                CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                "\uFEFF" + CLEAN,
                CLEAN.replace("\n", "  \n"),
                CLEAN + "\n \n\n",
                CLEAN.strip(),
                "\n\n" + CLEAN.replace("NO ", "  NO \t").replace(",", " , "));
    }

    @ParameterizedTest
    @MethodSource("savedForms")
    void commonWaysOfSavingAFileGiveTheSameSceneAndNoDiagnostics(String text) throws IOException {
        Samples.write(folder.resolve("été à Paris/wall.xpm"), Samples.RED_XPM);
        Result result = Cub.read(Samples.write(folder.resolve("été à Paris/ma carte.cub"), text));

        assertThat(result.diagnostics()).isEmpty();
        assertThat(result.scene()).contains(TEXT.parse("a", CLEAN).orElseThrow());
        assertThat(result.textures().get(Surface.EAST)).isEqualTo(Texture.ofColor(0xFF0000));
    }

    @Test
    void theErrorNamesAnotherEncoding() {
        Result utf16 = TEXT.read("a", new ByteArrayInputStream(CLEAN.getBytes(UTF_16)));
        Result latin1 = TEXT.read(
                "a", new ByteArrayInputStream(CLEAN.replace("SO wall", "SO é").getBytes(ISO_8859_1)));

        assertThat(rulesAndPositions(utf16)).containsExactly("file-unreadable");
        assertThat(utf16.toString()).contains("UTF-16");
        assertThat(rulesAndPositions(latin1)).containsExactly("file-unreadable 2:4");
    }

    @Test
    void saysWhyAFileCannotBeRead() {
        assertThat(Cub.read(folder.resolve("gone.txt")).diagnostics())
                .singleElement()
                .matches(d -> d.rule() == Rule.FILE_UNREADABLE && d.message().endsWith("there is no such file"));
        assertThat(Cub.read(folder).toString()).contains("it is a folder");
    }

    @Test
    void aFailingStreamIsADiagnostic() {
        InputStream broken = new InputStream() {
            @Override
            public int read() throws IOException {
                throw new IOException("connection lost");
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                return read();
            }
        };

        assertThat(TEXT.read("upload", broken).toString())
                .startsWith("upload:1:1: error[file-unreadable]")
                .contains("connection lost");
    }

    @ParameterizedTest
    @ValueSource(strings = {".cub", "a.CUB", "a.cub.txt", "acub"})
    void theNameMustEndInCub(String name) throws IOException {
        assertThat(rulesAndPositions(TEXT.read(Files.writeString(folder.resolve(name), CLEAN))))
                .containsExactly("file-name");
    }

    @Test
    void aFileOfAnotherKindGetsOnlyTheFileNameError() throws IOException {
        assertThat(rulesAndPositions(Cub.read(Files.writeString(folder.resolve("wall.xpm"), Samples.RED_XPM))))
                .containsExactly("file-name");
    }

    @Test
    void aRuleCanBeOverriddenEitherWay() {
        String open = withMap("111/1N0/111");

        assertThat(TEXT.allow(Rule.OPEN_MAP).parse("a", open).diagnostics()).isEmpty();
        assertThat(TEXT.warn(Rule.OPEN_MAP)
                        .dialect(Dialect.PEDANTIC)
                        .parse("a", open)
                        .isValid())
                .isTrue();
        assertThat(TEXT.dialect(Dialect.LENIENT)
                        .deny(Rule.OPEN_MAP)
                        .parse("a", open)
                        .isValid())
                .isFalse();
        assertThat(TEXT.allow(Rule.OPEN_MAP)
                        .deny(Rule.OPEN_MAP)
                        .parse("a", open)
                        .isValid())
                .isFalse();
        assertThat(rulesAndPositions(TEXT.deny(Rule.MAP_ISLANDS).parse("a", "\uFEFF" + withMap("111 1/1N1/111"))))
                .containsExactly("map-islands 7:5");
        assertThatIllegalArgumentException().isThrownBy(() -> TEXT.allow(Rule.MISSING_PLAYER));
        assertThat(TEXT.deny(Rule.MISSING_PLAYER).parse("a", CLEAN).isValid()).isTrue();
    }

    @Test
    void theStrictestDialectDoesNotDependOnOverrides() {
        CubReader reader = TEXT.dialect(Dialect.MANDATORY).allow(Rule.UNKNOWN_IDENTIFIER);

        assertThat(reader.parse("a", "R 4 3\n" + CLEAN).strictestDialect()).contains(Dialect.BONUS);
        assertThat(reader.parse("a", "r 4 3\n" + CLEAN).strictestDialect()).contains(Dialect.LENIENT);
        assertThat(reader.parse("a", "R 4\n" + CLEAN).strictestDialect()).contains(Dialect.LENIENT);
        assertThat(reader.parse("a", "R 4 3\n" + CLEAN).orElseThrow().preferredSize())
                .isEmpty();
    }

    @Test
    void anInvalidResultGivesNoScene() {
        Result result = TEXT.read("a", new ByteArrayInputStream(HEADER.getBytes(UTF_8)));

        assertThat(result.scene()).isEmpty();
        assertThat(result.strictestDialect()).isEmpty();
        assertThatThrownBy(result::textures).isInstanceOf(InvalidSceneException.class);
        assertThatThrownBy(result::orElseThrow)
                .hasMessageContaining("missing-map")
                .isInstanceOfSatisfying(
                        InvalidSceneException.class,
                        e -> assertThat(e.diagnostics()).isEqualTo(result.diagnostics()));
    }

    @Test
    void aReaderIsThreadSafe() {
        assertThat(IntStream.range(1, 400).parallel().filter(n -> {
                    String walls = "1".repeat(n + 3);
                    return TEXT.parse("a", withMap(walls + "/1N" + "0".repeat(n) + "1/" + walls))
                                    .orElseThrow()
                                    .width()
                            != n + 3;
                }))
                .isEmpty();
    }
}
