package org.cub3d.bench.jmh;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.cub3d.bench.workload.GeneratedMaps;
import org.cub3d.bench.workload.PalettePicture;
import org.cub3d.bench.workload.SizeParameter;
import org.cub3d.format.Cub;
import org.cub3d.format.Scene;
import org.cub3d.format.Texture;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Compares parsing a map with only reading its lines, and decoding an XPM image with decoding a PNG. */
public class ParseBenchmark extends BenchmarkDefaults {
    /** A map file on disk, in which a random third of the cells are walls. */
    @State(Scope.Thread)
    public static class MapFile {
        @Param({"1000x1000", "3163x3163"})
        public String cells = "";

        private Path file;

        @Setup
        public void write() throws IOException {
            file = Files.createTempFile("benchmark", ".cub");
            SizeParameter size = SizeParameter.parse(cells);
            Files.writeString(file, Cub.write(GeneratedMaps.openRoom(size.width(), size.height(), 1.0 / 3)));
        }

        @TearDown
        public void delete() throws IOException {
            Files.delete(file);
        }
    }

    /** The same picture encoded in both formats, and held in memory. */
    @State(Scope.Thread)
    public static class ImageFiles {
        /** In XPM, these numbers of colours need one, two and three characters per pixel. */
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
