package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.cub3d.format.io.FolderResolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What a reader opens if it is given no resolver. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class DefaultResolverTest {
    @TempDir
    Path root;

    private static String mapWith(String path) {
        return (Samples.HEADER + Samples.MAP).replace("wall.xpm", path);
    }

    private Path image(String name) throws IOException {
        return Samples.write(root.resolve(name), Samples.RED_XPM);
    }

    private Result read(String file, String text) throws IOException {
        return Cub.read(Samples.write(root.resolve(file), text));
    }

    @Test
    void textThatIsNotAFileOpensOnlyBuiltInTextures() throws IOException {
        String text = mapWith(image("private.xpm").toString());
        String nearby = mapWith("../maps/textures/brick/north.xpm");
        String linked = "CELL X exit next=../maps/cellar.cub 1,2,3\n" + mapWith("built-in/north.xpm");

        for (Result result : List.of(
                Cub.reader().parse("a", text),
                Cub.reader().read("a", new ByteArrayInputStream(text.getBytes(UTF_8))),
                Cub.reader().parse("a", nearby),
                Cub.reader().parse("a", linked))) {
            assertThat(result.isValid()).isFalse();
            assertThat(result.diagnostics())
                    .singleElement()
                    .extracting(Diagnostic::help)
                    .asString()
                    .contains("resolver", "textOnly()");
        }
        assertThat(Cub.reader().parse("a", mapWith("built-in/north.xpm")).diagnostics())
                .isEmpty();
    }

    @Test
    void aFileOpensAnythingInItsRepositoryAndNothingBeyond() throws IOException {
        Files.createDirectories(root.resolve("repo/.git"));
        Path inside = image("repo/art/a.xpm");
        Path outside = image("private.xpm");
        Files.createSymbolicLink(root.resolve("repo/link.xpm"), outside);

        for (String path :
                List.of("art/a.xpm", "../../../art/a.xpm", "../../../../repo/art/a.xpm", inside.toString())) {
            assertThat(read("repo/a/b/c/map.cub", mapWith(path)).diagnostics())
                    .as(path)
                    .isEmpty();
        }
        for (String path : List.of("private.xpm", "../private.xpm", "link.xpm", outside.toString())) {
            assertThat(read("repo/map.cub", mapWith(path)).toString()).contains("the map's project has no such file");
        }
        assertThat(read("repo/map.cub", mapWith(inside.resolveSibling("A.xpm").toString()))
                        .toString())
                .contains(inside + "', which exists");
    }

    @Test
    void withNoRepositoryTheProjectIsTheFolderAboveTheMap() throws IOException {
        image("a/b/near.xpm");
        image("a/far.xpm");

        assertThat(read("a/b/c/map.cub", mapWith("near.xpm")).isValid()).isTrue();
        assertThat(read("a/b/c/map.cub", mapWith("far.xpm")).isValid()).isFalse();
    }

    @Test
    void theRootOfTheFileSystemIsNeverAProject() throws IOException {
        String anywhere = image("a.xpm").toString();

        for (String folder : List.of("/", "/usr")) {
            assertThatIOException()
                    .isThrownBy(
                            () -> FolderResolver.inProjectOf(Path.of(folder)).open(anywhere));
        }
    }

    @Test
    void noMessageTellsWhetherAFileOutsideExists() throws IOException {
        image("home/project/maps/a.xpm");
        List<String> texts = Stream.of(
                        "../../secret/photo.xpm",
                        "../../secret/phtoo.xpm",
                        "secret/PHOTO.xpm",
                        "../../secret",
                        "../../secret/../project/maps/a.xpm",
                        "../../projec/maps/a.xpm",
                        root + "/home/secret/photo.xpm")
                .flatMap(path -> Stream.of(mapWith(path), "CELL X exit next=" + path + " 1,2,3\n" + mapWith("a.xpm")))
                .toList();

        List<String> before = reportsOn(texts);
        image("home/secret/photo.xpm");
        image("home/projec/other.xpm");

        assertThat(reportsOn(texts)).isEqualTo(before).noneMatch(report -> report.contains("which exists"));
    }

    private List<String> reportsOn(List<String> texts) throws IOException {
        List<String> reports = new ArrayList<>();
        for (String text : texts) {
            reports.add(read("home/project/maps/map.cub", text).toString());
        }
        return reports;
    }

    @Test
    void aChainOfLevelsCannotClimbOutOfTheFirstOnesProject() throws IOException {
        image("a/private.xpm");
        Samples.write(root.resolve("a/b/two.cub"), mapWith("../private.xpm"));
        Path first = Samples.write(
                root.resolve("a/b/c/one.cub"), "CELL X exit next=two.cub 1,2,3\n" + mapWith("built-in/north.xpm"));

        assertThat(Cub.read(first).diagnostics()).extracting(Diagnostic::rule).containsExactly(Rule.NEXT_LEVEL);
        assertThat(Cub.read(first).readNext("two.cub").isValid()).isFalse();
    }

    @Test
    void aTextOnlyReaderFindsNoLevelOutsideTheProject() throws IOException {
        Path outside = Samples.write(root.resolve("two.cub"), Samples.HEADER + Samples.MAP);
        Path first = Samples.write(root.resolve("a/b/one.cub"), Samples.HEADER + Samples.MAP);

        assertThat(Samples.TEXT.read(first).readNext(outside.toString()).isValid())
                .isFalse();
        assertThat(Samples.TEXT
                        .parse("a", Samples.HEADER)
                        .readNext(outside.toString())
                        .isValid())
                .isFalse();
    }

    @Test
    void aTextOnlyFixDoesNotRevealTheHomeFolder() {
        Result result = Samples.parse(Dialect.MANDATORY, mapWith("~/a.xpm 64"));

        assertThat(Report.json(result)).contains("extra-value").doesNotContain(System.getProperty("user.home") + "/");
    }

    @Test
    void aFileInAConfinedFolderAlsoResolvesPathsFromItsOwnFolder() {
        Path level = Path.of("../maps/campaign/1-gatehouse.cub");

        assertThat(Cub.reader()
                        .resolver(TextureResolver.confinedTo(Path.of("../maps")))
                        .read(level)
                        .diagnostics())
                .isEmpty();
        assertThat(Cub.reader()
                        .resolver(TextureResolver.confinedTo(level.getParent()))
                        .read(level)
                        .isValid())
                .isFalse();
    }
}
