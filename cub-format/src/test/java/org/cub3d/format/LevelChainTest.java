package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Exits that lead to other files. */
class LevelChainTest {
    @TempDir
    Path folder;

    private static String levelLeadingTo(String next) {
        return levelWith("CELL X exit next=" + next + " 1,2,3");
    }

    private static String levelWith(String line) {
        return line + "\n" + Samples.withMap("1111/1EX1/1111");
    }

    private Path level(String name, String text) throws IOException {
        Samples.write(folder.resolve(name).resolveSibling("wall.xpm"), Samples.RED_XPM);
        return Samples.write(folder.resolve(name), text);
    }

    @Test
    void aLevelThatLeadsBackToItselfHasItsErrorReportedOnce() throws IOException {
        Path file = level("a.cub", levelLeadingTo("a.cub").replace("90,80,70", "90,80"));

        assertThat(Samples.rulesAndPositions(Cub.read(file))).containsExactly("color-format 6:3");
    }

    @Test
    void aMisspeltLevelIsSuggestedButNotAnImageOfThatName() throws IOException {
        level("crypt.cub", Samples.HEADER + Samples.MAP);

        assertThat(Cub.read(level("a.cub", levelLeadingTo("Crypt.cub")))
                        .diagnostics()
                        .get(0)
                        .help())
                .contains("'crypt.cub'");
        assertThat(Cub.read(level("a.cub", levelLeadingTo("wall.cub")))
                        .diagnostics()
                        .get(0)
                        .help())
                .doesNotContain("wall.xpm");
    }

    @Test
    void theNextLevelIsBlamedForItsErrorAndNotForAWarningAboveIt() throws IOException {
        level("b.cub", "CELL u wall 1,2,3\n" + Samples.withMap("111/1N1/101"));

        assertThat(Cub.reader()
                        .warn(Rule.UNUSED_CELL)
                        .read(level("a.cub", levelLeadingTo("b.cub")))
                        .toString())
                .contains("is invalid: open-map");
    }

    @Test
    void recoveryDropsOnlyTheExitThatIsBroken() throws IOException {
        level("b.cub", Samples.HEADER + Samples.MAP);
        Path file = level("a.cub", "CELL Y exit next=gone.cub 1,2,3\n" + levelLeadingTo("b.cub"));

        assertThat(Cub.reader()
                        .dialect(Dialect.LENIENT)
                        .read(file)
                        .orElseThrow()
                        .legend())
                .extracting(CellKind::symbol, CellKind::next)
                .containsExactlyInAnyOrder(tuple('X', Optional.of("b.cub")), tuple('Y', Optional.empty()));
    }

    @Test
    void aWatcherSeesTheMissingLevelArrive() throws IOException {
        LevelWatcher watcher = LevelWatcher.of(Cub.read(level("a.cub", levelLeadingTo("b.cub"))));
        assertThat(List.of(watcher.poll(), watcher.poll())).containsOnly(Optional.empty());

        Samples.write(folder.resolve("b.cub"), Samples.HEADER + Samples.MAP);

        assertThat(watcher.poll().or(watcher::poll).map(Result::isValid)).contains(true);
    }

    @Test
    void theNextLevelIsNamedByAUsablePathUnlessTheResolverIsConfined() throws IOException {
        Path next = level("deep/b.cub", Samples.HEADER + Samples.MAP);
        Path file = level("a.cub", levelLeadingTo("deep/b.cub"));
        CubReader confined = Cub.reader().resolver(TextureResolver.confinedTo(folder));

        assertThat(Cub.read(file).readNext("deep/b.cub").file()).isEqualTo(next.toString());
        assertThat(Samples.TEXT.read(file).readNext("deep/b.cub").isValid()).isTrue();
        assertThat(confined.read(file).readNext("deep/b.cub").file()).isEqualTo("deep/b.cub");
    }

    @Test
    void aLevelInAnotherFolderFindsItsOwnTextures() throws IOException {
        level("deep/b.cub", Samples.HEADER.replace("SO wall", "SO own") + Samples.MAP);
        Samples.write(folder.resolve("deep/own.xpm"), Samples.RED_XPM);

        assertThat(Cub.read(level("a.cub", levelLeadingTo("deep/b.cub"))).diagnostics())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1000, true", "1001, false"})
    void theLimitOnLevelsIsExact(int levels, boolean isValid) {
        TextureResolver numbered = path -> {
            int number = path.endsWith(".xpm") ? 0 : Integer.parseInt(path.replace(".cub", ""));
            String text = number == 0 ? Samples.RED_XPM : levelLeadingTo(Math.min(levels, number + 1) + ".cub");
            return new ByteArrayInputStream(text.getBytes(UTF_8));
        };

        assertThat(Cub.reader()
                        .resolver(numbered)
                        .parse("a", levelLeadingTo("1.cub"))
                        .isValid())
                .isEqualTo(isValid);
    }

    @Test
    void aLevelThatAConfinedOneLeadsToIsConfinedToo() throws IOException {
        level("outside.cub", Samples.HEADER + Samples.MAP);
        level("in/b.cub", Samples.HEADER + Samples.MAP);
        CubReader confined = Cub.reader().resolver(TextureResolver.confinedTo(folder.resolve("in")));

        Result second = confined.parse("a", levelLeadingTo("b.cub")).readNext("b.cub");

        assertThat(second.isValid()).isTrue();
        assertThat(second.readNext("../outside.cub").toString()).contains("not in the texture folder");
    }

    @Test
    void aChainMayLoopAndIsValidOnlyIfAllItsLevelsAre() throws IOException {
        assertThat(Cub.read(level("a.cub", levelLeadingTo("deep/b.cub"))).toString())
                .contains("a.cub:1:18: error[next-level]", "cannot be loaded");
        // These have no texture beside them, and find the one above.
        Samples.write(folder.resolve("deep/b.cub"), levelLeadingTo("c.cub"));
        Samples.write(folder.resolve("deep/c.cub"), levelLeadingTo("../a.cub"));
        Result first = Cub.read(folder.resolve("a.cub"));
        assertThat(first.diagnostics()).isEmpty();
        assertThat(first.readNext("deep/b.cub")
                        .readNext("c.cub")
                        .readNext("../a.cub")
                        .scene())
                .isEqualTo(first.scene());

        Samples.write(folder.resolve("deep/c.cub"), levelWith("password hunter2"));
        assertThat(Cub.read(folder.resolve("a.cub")).toString())
                .contains("leads on to", "c.cub', which is invalid: unknown-identifier at line 1")
                .doesNotContain("hunter2", "password");
        assertThat(Cub.reader()
                        .dialect(Dialect.LENIENT)
                        .deny(Rule.UNKNOWN_IDENTIFIER)
                        .read(folder.resolve("a.cub"))
                        .orElseThrow()
                        .legend()
                        .get(0)
                        .next())
                .isEmpty();
        assertThat(Samples.TEXT.read(folder.resolve("a.cub")).isValid()).isTrue();
    }

    @Test
    void theNextLevelIsConfinedToo() throws IOException {
        level("outside.cub", levelWith("CELL X exit 1,2,3"));
        level("in/b.cub", levelWith("CELL X exit 1,2,3"));
        CubReader reader = Cub.reader().resolver(TextureResolver.confinedTo(folder.resolve("in")));
        Result inside = reader.parse("a", levelLeadingTo("b.cub"));
        assertThat(inside.readNext("b.cub").isValid()).isTrue();
        assertThat(inside.readNext("../outside.cub").toString())
                .contains("not in the texture folder")
                .doesNotContain(folder.toString());
        assertThat(Samples.rulesAndPositions(reader.parse("a", levelLeadingTo("../outside.cub"))))
                .containsExactly("next-level 1:18");
    }

    @Test
    void anEndlessChainIsRefused() {
        TextureResolver endless = path -> new ByteArrayInputStream(
                (path.endsWith(".xpm") ? Samples.RED_XPM : levelLeadingTo("x" + path)).getBytes(UTF_8));
        assertThat(Cub.reader()
                        .resolver(endless)
                        .parse("a", levelLeadingTo("a.cub"))
                        .toString())
                .contains("limit of 1000 levels");
    }

    @Test
    void aLevelThatIsNotWrittenYetIsNotTakenForItsNeighbour() throws IOException {
        level("level3.cub", Samples.HEADER + Samples.MAP);

        assertThat(Cub.read(level("level1.cub", levelLeadingTo("level2.cub"))).diagnostics())
                .singleElement()
                .matches(error -> error.help().startsWith("create that level"));
    }

    static Stream<CubReader> batchReaders() {
        CubReader batch = Cub.reader().batch();
        return Stream.of(
                batch,
                batch.dialect(Dialect.BONUS),
                batch.deny(Rule.OPEN_MAP),
                batch.resolverByFolder(TextureResolver::searching));
    }

    @Test
    void aSettingMakesABatchReaderJudgeItsLevelsAgain() throws IOException {
        Path first = level("a.cub", levelLeadingTo("c.cub"));
        level("c.cub", Samples.HEADER + "111\n1N0\n111\n");
        CubReader batch = Cub.reader().batch();

        assertThat(batch.read(first).isValid()).isFalse();
        assertThat(batch.allow(Rule.OPEN_MAP).read(first).isValid()).isTrue();
    }

    @ParameterizedTest
    @MethodSource("batchReaders")
    void aBatchReaderReadsEachLaterLevelOnce(CubReader batch) throws IOException {
        Path first = level("a.cub", levelLeadingTo("c.cub"));
        Path second = level("b.cub", levelLeadingTo("c.cub"));
        level("c.cub", Samples.HEADER + Samples.MAP);
        assertThat(batch.read(first).isValid()).isTrue();

        level("c.cub", "broken");

        assertThat(batch.read(second).isValid()).isTrue();
        assertThat(Cub.read(second).isValid()).isFalse();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aBatchReaderJudgesALinkToALevelFromTheLinksOwnFolder() throws IOException {
        Path real = level("b/next.cub", Samples.HEADER.replace("NO wall", "NO own") + Samples.MAP);
        Samples.write(real.resolveSibling("own.xpm"), Samples.RED_XPM);
        Path leadsToLink = level("a/a.cub", levelLeadingTo("next.cub"));
        Files.createSymbolicLink(leadsToLink.resolveSibling("next.cub"), real);
        CubReader batch = Cub.reader().batch();

        assertThat(batch.read(leadsToLink).isValid()).isFalse();
        assertThat(batch.read(level("b/b.cub", levelLeadingTo("next.cub"))).isValid())
                .isTrue();
    }
}
