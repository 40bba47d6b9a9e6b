package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;
import static org.cub3d.format.Samples.TEXT;
import static org.cub3d.format.Samples.rulesAndPositions;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The timeout catches a hang; it is not a measure of speed. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Tag("heavy")
class LimitsTest {
    private static final int FILE_LIMIT = 32 << 20;

    @TempDir
    Path folder;

    @BeforeAll
    static void theHeapIsSmall() {
        assertThat(Runtime.getRuntime().maxMemory())
                .as("run with -Xmx512m, as the POM does")
                .isLessThanOrEqualTo(512L << 20);
    }

    private Result withTexture(String path) throws IOException {
        return Cub.read(Files.writeString(folder.resolve("a.cub"), (HEADER + MAP).replace("wall.xpm", path)));
    }

    private Path sparse(String name, long length) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            file.setLength(length);
        }
        return folder.resolve(name);
    }

    @Test
    void aMapOf4000By4000Loads() throws IOException {
        String walls = "1".repeat(4000) + "\n";
        String room = ("1" + "0".repeat(3998) + "1\n").repeat(3998).replaceFirst("0", "S");
        Scene scene = TEXT.read(Files.writeString(folder.resolve("a.cub"), HEADER + walls + room + walls))
                .orElseThrow();

        assertThat(scene.width() * scene.height()).isEqualTo(16_000_000);
        assertThat(scene.cell(3998, 3998)).isEqualTo(Cell.FLOOR);
    }

    @Test
    void theCellLimitIsExact() {
        String map = HEADER + MAP + "1".repeat(8000) + "\n" + "1\n".repeat(7996);

        assertThat(TEXT.parse("a", map).isValid()).isTrue();
        assertThat(rulesAndPositions(TEXT.parse("a", map + "1\n"))).containsExactly("too-large");
        assertThat(rulesAndPositions(TEXT.parse("a", map + "1".repeat(1_000_000) + "\n1".repeat(1_000_000))))
                .containsExactly("too-large");
    }

    @Test
    void theFileLimitIsExact() throws IOException {
        String full = HEADER + MAP + " ".repeat(FILE_LIMIT - HEADER.length() - MAP.length());

        assertThat(TEXT.parse("a", full).isValid()).isTrue();
        assertThat(TEXT.read(Files.writeString(folder.resolve("a.cub"), full)).isValid())
                .isTrue();
        assertThat(rulesAndPositions(TEXT.parse("a", full + " "))).containsExactly("too-large");
        assertThat(rulesAndPositions(TEXT.read(sparse("b.cub", FILE_LIMIT + 1))))
                .containsExactly("too-large");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "0\n", "0\n\n", "x\n", "N", "0 ", "?"})
    void aMebibyteOfOneMistakeGivesAShortReport(String unit) {
        Result result = TEXT.parse("a", HEADER + "1" + unit.repeat((1 << 20) / unit.length()));

        assertThat(result.isValid()).isFalse();
        assertThat(Report.plain(result).length()).isLessThan(100_000);
    }

    @Test
    void recoveryCannotGrowAMapPastTheLimits() {
        CubReader lenient = TEXT.dialect(Dialect.LENIENT);

        assertThat(rulesAndPositions(lenient.parse("a", HEADER + MAP + ("\t".repeat(1500) + "1\n").repeat(6000))))
                .contains("too-large");
        assertThat(rulesAndPositions(lenient.parse("a", HEADER + "1N" + "\n".repeat(31_000_000) + "1")))
                .contains("too-large");
    }

    @Test
    void anXpmCannotClaimMillionsOfColors() throws IOException {
        Files.writeString(folder.resolve("a.xpm"), "\"1 1 2000001 3\"" + " ".repeat(11_000_000));

        assertThat(rulesAndPositions(withTexture("a.xpm"))).containsExactly("too-large 1:4");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 5})
    void aBmpCannotClaimGigabytesOfCompressedData(int compression) throws IOException {
        ByteBuffer image =
                ByteBuffer.wrap(Samples.encode(new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_INDEXED), "bmp"));
        Files.write(
                folder.resolve("a.bmp"),
                image.order(ByteOrder.LITTLE_ENDIAN)
                        .putInt(30, compression)
                        .putInt(34, 2_000_000_000)
                        .array());

        assertThat(rulesAndPositions(withTexture("a.bmp"))).containsExactly("texture-corrupt 1:4");
    }

    @Test
    void aTextureOf4096By4096Loads() throws IOException {
        Files.write(
                folder.resolve("a.png"),
                Samples.encode(new BufferedImage(4096, 4096, BufferedImage.TYPE_BYTE_GRAY), "png"));

        assertThat(withTexture("a.png").textures().get(Surface.NORTH).height()).isEqualTo(4096);
    }

    @Test
    void aTextureFileOver128MiBIsRefused() throws IOException {
        sparse("a.xpm", (128 << 20) + 1);

        assertThat(rulesAndPositions(withTexture("a.xpm"))).containsExactly("too-large 1:4");
    }

    @ParameterizedTest
    @CsvSource({
        "png, 4097, too-large",
        "png, 2000000000, too-large",
        "png, 4096, texture-corrupt",
        "bmp, 30000, texture-corrupt",
        "bmp, 4096, texture-corrupt"
    })
    void aHeaderWithAFalseSizeIsRejected(String format, int side, String rule) throws IOException {
        ByteBuffer image = ByteBuffer.wrap(Samples.encode(new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB), format));
        int widthAt = format.equals("png") ? 16 : 18;
        image.order(format.equals("png") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        Files.write(
                folder.resolve("a." + format),
                image.putInt(widthAt, side).putInt(widthAt + 4, side).array());

        assertThat(rulesAndPositions(withTexture("a." + format))).containsExactly(rule + " 1:4");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aPipeOrADeviceIsNeverOpened() throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("mkfifo", "pipe.xpm", "pipe.cub")
                        .directory(folder.toFile())
                        .start()
                        .waitFor())
                .isZero();
        Files.createSymbolicLink(folder.resolve("zero.xpm"), Path.of("/dev/zero"));

        assertThat(withTexture("pipe.xpm").toString()).contains("error[texture-missing]", "not a regular file");
        assertThat(Cub.reader()
                        .resolver(TextureResolver.searching(folder))
                        .parse("a", (Samples.HEADER + Samples.MAP).replace("wall.xpm", "zero.xpm"))
                        .toString())
                .contains("error[texture-missing]", "not a regular file");
        assertThat(Cub.read(folder.resolve("pipe.cub")).toString())
                .contains("error[file-unreadable]", "not a regular file");
    }

    @Test
    void theLargestXpmOfFourCharactersAPixelLoads() throws IOException {
        Files.writeString(
                folder.resolve("a.xpm"),
                "\"4096 4096 1 4\",\"abcd c #010203\",\n" + ("\"" + "abcd".repeat(4096) + "\",\n").repeat(4096));
        assertThat(withTexture("a.xpm").textures().get(Surface.NORTH).texel(4095, 4095))
                .isEqualTo(0xFF010203);
    }

    @Test
    void texturesThatAreTooLargeTogetherAreRefusedUndecoded() throws IOException {
        byte[] largest = Samples.encode(new BufferedImage(4096, 4096, BufferedImage.TYPE_BYTE_BINARY), "png");
        StringBuilder legend = new StringBuilder();
        for (char symbol = 'a'; symbol <= 'i'; symbol++) {
            Files.write(folder.resolve(symbol + ".png"), largest);
            legend.append("CELL " + symbol + " wall " + symbol + ".png\n");
        }
        Result result = Cub.read(
                Files.writeString(folder.resolve("a.cub"), HEADER.replace("wall.xpm", "a.png") + legend + MAP));
        assertThat(result.diagnostics())
                .singleElement()
                .matches(d ->
                        d.rule() == Rule.TOO_LARGE && d.message().contains("together are over the limit of 512 MiB"));
    }

    @ParameterizedTest
    @CsvSource({
        "a.cub, too-large]: cannot use 'a.png': it does not fit in Java's heap",
        "blank.cub, too-large]: the file does not fit in Java's heap"
    })
    void runningOutOfMemoryIsReportedAsADiagnostic(String name, String report) throws IOException {
        Files.write(
                folder.resolve("a.png"),
                Samples.encode(new BufferedImage(4096, 4096, BufferedImage.TYPE_3BYTE_BGR), "png"));
        Files.writeString(folder.resolve("a.cub"), (HEADER + MAP).replace("wall.xpm", "a.png"));
        Files.writeString(folder.resolve("blank.cub"), "\n".repeat(30_000_000) + HEADER + MAP);
        assertThat(Samples.readInAnotherJvm("-Xmx100m", folder.resolve(name))).contains(name, report);
    }
}
