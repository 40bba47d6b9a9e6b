package org.cub3d.bench;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.cub3d.format.Cub;
import org.cub3d.format.Scene;
import org.cub3d.format.Texture;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Reading a map against merely reading its lines, and decoding XPM against PNG. */
public class ParseBenchmark extends Timed {
    /** A map on disk, a third of whose cells are walls, at random. */
    @State(Scope.Thread)
    public static class MapFile {
        @Param({"1000x1000", "3163x3163"})
        public String cells = "";

        private Path file;

        @Setup
        public void write() throws IOException {
            file = Files.createTempFile("benchmark", ".cub");
            Files.writeString(file, Cub.write(Workload.room(Workload.width(cells), Workload.height(cells), 1.0 / 3)));
        }

        @TearDown
        public void delete() throws IOException {
            Files.delete(file);
        }
    }

    /** One picture in both formats, in memory. */
    @State(Scope.Thread)
    public static class ImageFiles {
        /** These need one, two and three characters per pixel. */
        @Param({"64", "250", "20000"})
        public int colors;

        private byte[] xpm;
        private byte[] png;

        @Setup
        public void encode() throws IOException {
            ImageIO.setUseCache(false);
            PalettePicture picture = new PalettePicture(256, colors);
            xpm = picture.toXpm();
            png = picture.toPng();
        }
    }

    @Benchmark
    public Scene read(MapFile map) {
        return Cub.reader().textOnly().read(map.file).orElseThrow();
    }

    @Benchmark
    public List<String> readAllLines(MapFile map) throws IOException {
        return Files.readAllLines(map.file);
    }

    @Benchmark
    public Texture xpm(ImageFiles image) throws IOException {
        return Texture.read(new ByteArrayInputStream(image.xpm));
    }

    @Benchmark
    public BufferedImage png(ImageFiles image) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(image.png));
    }
}
