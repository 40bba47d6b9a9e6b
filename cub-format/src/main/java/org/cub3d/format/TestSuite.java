package org.cub3d.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.cub3d.format.tester.Draft;
import org.cub3d.format.tester.FileCases;
import org.cub3d.format.tester.Generator;
import org.cub3d.format.tester.SuiteFolder;
import org.jspecify.annotations.Nullable;

/** Cases for a parser of the subject's mandatory part. It is immutable; start from {@link #standard}. */
public final class TestSuite {
    /** The format of the suite's textures. */
    public enum ImageType {
        /** For MiniLibX. */
        XPM,
        /** For MLX42. */
        PNG,
        /** MLX42's own. */
        XPM42;

        /** {@return its extension, without the dot} */
        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final int MOST_GENERATED = 100_000;

    private final ImageType images;
    private final int generated;
    private final long seed;
    private final @Nullable Rule only;

    private TestSuite(ImageType images, int generated, long seed, @Nullable Rule only) {
        this.images = images;
        this.generated = generated;
        this.seed = seed;
        this.only = only;
    }

    /** {@return the written cases, with XPM textures; later versions may add cases} */
    public static TestSuite standard() {
        return new TestSuite(ImageType.XPM, 0, 0, null);
    }

    /**
     * Chooses the textures' format.
     *
     * @param type what the program loads
     * @return a changed copy
     */
    public TestSuite textures(ImageType type) {
        return new TestSuite(Objects.requireNonNull(type), generated, seed, only);
    }

    /**
     * Adds generated maps, most of them one small change from valid.
     *
     * @param count from 0 to 100,000
     * @param seed the same one gives the same maps
     * @return a changed copy
     * @throws IllegalArgumentException if the count is out of range
     */
    public TestSuite generate(int count, long seed) {
        if (count < 0 || count > MOST_GENERATED) {
            throw new IllegalArgumentException(
                    "the number of generated cases must be from 0 to " + MOST_GENERATED + ", not " + count);
        }
        return new TestSuite(images, count, seed, only);
    }

    /**
     * Keeps only the first case, which is plain and valid, and those that break one rule.
     *
     * @param rule the rule
     * @return a changed copy
     */
    public TestSuite only(Rule rule) {
        return new TestSuite(images, generated, seed, Objects.requireNonNull(rule));
    }

    /**
     * Writes {@code valid/}, {@code invalid/}, {@code disputed/}, {@code textures/} and {@code index.tsv}.
     *
     * @param folder where; it is made if need be
     * @return the cases
     * @throws IOException if they cannot be written
     */
    public List<TestCase> export(Path folder) throws IOException {
        return writeTo(folderAt(folder, null)).stream().map(TestCase::new).toList();
    }

    SuiteFolder folderAt(Path folder, @Nullable Path workingDirectory) throws IOException {
        return new SuiteFolder(folder, workingDirectory, images);
    }

    List<SuiteFolder.Written> writeTo(SuiteFolder folder) throws IOException {
        List<Draft> drafts = new ArrayList<>(FileCases.wholeSuite());
        IntStream.rangeClosed(1, generated).forEach(number -> drafts.add(Generator.draft(seed, number)));
        List<SuiteFolder.Written> cases = new ArrayList<>();
        for (Draft draft : drafts) {
            folder.write(draft, cases.isEmpty() ? null : only).ifPresent(cases::add);
        }
        folder.writeIndex(cases);
        return cases;
    }
}
