package org.cub3d.tools;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.cub3d.format.Rule;
import org.cub3d.tools.process.TemporaryFolder;
import org.cub3d.tools.suite.CaseDefinition;
import org.cub3d.tools.suite.CaseGenerator;
import org.cub3d.tools.suite.FolderCopy;
import org.cub3d.tools.suite.Setup;
import org.cub3d.tools.suite.StandardCases;
import org.cub3d.tools.suite.SuiteCase;
import org.cub3d.tools.suite.SuiteFolder;
import org.cub3d.tools.suite.SuiteWriter;
import org.jspecify.annotations.Nullable;

/**
 * A set of test cases for a parser of the mandatory part of the cub3D project. Start from {@link #standard}, and then
 * run the suite with a {@link ParserTester} or {@linkplain #export export} it. A suite is immutable: each setting
 * returns a new one.
 *
 * @since 0.2.0
 */
public final class TestSuite {
    /**
     * The image format of a suite's textures.
     *
     * @since 0.2.0
     */
    public enum ImageType {
        /** XPM, for programs that use MiniLibX. */
        XPM,
        /** PNG, for programs that use MLX42. */
        PNG,
        /** XPM42, which is MLX42's own format. */
        XPM42;

        /** {@return the format's file extension, without the dot} */
        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final int MAX_GENERATED = 100_000;

    /** Null to have a tester find it out. */
    private final @Nullable ImageType imageType;

    private final int generatedCount;
    private final long seed;
    private final @Nullable Rule onlyRule;

    private TestSuite(@Nullable ImageType imageType, int generatedCount, long seed, @Nullable Rule onlyRule) {
        this.imageType = imageType;
        this.generatedCount = generatedCount;
        this.seed = seed;
        this.onlyRule = onlyRule;
    }

    /** {@return the suite of all the fixed cases} Later versions may add cases to it. */
    public static TestSuite standard() {
        return new TestSuite(null, 0, 0, null);
    }

    /**
     * Sets the image format of the textures. By default a tester finds out which one the program loads, and an export
     * has XPM.
     *
     * @param type the format that the tested program loads
     * @return a copy of this suite with textures in that format
     */
    public TestSuite textures(ImageType type) {
        return new TestSuite(Objects.requireNonNull(type), generatedCount, seed, onlyRule);
    }

    /**
     * Adds randomly generated cases. Most of them are a valid file with one small change.
     *
     * @param count the number of generated cases, from 0 to 100,000
     * @param seed the random seed; the same seed produces the same cases
     * @return a copy of this suite with those generated cases, in place of any that it had
     * @throws IllegalArgumentException if the count is out of range
     */
    public TestSuite generate(int count, long seed) {
        if (count < 0 || count > MAX_GENERATED) {
            throw new IllegalArgumentException(
                    "the number of generated cases must be from 0 to " + MAX_GENERATED + ", not " + count);
        }
        return new TestSuite(imageType, count, seed, onlyRule);
    }

    /**
     * Keeps only the cases for one rule, and the first case, which is a plain valid map.
     *
     * @param rule the rule to test; a case is kept if this is its {@link TestCase#rule()}
     * @return a copy of this suite with only those cases
     */
    public TestSuite only(Rule rule) {
        return new TestSuite(imageType, generatedCount, seed, Objects.requireNonNull(rule));
    }

    /**
     * Writes the suite to a folder, as {@code valid/}, {@code invalid/}, {@code disputed/}, {@code textures/} and
     * {@code index.tsv}. The paths in the cases are relative to that folder. No file is ever replaced.
     *
     * @param folder the folder to write into, which is created if it does not exist
     * @return the cases that were written
     * @throws IOException if a file cannot be written. If one exists with other content, nothing is written
     */
    public List<TestCase> export(Path folder) throws IOException {
        try (TemporaryFolder draft = new TemporaryFolder("cub3d-export-")) {
            List<SuiteCase> cases = writeCases(SuiteFolder.create(
                    draft.path(), Setup.of(null, Objects.requireNonNullElse(imageType, ImageType.XPM))));
            FolderCopy.addMissing(draft.path(), folder);
            return cases.stream().map(TestCase::new).toList();
        }
    }

    @Nullable
    ImageType imageType() {
        return imageType;
    }

    List<SuiteCase> writeCases(SuiteFolder folder) throws IOException {
        List<CaseDefinition> definitions = new ArrayList<>(StandardCases.all());
        for (int number = 1; number <= generatedCount; number++) {
            definitions.add(CaseGenerator.generate(seed, number));
        }
        return SuiteWriter.write(folder, definitions, onlyRule);
    }
}
