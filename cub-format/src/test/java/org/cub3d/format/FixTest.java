package org.cub3d.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;
import static org.cub3d.format.Samples.TEXT;
import static org.cub3d.format.Samples.parse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixTest {
    private static final String LEAKY = HEADER + "1111\n1N01\n11 1\n";

    @TempDir
    Path folder;

    @Provide
    Arbitrary<String> mistypedFiles() {
        return new FormatPropertyTest().mistypedFiles();
    }

    @Property(seed = "1", tries = 1500)
    void fixingIsIdempotentAndLeavesAValidFileUnchanged(
            @ForAll("mistypedFiles") String text, @ForAll Dialect dialect, @ForAll Fixes fixes) {
        CubReader reader = TEXT.dialect(dialect);
        Repair once = reader.fixText("a", text, fixes);
        assertThat(reader.fixText("a", once.text(), fixes).text()).isEqualTo(once.text());
        if (reader.parse("a", text).diagnostics().isEmpty()) {
            assertThat(once.text()).isEqualTo(text);
        }
    }

    @Property(seed = "2", tries = 1500)
    void safeFixesKeepTheSceneThatLenientReads(@ForAll("mistypedFiles") String text, @ForAll Dialect dialect) {
        assertThat(parse(
                                Dialect.LENIENT,
                                TEXT.dialect(dialect)
                                        .fixText("a", text, Fixes.SAFE)
                                        .text())
                        .scene())
                .isEqualTo(parse(Dialect.LENIENT, text).scene());
    }

    /** With two typos, one may hide the other until it is fixed. */
    @Provide
    Arbitrary<String> filesWithOneTypo() {
        return new FormatPropertyTest().filesWithTypos(1);
    }

    @Property(seed = "3", tries = 3000)
    void aFixRemovesItsProblemAndAddsNone(@ForAll("filesWithOneTypo") String text, @ForAll boolean bonus) {
        Dialect dialect = bonus ? Dialect.BONUS : Dialect.MANDATORY;
        Result before = parse(dialect, text);
        for (Diagnostic problem : before.diagnostics()) {
            problem.fix().ifPresent(fix -> {
                Result after = parse(dialect, Samples.apply(fix, text));
                assertThat(after.diagnostics().stream().filter(problem::equals).count() == 0
                                || count(after, problem.rule()) < count(before, problem.rule()))
                        .as("%s is gone from %s", problem, after)
                        .isTrue();
                assertThat(after.diagnostics())
                        .as("after fixing %s", problem)
                        // A character that a fix keeps as a sprite may turn out to stand in a gap.
                        .filteredOn(left -> left.rule() != Rule.OPEN_MAP
                                || !fix.edits().get(0).text().contains("CELL"))
                        .allMatch(left -> left.severity() == Severity.WARNING || count(before, left.rule()) > 0);
            });
        }
    }

    private static long count(Result result, Rule rule) {
        return result.diagnostics().stream()
                .filter(problem -> problem.rule() == rule)
                .count();
    }

    @Tag("heavy")
    @Property(seed = "4", tries = 60)
    void gitAppliesThePatch(@ForAll("mistypedFiles") String typed, @ForAll boolean endsInNewline)
            throws IOException, InterruptedException {
        String text = new String((endsInNewline ? typed : typed.stripTrailing()).getBytes(UTF_8), UTF_8);
        Repair repair = TEXT.dialect(Dialect.PEDANTIC).fixText("my \u00E9.cub", text, Fixes.ALL);
        Assume.that(repair.isChanged());
        Path work = Files.createTempDirectory("patch");
        Path file = Files.writeString(work.resolve("my \u00E9.cub"), text);
        Process git = new ProcessBuilder("git", "apply", "--whitespace=nowarn")
                .directory(work.toFile())
                .redirectErrorStream(true)
                .start();
        try (OutputStream in = git.getOutputStream()) {
            in.write(repair.diff().getBytes(UTF_8));
        }
        assertThat(git.waitFor()).as(repair.diff()).isZero();
        assertThat(Files.readString(file)).isEqualTo(repair.text());
        Files.delete(file);
        Files.delete(work);
    }

    @Test
    void aPatchHasThreeLinesOfContextAndAHunkForEachPlace() {
        String text = "no wall.xpm\n" + HEADER.substring(12) + "111\n1N1\n101\n101\n101";
        assertThat(TEXT.fixText("a b.cub", text, Fixes.ALL).diff()).isEqualTo("""
                --- a/a b.cub\t
                +++ b/a b.cub\t
                @@ -1,4 +1,4 @@
                -no wall.xpm
                +NO wall.xpm
                 SO wall.xpm
                 WE wall.xpm
                 EA wall.xpm
                @@ -8,4 +8,4 @@
                 1N1
                 101
                 101
                -101
                \\ No newline at end of file
                +111
                \\ No newline at end of file
                """);
        assertThat(TEXT.fixText("a", HEADER + MAP, Fixes.ALL).diff()).isEmpty();
    }

    @Test
    void aGuessIsMadeOnlyWhenAskedFor() {
        assertThat(TEXT.fixText("a", LEAKY.replace("NO", "no"), Fixes.SAFE).text())
                .isEqualTo(LEAKY);
        assertThat(TEXT.allow(Rule.OPEN_MAP).fixText("a", LEAKY, Fixes.ALL).isChanged())
                .isFalse();
        assertThat(TEXT.dialect(Dialect.PEDANTIC)
                        .fixText("a", "\uFEFF" + LEAKY, Fixes.ALL)
                        .text())
                .isEqualTo(LEAKY.replace("11 1", "1111"));
        assertThat(TEXT.fixText("a", "Dear reader,\nhello.\n", Fixes.ALL).isChanged())
                .isFalse();
    }

    @Test
    void problemsBeyondTheDisplayLimitAreFixedToo() {
        String text = HEADER + "11" + "01".repeat(5000) + "\n1N" + "0S".repeat(4999) + "01\n" + "1".repeat(10_002);
        assertThat(TEXT.parse("a", text).omittedCount()).isEqualTo(9899);
        assertThat(TEXT.fixText("a", text, Fixes.ALL).result().diagnostics()).isEmpty();
    }

    @Test
    void aFileThatIsNotTextIsNotChanged() throws IOException {
        Path file = Files.write(folder.resolve("a.cub"), ("// \u00E9\n" + LEAKY).getBytes(ISO_8859_1));
        assertThat(TEXT.fix(file, Fixes.ALL).isChanged()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', textBlock = """
            1111111|1     1|1 N   1|1     1|1111111 ! 1111111|1000001|10N0001|1000001|1111111
            111|1N1 /* start */|111                 ! 111|1N1 // start */|111
            111|1N1 -- start|111                    ! 111|1N1 // start|111
            111|1N1 ; start|111                     ! 111|1N1 // start|111
            111|1N1|111|```                         ! 111|1N1|111|// ```
            """)
    void oneMistakeGivesOneErrorAndItsFixRestoresTheMap(String typed, String meant) {
        String text = HEADER + typed.replace('|', '\n') + "\n";

        assertThat(TEXT.parse("a", text).diagnostics()).hasSize(1);
        assertThat(TEXT.fixText("a", text, Fixes.ALL).text()).isEqualTo(HEADER + meant.replace('|', '\n') + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '"', textBlock = """
        "##.##|#...#|#.N.#|#####"       ! " 111|11011|10001|10N01|11111"
        "#####|#.N.#||#...#|#####"      ! 11111|10N01|10001|11111
        "#####|#.N.#|1...#|#####"       ! 11111|10N01|10001|11111
        """)
    void aBrokenMapOfHashesIsNotReadAsComments(String typed, String meant) {
        Result fixed =
                TEXT.fixText("a", HEADER + typed.replace('|', '\n'), Fixes.ALL).result();

        assertThat(fixed.orElseThrow())
                .extracting(scene -> Samples.rowsOf(scene).replace('#', '1').replace('.', '0'))
                .isEqualTo(meant.replace('|', '/'));
    }

    @Test
    void aBannerIsNotReadAsPartOfAMapOfHashes() {
        Result result = parse(Dialect.LENIENT, HEADER + "####\n# my own map\n####\n\n####\n#N.#\n####");

        assertThat(Samples.rowsOf(result.orElseThrow())).isEqualTo("1111/1N01/1111");
    }

    @Test
    void anUnknownLineIsLeftAloneIfItMayBePartOfTheMap() {
        for (Dialect dialect : Dialect.values()) {
            assertThat(TEXT.dialect(dialect)
                            .fixText("a", HEADER + "##*##\n#*@*#\n#####\n", Fixes.ALL)
                            .isChanged())
                    .isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"90.80.70", "90:80:70", "90-80-70"})
    void otherSeparatorsKeepEveryChannel(String color) {
        assertThat(TEXT.fixText("a", HEADER.replace("90,80,70", color) + MAP, Fixes.SAFE)
                        .text())
                .isEqualTo(HEADER + MAP);
    }

    @Test
    void aCommentAfterAPathIsKept(@TempDir Path root) throws IOException {
        Path map = Samples.exampleFolder(root).resolve("a.cub");
        Samples.write(map.resolveSibling("wall #2.xpm"), Samples.RED_XPM);
        String text = Samples.withMap("111/1N1/111");
        Samples.write(
                map, text.replace("NO wall.xpm", "NO wall.xpm # mossy").replace("SO wall.xpm", "SO \"wall #2.xpm\""));

        Repair repair = Cub.reader().fix(map, Fixes.ALL);

        assertThat(repair.text()).isEqualTo("// mossy\n" + text.replace("SO wall.xpm", "SO wall #2.xpm"));
        assertThat(repair.guesses()).containsExactly(Map.entry(Rule.TEXTURE_EXTENSION, 1));
    }

    @Test
    void aMapOf2020IsConvertedToMandatoryButALevelWithALegendIsLeftAlone() {
        CubReader mandatory = Samples.TEXT.dialect(Dialect.MANDATORY);

        assertThat(mandatory
                        .fixText("a", Samples.withMap("R 640 480/S s.xpm/11111/1N021/11111"), Fixes.ALL)
                        .text())
                .isEqualTo(Samples.withMap("11111/1N001/11111"));
        assertThat(mandatory
                        .fixText("a", Samples.withMap("TITLE Hall/CELL B wall 1.xpm/BBBB/BN0B/BBBB"), Fixes.ALL)
                        .isChanged())
                .isFalse();
    }

    @Test
    void aPatchNamesAFileOutsideTheWorkingDirectoryFromTheRoot() throws IOException {
        Path outside = Files.writeString(folder.resolve("a.cub"), HEADER.replace("NO", "no") + Samples.MAP)
                .toRealPath();

        assertThat(Samples.TEXT.fix(outside, Fixes.SAFE).diff()).contains("--- a" + outside + "\n");
    }

    @Test
    void theTotalNumberOfEditsInAReportIsLimited() {
        String row = "1" + "l1".repeat(60_000) + "I1".repeat(60_000) + "\n";
        Result result = parse(Dialect.MANDATORY, HEADER + "111\n1N1\n" + row);

        assertThat(result.diagnostics())
                .extracting(problem -> problem.fix().isPresent())
                .containsExactly(true, false);
    }
}
