package org.cub3d.tools.evaluation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the parts of {@code evaluate} that run the program. That takes minutes, so it runs with the playtests. */
@EnabledIfSystemProperty(named = "cub3d.playtest", matches = "quick|full")
@Execution(ExecutionMode.CONCURRENT)
@Timeout(400)
class EvaluateProgramTest {
    private SampleProject project;

    @BeforeEach
    void copyProject(@TempDir Path root) throws IOException {
        project = new SampleProject(root);
    }

    @Test
    void aCorrectProjectPassesEverySection() throws Exception {
        SampleProject.Outcome outcome = project.evaluate();

        assertThat(outcome.text())
                .matches("\npassed: +Build, Norm, .*, Memory, Failing malloc\nThe whole report is in .*\n");
        assertThat(outcome.exit()).isZero();
        assertThat(project.temporary).isDirectoryRecursivelyContaining("glob:**/report.html");
    }

    /** The last column has the code on the line that the report must name. */
    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            parser ! main.c  ! `argc != 2`                  ! argc > 2           ! [CRASH] Configuration file: Crashes at ! parse.c ! while (text[length])
            memory ! parse.c ! malloc((size + 1) * sizeof(int)) ! malloc(20)     ! [CRASH] Memory: Misuses memory at ! parse.c ! game->lengths[game->row_count] =
            memory ! main.c  ! free(game->rows);            ! `if (error == 0) free(game->rows);` ! [FAILED] Memory: Leaks what it allocates at ! parse.c ! game->rows = malloc
            memory ! main.c  ! if (game->frame.image)       ! if (0)             ! [FAILED] Memory: Leaks what it allocates at ! main.c ! mlx_new_image(
            memory ! main.c  ! return draw(0, game);        ! `return mlx_new_image(game->mlx, 9, 9), draw(0, game);` ! [FAILED] Memory: Leaks what it allocates at ! main.c ! 9, 9
            game   ! main.c  ! free(game->text);            ! `free(game->text); if (error == 0) *(volatile int *) 0 = 1;` ! [CRASH] Basic events: Crashes at ! main.c ! volatile
            malloc ! parse.c ! `if (!game->rows)`           ! if (0)             ! when the allocation at ! parse.c ! game->rows = malloc
            """)
    void eachFaultIsFoundAtItsLine(
            String part,
            String file,
            String text,
            String replacement,
            String entry,
            String blamedFile,
            String blamedCode)
            throws Exception {
        project.plant("src/" + file, text, replacement);

        SampleProject.Outcome outcome = project.evaluate("--only=" + part);

        assertThat(outcome.text()).contains(entry + " " + project.find("src/" + blamedFile, blamedCode));
        assertThat(outcome.text().lines().filter(line -> line.matches("\\[(CRASH|FAILED).*")))
                .as(outcome.text())
                .hasSize(1);
        assertThat(outcome.exit()).isOne();
    }

    @Test
    void valgrindStandsInForASanitizerThatCannotBeUsed() throws Exception {
        project.plant(
                "src/cub3d.h", "#include <fcntl.h>", "#ifdef __SANITIZE_ADDRESS__\n#error\n#endif\n#include <fcntl.h>");
        project.plant("src/main.c", "if (game->window)", "if (0)");

        assertThat(project.evaluate("--only=memory").text())
                .startsWith(
                        "[FAILED] Memory: Leaks what it allocates at " + project.find("src/main.c", "mlx_new_window("))
                .contains("Valgrind");
    }
}
