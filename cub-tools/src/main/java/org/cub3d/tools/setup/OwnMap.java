package org.cub3d.tools.setup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.Cub;
import org.cub3d.format.CubReader;
import org.cub3d.format.Dialect;
import org.cub3d.format.Result;
import org.cub3d.format.Surface;
import org.cub3d.format.TextureResolver;
import org.cub3d.tools.suite.LineEnds;
import org.cub3d.tools.suite.Setup;

/**
 * One of a project's own maps. If the program accepts it, it shows what the program needs and allows.
 *
 * @param extraLines its header lines, other than the subject's six
 * @param bonusWords as in {@link Setup}
 */
record OwnMap(Path file, List<String> extraLines, LineEnds lineEnds, Set<String> bonusWords) {
    private static final int MAX_DEPTH = 4;
    private static final int MAX_FILES_VISITED = 20_000;
    private static final int MAX_MAPS = 400;
    private static final int MAX_BYTES = 200_000;

    private static final Pattern EXTRA_LINE =
            Pattern.compile("(?!(?:NO|SO|WE|EA|F|C)\\s)[A-Za-z]\\w*\\s+(.*[./,].*|\\d+\\s+\\d+)");
    private static final Pattern ROW = Pattern.compile("1[^,/]*");
    private static final Pattern NAMED_AS_BROKEN = Pattern.compile("(?i)bad|invalid|err|wrong|fail|broken");

    /** Returns the maps in and below a folder, with those that are likely to be valid first. */
    static List<OwnMap> findIn(Path folder) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(), MAX_DEPTH, new SimpleFileVisitor<>() {
            private int visited;

            @Override
            public FileVisitResult preVisitDirectory(Path each, BasicFileAttributes attributes) {
                boolean isHidden = !each.equals(folder)
                        && String.valueOf(each.getFileName()).startsWith(".");
                return isHidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (file.toString().endsWith(".cub")
                        && attributes.isRegularFile()
                        && attributes.size() <= MAX_BYTES
                        && Files.isReadable(file)) {
                    files.add(file);
                }
                return ++visited < MAX_FILES_VISITED && files.size() < MAX_MAPS
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.TERMINATE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                return FileVisitResult.CONTINUE;
            }
        });
        CubReader reader = Cub.reader().dialect(Dialect.LENIENT).textOnly();
        Map<Path, Integer> doubts = files.stream()
                .collect(Collectors.toMap(
                        file -> file,
                        file -> (NAMED_AS_BROKEN
                                                .matcher(folder.relativize(file).toString())
                                                .find()
                                        ? 1
                                        : 0)
                                + (reader.read(file).isValid() ? 0 : 2)));
        files.sort(Comparator.<Path, Integer>comparing(file -> doubts.getOrDefault(file, 0))
                .thenComparing(Path::toString));
        List<OwnMap> maps = new ArrayList<>();
        for (Path file : files) {
            maps.add(read(file));
        }
        return maps;
    }

    private static OwnMap read(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), UTF_8);
        List<String> lines = text.lines().map(String::strip).toList();
        List<String> extra =
                lines.stream().filter(EXTRA_LINE.asMatchPredicate()).toList();
        Set<String> words = Stream.concat(
                        extra.stream().map(line -> line.split("\\s", 2)[0] + " "),
                        lines.stream()
                                .filter(ROW.asMatchPredicate())
                                .flatMap(row -> row.replaceAll("[01NSEW\\s]", "")
                                        .chars()
                                        .mapToObj(Character::toString)))
                .collect(Collectors.toSet());
        return new OwnMap(file, extra, LineEnds.of(text), words);
    }

    /** Returns the width of its north texture, as a program that runs in a folder finds it. */
    int textureSize(Path folder) {
        Result result = Cub.reader()
                .dialect(Dialect.LENIENT)
                .resolver(TextureResolver.searching(folder))
                .read(file);
        return result.isValid() ? result.textures().get(Surface.NORTH).width() : Setup.USUAL_TEXTURE_SIZE;
    }
}
