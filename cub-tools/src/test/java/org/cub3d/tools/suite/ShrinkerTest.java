package org.cub3d.tools.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.Cub;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    private static final String HEADER = String.join("\n", PlainFile.HEADER_LINES) + "\n";
    private static final String ROOM = "  1111111 |111000001|1000X0001|10000N001|111111111";

    private static boolean isClosed(String text) {
        return Cub.reader().textOnly().parse("a.cub", text.replace('X', '0')).isValid();
    }

    @Test
    void anErrorInTheMapKeepsOnlyTheCellsThatItNeeds() throws IOException, InterruptedException {
        assertThat(Shrinker.shrink(PlainFile.withMap(ROOM), text -> text.contains("X") && isClosed(text)))
                .isEqualTo(HEADER + "111\n1N1\n1X1\n111\n");
    }

    @Test
    void anErrorInTheHeaderKeepsItsLineAndTakesFewTries() throws IOException, InterruptedException {
        List<String> tries = new ArrayList<>();
        String text = PlainFile.withMap(ROOM).replace("F 90", "F   77").stripTrailing();

        assertThat(Shrinker.shrink(text, smaller -> isClosed(smaller) && tries.add(smaller) && smaller.contains("77")))
                .isEqualTo(HEADER.replace("F 90", "F 77") + "111\n1N1\n111");
        assertThat(tries).doesNotHaveDuplicates().doesNotContain(text).hasSizeLessThan(8);
    }

    @Test
    void rowsThatCannotBeCutAreTrimmedAndFilledWithWalls() throws IOException, InterruptedException {
        String text = PlainFile.withMap(" 1111  |11001|1N001|11111");

        assertThat(Shrinker.shrink(text, smaller -> smaller.matches("(?s).*\n[ 1]{5} *\n.{5}\n1N.{3}\n.{5}\n")))
                .isEqualTo(HEADER + "11111\n11111\n1N111\n11111\n");
    }
}
