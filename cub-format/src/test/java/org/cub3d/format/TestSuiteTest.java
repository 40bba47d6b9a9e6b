package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.cub3d.format.tester.FileCases;
import org.cub3d.format.tester.Generator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TestSuiteTest {
    @TempDir
    Path folder;

    @Test
    void eachCaseIsWhatItIsMeantToBeAndEveryRuleOfMandatoryIsTried() throws IOException {
        List<TestCase> cases = TestSuite.standard().export(folder);

        assertThat(cases).hasSizeGreaterThan(300).map(TestCase::name).doesNotHaveDuplicates();
        assertThat(cases.stream().map(each -> each + " " + each.expectation()))
                .containsExactlyElementsOf(FileCases.wholeSuite().stream()
                        .map(draft -> draft.name() + " " + draft.intent())
                        .toList());
        // The others can only be broken by a line that mandatory does not know.
        assertThat(Stream.of(Rule.values())
                        .filter(rule -> rule.severityIn(Dialect.MANDATORY) == Severity.ERROR
                                && cases.stream().noneMatch(each -> each.rule().equals(Optional.of(rule)))))
                .containsExactlyInAnyOrder(Rule.SIZE_FORMAT, Rule.LEGEND_FORMAT, Rule.NEXT_LEVEL);
        assertThat(Files.readAllLines(folder.resolve("index.tsv")))
                .hasSize(cases.size() + 1)
                .contains(
                        "plain\tvalid\tvalid/plain.cub\t-\tit breaks no rule",
                        "no-argument\tinvalid\t\t-\tno map is named",
                        "floor-in-north-side\tinvalid\tinvalid/floor-in-north-side.cub\topen-map\tline 8, column 4: this floor cell is open to the north");
    }

    @ParameterizedTest
    @EnumSource(TestSuite.ImageType.class)
    void theTexturesAreOfTheFormatAskedFor(TestSuite.ImageType type) throws IOException {
        List<TestCase> cases =
                TestSuite.standard().textures(type).only(Rule.TEXTURE_CORRUPT).export(folder);
        Result plain = Cub.read(folder.resolve(cases.get(0).arguments().get(0)));

        assertThat(plain.orElseThrow().texturePath(Surface.EAST)).hasValue("./textures/east." + type.code());
        assertThat(List.of(
                        plain.textures().get(Surface.EAST).texel(1, 1),
                        plain.textures().get(Surface.EAST).texel(8, 9)))
                .containsExactly(0xFFC0B040, 0xFF303030);
        assertThat(cases.subList(1, cases.size()))
                .hasSize(5)
                .allMatch(each -> each.expectation() == TestCase.Expectation.INVALID);
    }

    @Test
    void generatedCasesDependOnTheSeedAndAreOfEveryKind() throws IOException {
        List<TestCase> generated = TestSuite.standard().generate(300, 7).export(folder).stream()
                .filter(each -> each.name().startsWith("generated-7-"))
                .toList();

        assertThat(Generator.draft(7, 5)).isEqualTo(Generator.draft(7, 5));
        assertThat(Generator.draft(7, 5).text())
                .isNotIn(Generator.draft(8, 5).text(), Generator.draft(7, 6).text());
        assertThat(generated).hasSize(300);
        assertThat(generated.stream()
                        .filter(each -> each.expectation() == TestCase.Expectation.VALID)
                        .count())
                .isBetween(70L, 150L);
        assertThat(generated.stream().flatMap(each -> each.rule().stream()))
                .contains(
                        Rule.OPEN_MAP,
                        Rule.BLANK_LINE_IN_MAP,
                        Rule.DUPLICATE_PLAYER,
                        Rule.MAP_CHARACTER,
                        Rule.COLOR_RANGE,
                        Rule.COLOR_FORMAT,
                        Rule.TEXTURE_MISSING,
                        Rule.DUPLICATE_IDENTIFIER,
                        Rule.MISSING_IDENTIFIER);
        assertThat(generated.stream()
                        .filter(each -> each.rule().equals(Optional.of(Rule.OPEN_MAP)))
                        .map(TestCase::expectation))
                .as("a space inside the walls is not settled")
                .contains(TestCase.Expectation.DISPUTED, TestCase.Expectation.INVALID);
    }

    /** Whoever noted a seed or a case's name should get the same file again. */
    @Test
    void eachCaseKeepsItsBytes() throws IOException {
        StringBuilder sums = new StringBuilder();
        for (TestCase each : TestSuite.standard().generate(150, 1).export(folder)) {
            CRC32 sum = new CRC32();
            for (String argument : each.arguments()) {
                sum.update(
                        Files.isRegularFile(folder.resolve(argument))
                                ? Files.readAllBytes(folder.resolve(argument))
                                : new byte[] {0});
            }
            sums.append(String.format(
                    Locale.ROOT,
                    "%08x %s %s\n",
                    sum.getValue(),
                    each.expectation().code(),
                    each));
        }

        assertThat(sums.toString().lines())
                .containsExactlyElementsOf(new String(
                                Snapshot.recorded("suite.txt", sums.toString().getBytes(UTF_8)), UTF_8)
                        .lines()
                        .toList());
    }
}
