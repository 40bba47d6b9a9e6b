package org.cub3d.bench.jmh;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.cub3d.bench.workload.GeneratedMaps;
import org.cub3d.bench.workload.PalettePicture;
import org.cub3d.format.Cub;
import org.cub3d.format.CubDocument;
import org.cub3d.format.Result;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Compares setting one cell of a document and checking the outcome with reading the same map afresh. */
@State(Scope.Thread)
public class EditBenchmark extends BenchmarkDefaults {
    @Param({"50", "1000"})
    public int side;

    private Path folder;
    private Path file;
    private CubDocument document;
    private char symbol;

    /** The map is a file with a texture beside it, as an editor's is. */
    @Setup
    public void write() throws IOException {
        folder = Files.createTempDirectory("benchmark");
        Files.write(folder.resolve("wall.xpm"), new PalettePicture(64, 64).toXpm());
        Scene scene = SceneBuilder.from(GeneratedMaps.openRoom(side, side, 1.0 / 3))
                .wallTextures("./wall.xpm")
                .build();
        file = Files.writeString(folder.resolve("map.cub"), Cub.write(scene));
        document = Cub.reader().document(file);
        symbol = document.symbol(2, 2) == '1' ? '0' : '1';
        edit().orElseThrow();
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(file);
        Files.delete(folder.resolve("wall.xpm"));
        Files.delete(folder);
    }

    @Benchmark
    public Result edit() {
        return document.withCell(2, 2, symbol).result();
    }

    @Benchmark
    public Result read() {
        return Cub.read(file);
    }
}
