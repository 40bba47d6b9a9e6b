package org.cub3d.tools.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.cub3d.fixtures.ColoredRoom;
import org.cub3d.fixtures.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderCommandTest {
    @TempDir
    Path folder;

    private Run render(Path map, String options) {
        Stream<Object> fixed = Stream.of("render", map, "-o", folder.resolve("out.png"));
        return Run.of(Stream.concat(fixed, Stream.of(options.split(" "))).toArray());
    }

    private BufferedImage picture() throws IOException {
        return ImageIO.read(folder.resolve("out.png").toFile());
    }

    @ParameterizedTest
    @CsvSource({
        "--size=9x7, " + ColoredRoom.NORTH,
        "--size=9x7 --swap-faces, " + ColoredRoom.SOUTH,
        "'--size=9x7 --pose=1.5,1.5,180', " + ColoredRoom.SOUTH,
        "'--size=9x7 --pose=3.5,1.5,-90 --fov=70', " + ColoredRoom.WEST
    })
    void drawsTheGivenPoseAtTheGivenSize(String options, int wall) throws IOException {
        assertThat(render(ColoredRoom.write(folder, ColoredRoom.ROWS), options)).isEqualTo(new Run(0, "", ""));

        BufferedImage picture = picture();
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(9, 7);
        assertThat(List.of(picture.getRGB(4, 0), picture.getRGB(4, 3), picture.getRGB(4, 6)))
                .containsExactly(ColoredRoom.CEILING, wall, ColoredRoom.FLOOR);
    }

    @Test
    void aPoseIsInFileCoordinatesWhenLenientAddsABorder() throws IOException {
        Run run = render(ColoredRoom.write(folder, "0N1\n111\n"), "--dialect=lenient --pose=0.5,0.5,90 --size=3x3");

        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("warning[open-map]");
        assertThat(picture().getRGB(1, 1)).isEqualTo(ColoredRoom.EAST);
    }

    @Test
    void theDefaultSizeIsTheMapsRLineUpToALimit() throws IOException {
        Path map = ColoredRoom.write(folder, "R 99999999 30\n" + ColoredRoom.ROWS);

        assertThat(render(map, "--fov=90").exit()).isZero();
        assertThat(List.of(picture().getWidth(), picture().getHeight())).containsExactly(3840, 30);
    }

    @Test
    void aFailureIsPrintedBeforeWarningsAndKeepsTheOldImage() throws IOException {
        Path map = ColoredRoom.write(folder, "1N1\n111\n");
        Files.writeString(folder.resolve("out.png"), "old");

        assertThat(render(map, "--dialect=lenient --pose=0.5,0.5,0"))
                .matches(run -> run.exit() == 1 && run.err().startsWith("Error\nThe pose 0.5,0.5 is in a wall"));
        assertThat(Run.of("render", map, "--dialect=lenient", "-o", folder.resolve("gone/out.png")))
                .matches(run -> run.exit() == 1
                        && run.err().startsWith("Error\nCannot write")
                        && run.err().contains("folder does not exist"));
        assertThat(folder.resolve("out.png")).hasContent("old");
    }

    @Test
    void shadingAndPitchFollowTheirOptions() throws IOException {
        Path map = ColoredRoom.write(folder, ColoredRoom.ROWS);
        render(map, "--size=9x8 --pose=4.5,2.5,90 --shade --mipmaps --pitch=-4");
        int shadedEast = 0xFFBFBF00; // Three quarters of each channel.
        assertThat(List.of(picture().getRGB(4, 0), picture().getRGB(4, 4)))
                .containsExactly(shadedEast, ColoredRoom.FLOOR);
        render(map, "--size=9x8 --pose=4.5,2.5,90 --shade --no-shade --no-mipmaps");
        assertThat(picture().getRGB(4, 4)).isEqualTo(ColoredRoom.EAST);
    }
}
