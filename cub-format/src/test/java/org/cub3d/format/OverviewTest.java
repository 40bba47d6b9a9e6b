package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.withMap;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverviewTest {
    private static final int MARGIN = 48;
    private static final int CELL = 56;

    @TempDir
    Path folder;

    private Overview overview(String text) throws IOException {
        return Samples.TEXT.overview(Files.writeString(folder.resolve("a.cub"), text));
    }

    private static BufferedImage picture(Overview overview) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(overview.toPng()));
    }

    private static int colorAt(BufferedImage picture, double x, double y) {
        return picture.getRGB(MARGIN + (int) (x * CELL), MARGIN + (int) (y * CELL)) & 0xFFFFFF;
    }

    @Test
    void everyKindAndWhatIsOutOfReachHasItsOwnColour() throws IOException {
        String legend =
                "CELL B wall 1,1,1\nCELL G door key=k 1,1,1\nCELL P door secret 1,1,1\nCELL t sprite solid 1,1,1\nCELL k key 1,1,1\nCELL X exit 1,1,1\nS s.xpm\nDO d.xpm\n";
        BufferedImage picture = picture(overview(legend + withMap("111111111111/BE2kGPDXt101/111111111111")));
        assertThat(IntStream.rangeClosed(0, 10).mapToObj(x -> colorAt(picture, x + 0.1, 1.1)))
                .doesNotHaveDuplicates();
        assertThat(colorAt(picture, 1.6, 1.5)).isEqualTo(0x1868F0);
    }

    @Test
    void aFaultIsFilledAndRinged() throws IOException {
        BufferedImage picture = picture(overview(withMap("11111/1N001/11 11")));
        assertThat(List.of(colorAt(picture, 2.5, 1.5), colorAt(picture, 2.5, 2.3)))
                .containsOnly(0xF01830);
        assertThat(colorAt(picture, 3.7, 1.5)).isEqualTo(0xE8E4D8);
    }

    @Test
    void aRayStopsAtAShutDoor() throws IOException {
        Overview corridor = overview("DO d.xpm\n" + withMap("1111111/1W00D01/1111111"));
        BufferedImage plain = picture(corridor);
        BufferedImage rays = picture(corridor.withRays(2.5, 1.2, 90, 60, 1));
        assertThat(Stream.of(2.2, 3.5, 4.3, 4.8).map(x -> colorAt(plain, x, 1.2) != colorAt(rays, x, 1.2)))
                .containsExactly(false, true, true, false);
        assertThatIllegalArgumentException().isThrownBy(() -> corridor.withRays(0.5, 0.5, 0, 60, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> corridor.withRays(1.5, 1.5, 0, 180, 1));
    }

    @Test
    void aLargeMapIsScaledDownAndAFileWithNoRowsIsRefused() throws IOException {
        assertThat(picture(overview(withMap("1".repeat(5000) + "/1N1/111"))).getWidth())
                .isEqualTo(1200 + 2 * MARGIN);
        assertThat(overview(HEADER).hasMap()).isFalse();
        assertThatThrownBy(overview(HEADER)::toPng).isInstanceOf(InvalidSceneException.class);
    }

    @Test
    void theRangesOfRaysAreInclusive(@TempDir Path maps) throws IOException {
        Overview overview = Samples.TEXT.overview(Samples.write(maps.resolve("a.cub"), Samples.withMap("001/0N1/111")));

        assertThat(overview.hasMap()).isTrue();
        assertThatCode(() -> overview.withRays(0, 0, 0, 1, 1).withRays(1.5, 1.5, 0, 179, 1000))
                .doesNotThrowAnyException();
        assertThatIllegalArgumentException().isThrownBy(() -> overview.withRays(1.5, 1.5, 0, 179, 1001));
        assertThat(Samples.TEXT
                        .overview(Samples.write(maps.resolve("b.cub"), Samples.HEADER))
                        .hasMap())
                .isFalse();
    }
}
