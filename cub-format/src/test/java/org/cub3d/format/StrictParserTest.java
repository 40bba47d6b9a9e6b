package org.cub3d.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.cub3d.format.recovery.RecoveringParser;
import org.cub3d.format.syntax.LineKinds;
import org.cub3d.format.syntax.StrictParser;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.text.Lines;
import org.junit.jupiter.api.Test;

/** The strict parser is the grammar, and recovery changes nothing in a file that follows it. */
class StrictParserTest {
    private static final String LEVEL = Samples.HEADER + """
            FOG 1,2,3 4
            R 640 480
            DO wall.xpm
            CELL G door key=k jamb=B 1,2,3
            CELL k key scale=0.5 wall.xpm
            CELL B wall wall.xpm

            // The hall.
            11B1111
            1NG0Dk1 // The way in.
            11B1111
            """;

    private static final List<String> TYPOS =
            List.of("", " ", "\t", "\n", "\n\n", "\r", "0", "1", "2", "B", "N", "x", ",", "#", "//", " // c", "\u200B");

    private static boolean isWellFormed(String text) {
        return StrictParser.parse(new Lines(text)).isPresent();
    }

    @Provide
    Arbitrary<String> filesWithTypos() {
        Arbitrary<String> levels = Arbitraries.longs().map(seed -> {
            Random random = new Random(seed);
            StringBuilder text = new StringBuilder(LEVEL);
            int at = random.nextInt(text.length());
            return text.replace(at, at + random.nextInt(2), TYPOS.get(random.nextInt(TYPOS.size())))
                    .toString();
        });
        return Arbitraries.oneOf(levels, new FormatPropertyTest().filesWithTypos(2));
    }

    @Property(seed = "7", tries = 1500)
    void acceptsExactlyTheFilesThatAreValidInBonus(@ForAll("filesWithTypos") String text) {
        // A tab after the last cell of a row is an error, but does not affect parsing.
        Assume.that(!Pattern.compile("\t[ \t]*([\r\n]|$)").matcher(text).find());
        boolean isValid = Samples.parse(Dialect.BONUS, text).isValid();
        Statistics.collect(isValid);
        Statistics.coverage(share -> {
            share.check(true).percentage(percent -> percent > 20);
            share.check(false).percentage(percent -> percent > 20);
        });

        assertThat(isWellFormed(text)).isEqualTo(isValid);
    }

    @Property(seed = "8", tries = 1500)
    void recoveryReadsAWellFormedFileInTheSameWay(@ForAll("filesWithTypos") String text) {
        Lines lines = new Lines(text);
        Optional<Syntax> strict = StrictParser.parse(lines);
        Assume.that(strict.isPresent());

        assertThat(RecoveringParser.parse(lines))
                .usingComparator(Comparator.comparing(StrictParserTest::describe))
                .isEqualTo(strict.orElseThrow());
    }

    private static String describe(Syntax syntax) {
        LineKinds kinds = syntax.kinds();
        return List.of(
                        List.of(kinds.identifiers, kinds.rows, kinds.comments, kinds.unknown),
                        syntax.header().entries(),
                        syntax.rows().rowsWithComments(),
                        syntax.map().grid.legend.kinds(),
                        syntax.map().spawn,
                        new String(syntax.map().grid.symbols, ISO_8859_1))
                .toString();
    }

    @Test
    void leavesALineThatCouldBeAnEntryOrARowToRecovery() {
        String text = Samples.HEADER + "CELL R wall 1,2,3\n\nR 11 11\n1111111\n1N1\n111\n";

        assertThat(isWellFormed(text)).isFalse();
        Scene scene = Samples.parse(Dialect.BONUS, text).orElseThrow();
        assertThat(scene.preferredSize()).isEmpty();
        assertThat(scene.height()).isEqualTo(4);
    }
}
