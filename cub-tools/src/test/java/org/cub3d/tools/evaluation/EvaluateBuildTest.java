package org.cub3d.tools.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.cub3d.fixtures.Desktop;
import org.cub3d.tools.process.ProgramCommand;
import org.cub3d.tools.process.ToolRun;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the parts of {@code evaluate} that do not run the program, and how it ends when it cannot finish. */
@EnabledOnOs(OS.LINUX)
@Tag("heavy")
@Timeout(120)
class EvaluateBuildTest {
    private SampleProject project;

    @BeforeEach
    void copyProject(@TempDir Path root) throws IOException {
        project = new SampleProject(root);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Makefile   | NAME = cub3D     | NAME = cub3d           | Build: make builds cub3d, and the subject asks for cub3D
            Makefile   | -Wextra -Werror  | -Wextra                | Build: Compiles 3 files without all of -Wall -Wextra -Werror
            Makefile   | .PHONY: all      | .PHONY: $(NAME) all    | Build: A second make links the program again
            Makefile   | re: fclean all   | re: all                | Build: make re does not build the program again
            Makefile   | rm -f $(OBJECTS) | true                   | Build: make fclean leaves 3 object files
            Makefile   | fclean: clean    | fclean:                | Build: make fclean leaves 3 object files
            Makefile   | -f $(OBJECTS)    | -f $(OBJECTS) $(NAME)  | Build: make clean deletes cub3D
            src/draw.c | return unused;   | _Exit(unused);         | Functions: Calls what the subject does not allow: _Exit
            Makefile   | all: $(NAME)     | first: $(NAME)         | Build: make re does not build the program again
            src/main.c | free(game->text) | free(game->txet)       | Build: make fails
            src/main.c | printf("%s\\n",  | fprintf(stderr, "%s",  | Functions: Calls what the subject does not allow: fprintf
            src/draw.c | return unused;   | return abs(unused);    | Functions: Calls what the subject does not allow: abs
            """)
    void eachFaultFailsItsOwnSection(String file, String text, String replacement, String entry) throws Exception {
        String place = project.plant(file, text, replacement);

        SampleProject.Outcome outcome = project.evaluate("--only=build,functions");

        String section = entry.substring(0, entry.indexOf(':'));
        assertThat(outcome.text()).startsWith("[FAILED] " + entry).containsPattern("\nfailed: +" + section + "\n");
        assertThat(outcome.text().contains(place)).isEqualTo(file.endsWith(".c"));
        assertThat(outcome.exit()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"-flto", "-s", "-fsanitize=address -static-libasan"})
    void howItIsLinkedHidesNoCallAndAddsNone(String options) throws Exception {
        project.plant("Makefile", "all:", "CC = gcc " + options + "\nall:");
        project.plant(
                "Makefile",
                "$(CC) $(OBJECTS)",
                "$(CC) -c unused.c && $(AR) rcs libft.a unused.o && $(CC) $(OBJECTS) libft.a");
        Files.writeString(project.folder.resolve("unused.c"), "int rand(void); int roll(void) { return rand(); }");
        project.plant("src/parse.c", "return !*start;", "return !*start && atoi(text) >= 0;");

        assertThat(project.evaluate("--only=functions").text()).contains("does not allow: atoi\n");
    }

    @Test
    void cmakeIsNeverLedBackToTheProjectThroughALink() throws Exception {
        Path link = Files.createSymbolicLink(project.bin.resolve("link"), project.folder);
        Path build = Files.createDirectory(project.folder.resolve("mlx/build"));
        Files.writeString(build.resolve("CMakeCache.txt"), "CMAKE_CACHEFILE_DIR:INTERNAL=" + link + "/mlx/build\n");
        Files.writeString(build.resolve("Makefile"), "all:\n\ttouch '" + link + "/mlx/build/stamp'\n");
        project.plant("Makefile", "mlx/libmlx.a:", "mlx/libmlx.a:\n\t$(MAKE) -C mlx/build");

        assertThat(project.evaluate("--only=build").exit()).isZero();
    }

    @Test
    void aLibraryThatThisComputerLacksIsNotTheProjectsFault() throws Exception {
        project.plant("Makefile", "-lX11", "-lX11 -lnotinstalled");

        SampleProject.Outcome outcome = project.evaluate("--only=build");

        assertThat(outcome.text()).startsWith("[not checked] Build: make fails\n    This computer lacks");
        assertThat(outcome.exit()).isOne();
    }

    @Test
    void anUntrackedLibraryIsNotedAndAnyFileNameWillDo() throws Exception {
        project.run(
                "git init -q && git add Makefile src && touch src/mlx_images.c CMakeCache.txt \"$(printf 'caf\\351')\"");

        assertThat(project.evaluate("--only=build").text()).contains("1 file that Git does not track\n    mlx\n");
    }

    @Test
    void aWarningFailsTheBuildButNotTheRest() throws Exception {
        String place = project.plant("src/main.c", "(void) unused;", "int unread = unused;");

        assertThat(project.evaluate("--only=functions").text())
                .contains("[FAILED] Build: make fails", place)
                .containsPattern("passed: +Functions");
    }

    @Test
    void aBuiltProjectIsBuiltAfreshAndAnUntrackedFileIsNoted() throws Exception {
        project.plant("Makefile", "rm -f $(NAME)", "rm -f $(NAME) $(PWD)/Makefile.old");
        project.run(
                "git init -q && git add Makefile src/*.c mlx && make && touch Makefile.old && ln -s \"$PWD/src\" link && git add link");

        SampleProject.Outcome outcome = project.evaluate("--only=build,norm,functions");

        assertThat(outcome.text())
                .startsWith("[note] Build: The build needs 1 file that Git does not track\n    src/cub3d.h\n")
                .contains("Norm, Functions\n");
        assertThat(outcome.exit()).isZero();
    }

    @Test
    void theNormIsCheckedOnTheStudentsOwnFiles() throws Exception {
        project.install("norminette", """
                for file; do
                    case $file in
                        */mlx/* | */draw.c) printf '%s: Error!\\nError: TOO_MANY_LINES (line:   3, col:   1):\\t\\033[93mToo long\\033[0m\\n' "${file##*/}" ;;
                        */main.c) printf '%s: Error!\\n\\tUnrecognized line\\n' "$file"; exit 1 ;;
                        *) echo "${file##*/}: OK!" ;;
                    esac
                done""");

        assertThat(project.evaluate("--only=norm").text()).startsWith("""
                [FAILED] Norm: norminette finds 2 errors
                    src/draw.c:3: Too long (TOO_MANY_LINES)
                    src/main.c: norminette cannot parse it

                """);
    }

    @Test
    void whatCannotRunIsNotCheckedAndNeverPassed() throws Exception {
        project.run("for tool in make cc as ld ar rm cp sh env setsid; do ln -s $(command -v $tool) '" + project.bin
                + "'; done");
        Files.delete(project.bin.resolve("norminette"));
        ProcessBuilder command = project.command("--format=json");
        command.environment().put("PATH", project.bin.toString());

        SampleProject.Outcome outcome = project.evaluate(command);

        assertThat(outcome.text())
                .startsWith("{\"passed\":1,\"failed\":0,\"noted\":0,\"notChecked\":10,")
                .contains("pipx install norminette", "binutils", "Install Xvfb");
        assertThat(outcome.exit()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"sleep 600, make was still running after 2 seconds", "yes, make printed more than 16 MB"})
    void aMakefileThatNeverEndsIsStopped(String recipe, String message) throws Exception {
        project.plant("Makefile", "all: $(NAME)", "all:\n\t" + recipe);

        SampleProject.Outcome outcome = project.evaluate("--timeout=" + (recipe.equals("yes") ? 100 : 2));

        assertThat(outcome.text())
                .startsWith("Error\nCannot evaluate: " + message)
                .hasLineCount(2);
        assertThat(outcome.exit()).isOne();
        assertThat(project.temporary).isEmptyDirectory();
    }

    @Test
    void aFolderThatIsNoProjectIsNamed() throws Exception {
        assertThat(project.evaluate("src").text())
                .startsWith("Error\nCannot evaluate: ")
                .contains("src has no Makefile");
        assertThat(project.temporary).isEmptyDirectory();
    }

    @Test
    void anInterruptLeavesNothingBehind() throws Exception {
        project.plant("Makefile", "all: $(NAME)", "all:\n\tsleep 600 & while :; do mkdir -p $(CURDIR)/busy; done");
        Process evaluator = project.command().start();
        Desktop.await(
                "both builds have begun",
                () -> evaluator
                                .descendants()
                                .filter(child ->
                                        child.info().command().orElse("").endsWith("/sleep"))
                                .count()
                        == 2);
        List<ProcessHandle> started = evaluator.descendants().toList();

        evaluator.toHandle().destroy();

        assertThat(new String(evaluator.getInputStream().readAllBytes(), UTF_8))
                .isEqualToIgnoringNewLines("The evaluation was interrupted. Your project is unchanged.");
        evaluator.waitFor();
        assertThat(started).allMatch(process -> process.info().command().isEmpty());
        assertThat(project.temporary).isEmptyDirectory();
    }

    @Test
    void inABrowserWhatWasPrintedStaysText() throws Exception {
        Desktop.require(ProgramCommand.isOnPath("chromium"), "Chromium is not installed");
        project.plant(
                "src/draw.c",
                "return unused;",
                "return abs(unused); /* <script>document.write('<hr>')</script><hr> */");
        project.plant("Makefile", "rm -f $(NAME)", "echo 'error </pre><hr>{{name}}'; false");
        Path page = project.temporary.resolve("page.html");
        project.evaluate("--only=build,functions", "--html=" + page);

        String shown = ToolRun.of(
                        List.of(
                                "chromium",
                                "--headless",
                                "--no-sandbox",
                                "--disable-background-networking",
                                "--user-data-dir=browser",
                                "--dump-dom",
                                page.toUri().toString()),
                        project.temporary,
                        Duration.ofSeconds(100))
                .output();

        assertThat(shown)
                .contains("<title>cub3D evaluation of my project</title>", "&lt;/pre&gt;&lt;hr&gt;{{name}}")
                .containsPattern("<mark>.*abs\\(unused\\); /\\* &lt;script&gt;")
                .doesNotContain("<hr", "<script");
    }
}
