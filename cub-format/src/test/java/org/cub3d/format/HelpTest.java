package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One cause gives one error that names it, and following the help fixes the file. */
class HelpTest {
    private static final String GOOD = HEADER + "1111\n1N01\n1111\n";

    private Path folder;

    @BeforeEach
    void writeTextures(@TempDir Path root) throws IOException {
        folder = Samples.exampleFolder(root);
        for (String name : List.of("my wall.xpm", "tex/a.xpm", "north.xpm", "\u00E9t\u00E9.xpm")) {
            Samples.write(folder.resolve(name), Samples.RED_XPM);
        }
    }

    private Result read(Dialect dialect, String text) {
        return Cub.reader()
                .dialect(dialect)
                .resolver(TextureResolver.searching(folder))
                .parse("a.cub", text);
    }

    private void assertFixed(Dialect dialect, String text, String words, String safety, String fixed) {
        Result result = read(dialect, text);
        assertThat(result.diagnostics()).hasSize(1);
        Diagnostic problem = result.diagnostics().get(0);
        assertThat(problem.message() + " / " + problem.help()).contains(words);
        Fix fix = problem.fix().orElseThrow();
        assertThat(fix.safe() ? "safe" : "guess").isEqualTo(safety);
        assertThat(Samples.apply(fix, text)).isEqualTo(fixed);
        assertThat(read(dialect, fixed).diagnostics()).isEmpty();
        if (fix.safe()) {
            assertThat(read(Dialect.LENIENT, text).scene())
                    .isEqualTo(read(dialect, fixed).scene());
        }
    }

    /** The typed line replaces the header line that has the same identifier as the fixed one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            BONUS     | NO : wall.xpm          | not ':'             | safe  | NO wall.xpm
            MANDATORY | NO : wall.xpm          | separator after NO  | safe  | NO wall.xpm
            BONUS     | NO: wall.xpm           | is ':', not a space | safe  | NO wall.xpm
            BONUS     | NO=wall.xpm            | is '=', not a space | safe  | NO wall.xpm
            BONUS     | NOwall.xpm             | no space after NO   | safe  | NO wall.xpm
            BONUS     | EA./wall.xpm           | no space after EA   | safe  | EA ./wall.xpm
            BONUS     | no   wall.xpm          | write NO            | safe  | NO   wall.xpm
            BONUS     | \u200BNO wall.xpm      | zero width space    | safe  | NO wall.xpm
            BONUS     | \u00A0NO wall.xpm      | no-break space      | safe  | NO wall.xpm
            BONUS     | NO\u00A0wall.xpm       | no-break space      | safe  | NO wall.xpm
            BONUS     | \u2022 NO wall.xpm     | U+2022              | safe  | NO wall.xpm
            BONUS     | - NO wall.xpm          | '-' comes before    | safe  | NO wall.xpm
            BONUS     | N0 wall.xpm            | did you mean NO     | guess | NO wall.xpm
            MANDATORY | S wall.xpm             | did you mean SO     | guess | SO wall.xpm
            BONUS     | FLOOR 1,2,3            | did you mean F      | guess | F 1,2,3
            BONUS     | CT wall.xpm            | did you mean C      | guess | C wall.xpm
            BONUS     | F rgb(1,2,3)           | CSS                 | safe  | F 1,2,3
            BONUS     | F 22O,1,2              | the letter 'O'      | safe  | F 220,1,2
            BONUS     | F 1,2,3;               | it has ';'          | safe  | F 1,2,3
            BONUS     | F 1,2,3,               | too many commas     | safe  | F 1,2,3
            BONUS     | F 1 2 3                | a comma is missing  | safe  | F 1,2,3
            BONUS     | F = 1,2,3              | it has '='          | safe  | F 1,2,3
            BONUS     | F #010203              | hexadecimal         | safe  | F 1,2,3
            BONUS     | F 1,2,3 red            | more follows        | guess | F 1,2,3
            BONUS     | F 1.5,300              | not three integers  | guess | F 2,255,0
            BONUS     | F red                  | not three integers  | guess | F 90,80,70
            BONUS     | F 1,-2,3               | green is negative   | guess | F 1,0,3
            BONUS     | F                      | is not given        | guess | F 90,80,70
            BONUS     | WE                     | is not given        | guess | WE wall.xpm
            MANDATORY | F wall.xpm             | is an extension     | guess | F 90,80,70
            PEDANTIC  | F 1, 2, 3              | has spaces          | safe  | F 1,2,3
            PEDANTIC  | ^F\t1,2,3^             | has a tab           | safe  | F 1,2,3
            BONUS     | NO my\\ wall.xpm       | no backslash        | safe  | NO my wall.xpm
            BONUS     | NO "my wall.xpm"       | without quotes      | safe  | NO my wall.xpm
            BONUS     | NO \u201Cwall.xpm\u201D| without quotes      | safe  | NO wall.xpm
            BONUS     | NO 'wall.xpm';         | end in ';'          | safe  | NO wall.xpm
            BONUS     | NO .tex/a.xpm          | slash of ./         | safe  | NO ./tex/a.xpm
            BONUS     | NO /tex/a.xpm          | dot of ./           | guess | NO ./tex/a.xpm
            BONUS     | NO TEX\\A.xpm          | 'tex/a.xpm'         | safe  | NO tex/a.xpm
            BONUS     | NO e\u0301te\u0301.xpm | which exists        | safe  | NO \u00E9t\u00E9.xpm
            BONUS     | NO nroth.xpm           | 'north.xpm'         | guess | NO north.xpm
            BONUS     | NO north.png           | 'north.xpm'         | guess | NO north.xpm
            BONUS     | NO north               | 'north.xpm'         | guess | NO north.xpm
            BONUS     | NO wall.xpm 64         | what follows it     | guess | NO wall.xpm
            MANDATORY | NO wall.xpm 64         | what follows it     | guess | NO wall.xpm
            """)
    void aMistakeInAHeaderLineIsNamedAndFixed(
            Dialect dialect, String typed, String words, String safety, String fixed) {
        String line = "(?m)^" + fixed.replaceFirst(" .*", "") + " .*";
        assertFixed(
                dialect,
                GOOD.replaceFirst(line, Matcher.quoteReplacement(typed)),
                words,
                safety,
                GOOD.replaceFirst(line, fixed));
    }

    /** A tilde ends a line. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            MANDATORY | 1111~1N01 // start~1111          | ends in a comment      | guess | 1111~1N01~1111
            MANDATORY | // a~1111~// b~1N01~1111         | comment (the first of 2) | guess | 1111~1N01~1111
            BONUS     | 1111~1N01// start~1111           | a space and //         | safe  | 1111~1N01 // start~1111
            BONUS     | 1111~1N01 # start~1111           | a space and //         | safe  | 1111~1N01 // start~1111
            BONUS     | # map~1111~1N01~1111             | start a comment        | safe  | // map~1111~1N01~1111
            BONUS     | 1111~1N01~1111~~the end          | last thing in the file | guess | 1111~1N01~1111~// the end
            MANDATORY | 1111~1N01~1111~~the end~         | last thing in the file | guess | 1111~1N01~1111
            MANDATORY | #####~#.N.#~#...#~#####          | drawn with '#' and '.' | safe  | 11111~10N01~10001~11111
            MANDATORY | XXXX~X0NX~XXXX                   | drawn with 'X'         | safe  | 1111~10N1~1111
            MANDATORY | \u2588\u2588\u2588~\u2588N\u2588~\u2588\u2588\u2588 | U+2588 | safe | 111~1N1~111
            BONUS     | 1,1,1~1,N,1~1,1,1                | commas                 | safe  | 111~1N1~111
            BONUS     | 1,1,1,,~1,N,1,1,1~1,1,0,0,1~,1,1,1,1 | commas             | safe  | ^111~1N111~11001~ 1111^
            BONUS     | "111",~"1N1",~"111"              | in quotes              | safe  | 111~1N1~111
            BONUS     | m = {~{1, 1, 1},~{1, N, 1},~{1, 1, 1}~}; | commas         | safe  | 111~1N1~111
            BONUS     | 1 1 1~1 N 1~1 1 1                | 2020 subject           | safe  | 111~1N1~111
            BONUS     | 111~~1N1~~111                    | follows every row      | safe  | 111~1N1~111
            BONUS     | 111~1N1~~~111                    | blank line             | guess | 111~1N1~111
            MANDATORY | 111~1n1~111                      | write N                | safe  | 111~1N1~111
            MANDATORY | 1l11~1N0l~1111                   | write the digit 1      | guess | 1111~1N01~1111
            MANDATORY | 11111~1NOO1~11111                | write the digit 0      | guess | 11111~1N001~11111
            BONUS     | 111~1N\u200B1~111                | zero width space       | safe  | 111~1N1~111
            BONUS     | \u00A0111~11N1~1111              | ordinary space         | safe  | ^ 111~11N1~1111^
            MANDATORY | 11111~1NDD1~11111                | D is a door            | guess | 11111~1N001~11111
            MANDATORY | 1111~1N0D~1111                   | D is a door            | guess | 1111~1N01~1111
            PEDANTIC  | 1111111~1N01001~11               | line 9 is too short    | guess | 1111111~1N01001~1111111
            PEDANTIC  | 11111~1N001~10 01~11111          | write 0                | guess | 11111~1N001~10001~11111
            PEDANTIC  | 111~1N0~111                      | put a wall             | guess | 1111~1N01~1111
            PEDANTIC  | 101~1N1~111                      | make this cell a wall  | guess | 111~1N1~111
            PEDANTIC  | 1N1~111                          | beyond the player      | guess | 111~1N1~111
            PEDANTIC  | 111~1N1                          | beyond the player      | guess | 111~1N1~111
            PEDANTIC  | 11~N1~11~11                      | beyond the player      | guess | 111~1N1~111~ 11
            BONUS     | 111  // a~1N0  // b~111          | put a wall             | guess | 1111 // a~1N01 // b~1111
            PEDANTIC  | 11~1N1~111                       | at a corner            | guess | 111~1N1~111
            PEDANTIC  | 111~1N1~111~~                    | blank line follows     | safe  | 111~1N1~111
            BONUS     | ^11111~1N\t1~11111^              | has a tab              | guess | 11111~1N001~11111
            BONUS     | ^111\t~1N1 \t~111^               | ends in a tab          | safe  | 111~1N1~111
            BONUS     | 1111~1NS1~1111                   | already has a player   | guess | 1111~1N01~1111
            BONUS     | 1111~1001~1111                   | no player              | guess | 1111~1N01~1111
            BONUS     | 1111~1N01~10e1~1111              | CELL e sprite          | guess | CELL e sprite built-in/sprite.xpm~1111~1N01~10e1~1111
            BONUS     | 11111~1ND01~11111                | needs DO               | guess | DO built-in/door.xpm~11111~1ND01~11111
            BONUS     | F 90,80,70~111~1N1~111           | given twice            | safe  | 111~1N1~111
            BONUS     | R 640x480~111~1N1~111            | R 640 480              | safe  | R 640 480~111~1N1~111
            BONUS     | SP 2 10~111~1N1~111              | 'SP' is not            | guess | // SP 2 10~111~1N1~111
            BONUS     | cell B wall 1,2,3~1B1~1N1~111    | write CELL             | safe  | CELL B wall 1,2,3~1B1~1N1~111
            """)
    void aMistakeInTheMapIsNamedAndFixed(Dialect dialect, String typed, String words, String safety, String fixed) {
        assertFixed(
                dialect,
                HEADER + typed.replace('~', '\n') + "\n",
                words,
                safety,
                HEADER + fixed.replace('~', '\n') + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            111~<<<<<<< HEAD~1N1~=======~1S1~>>>>>>> b~111 | keep one of the two versions
            F 1,1,1~111~1N1~111                            | delete one of the two lines
            111~1n1~111                                    | write N
            FT wall.xpm~111~1N1~111                        | delete the colour on line 5
            1\u258811~1N01~1111                            | write 1 for a wall
            """)
    void whereAnyFixWouldDiscardSomethingTheHelpSaysWhatToDo(String typed, String help) {
        assertThat(read(Dialect.BONUS, HEADER + typed.replace('~', '\n') + "\n").diagnostics())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.help()).contains(help);
                    assertThat(problem.fix()).isEmpty();
                });
    }

    @Test
    void aMistakeThatSpansTwoLinesIsNamedAndFixed() {
        assertFixed(Dialect.BONUS, GOOD.replace("70\nC", "70 C"), "share this line", "safe", GOOD);
        assertFixed(Dialect.BONUS, GOOD.replace("F ", "F\n"), "same line", "safe", GOOD);
        assertFixed(
                Dialect.BONUS,
                GOOD.replace("70\n", "70 // mud\n"),
                "line of its own",
                "safe",
                GOOD.replace("F ", "// mud\nF "));
        assertFixed(
                Dialect.PEDANTIC,
                GOOD.replace(Samples.COLORS, "") + "\n" + Samples.COLORS.strip(),
                "after the map",
                "safe",
                GOOD);
        assertFixed(Dialect.PEDANTIC, GOOD.replace("\n", "\r\n"), "CRLF", "safe", GOOD);
        assertFixed(
                Dialect.BONUS,
                GOOD.replace("C 30,40,90\n", "").replace("\n", "\r\n"),
                "is missing",
                "guess",
                GOOD.replace("\n", "\r\n"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"~/", "$HOME/"})
    void aHomeFolderIsSpelledOut(String home) {
        String relative = Path.of(System.getProperty("user.home"))
                .relativize(folder.resolve("wall.xpm"))
                .toString();
        assertFixed(
                Dialect.BONUS,
                GOOD.replace("NO wall.xpm", "NO " + home + relative),
                "only a shell knows",
                "safe",
                GOOD.replace("NO wall.xpm", "NO " + System.getProperty("user.home") + "/" + relative));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            <!DOCTYPE html>~<html>~<td>111</td>~</html>                 | a web page      | Raw
            {\\rtf1\\ansi~NO wall.xpm\\~111\\~}                         | rich text       | Plain Text
            version https://git-lfs.github.com/spec/v1~oid 12~size 140 | Git LFS pointer | git lfs pull
            """)
    void anotherKindOfFileIsNamedOnce(String text, String what, String help) throws IOException {
        for (Dialect dialect : Dialect.values()) {
            assertThat(read(dialect, text.replace('~', '\n')).diagnostics())
                    .singleElement()
                    .matches(d -> d.message().contains(what) && d.help().contains(help));
        }
        Samples.write(folder.resolve("wall.xpm"), text.replace('~', '\n'));
        assertThat(read(Dialect.BONUS, GOOD).diagnostics())
                .singleElement()
                .matches(d -> d.message().contains(what) && d.help().contains(help));
    }

    @Test
    void helpDoesNotMislead() throws IOException {
        assertThat(read(Dialect.BONUS, GOOD.replace("C 30,40,90", "SC coin.xpm"))
                        .toString())
                .doesNotContain("write C", "mean C");
        assertThat(read(Dialect.LENIENT, HEADER + "1 1 1\n1 N 1\n1 1 1")
                        .diagnostics()
                        .get(0)
                        .help())
                .doesNotContain("lenient");
        assertThat(Cub.read(Samples.write(folder.resolve("a.cub.txt"), GOOD)).toString())
                .contains("'.txt', which a file manager may hide", "'a.cub'");
        Samples.write(folder.resolve("path_to_north"), Samples.RED_XPM);
        assertThat(read(Dialect.MANDATORY, GOOD.replace("NO wall.xpm", "NO ./path_to_north"))
                        .toString())
                .contains("the subject's own example");
    }

    @Test
    void theCaretCountsWideCharactersTwice() {
        assertThat(Report.plain(read(Dialect.MANDATORY, GOOD.replace("NO wall.xpm", "NO \u58C1.xpm \u5317"))))
                .contains("\n  | " + " ".repeat(10) + "^^\n");
    }

    @Test
    void textThatIsNotAMapGetsOneErrorAndNoFix() {
        String page = "404: Not Found\nThe page that you asked for\ncould not be found.\n1999\n";

        assertThat(Samples.TEXT.parse("a.cub", page).diagnostics())
                .singleElement()
                .matches(error -> error.message().startsWith("this is not a map"));
        assertThat(Samples.TEXT.fixText("a.cub", page, Fixes.ALL).isChanged()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "D", "x"})
    void aStrayCharacterInAMandatoryMapGetsTheMandatoryRuleFirst(String stray) {
        String text = Samples.withMap("111111/1N0" + stray + "01/111111");

        assertThat(Samples.TEXT.parse("a", text).diagnostics().get(0).help())
                .startsWith("the mandatory part allows only 01NSEW");
        assertThat(Samples.TEXT
                        .parse("a", "R 9 9\n" + text)
                        .diagnostics()
                        .get(0)
                        .help())
                .startsWith("add a line");
    }

    @Test
    void aCellThatIsOpenOnThreeSidesIsToldOfAllThree() {
        Diagnostic error = Samples.TEXT
                .parse("a", Samples.withMap("111/1N11/1110/111"))
                .diagnostics()
                .get(0);
        Diagnostic stub = Samples.TEXT
                .parse("a", Samples.withMap("111/1N10/111"))
                .diagnostics()
                .get(0);

        assertThat(error.message()).endsWith("open to the east and south");
        assertThat(stub.message()).endsWith("open to the north, east and south");
        assertThat(stub.help()).contains("line 7, column 4", "line 8, column 5", "line 9, column 4");
    }

    @ParameterizedTest
    @EnumSource(Dialect.class)
    void anIdentifierThatIsRepeatedAfterTheMapIsOnlyToldToGo(Dialect dialect) {
        assertThat(Samples.rulesAndPositions(Samples.parse(dialect, Samples.HEADER + Samples.MAP + "F 1,1,1")))
                .containsExactly("duplicate-identifier 10:1");
    }

    @Test
    void aShortNameWithOneSlipGetsASuggestionButNoFix(@TempDir Path root) throws IOException {
        Samples.write(Samples.exampleFolder(root).resolve("sky.xpm"), Samples.RED_XPM);

        Result result =
                Cub.read(Samples.write(root.resolve("maps/a.cub"), "S sy.xpm\n" + Samples.HEADER + Samples.MAP));

        assertThat(result.diagnostics())
                .singleElement()
                .matches(error ->
                        error.help().contains("'sky.xpm'") && error.fix().isEmpty());
    }
}
