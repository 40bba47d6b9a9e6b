package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;

import org.junit.jupiter.api.Test;

class MachineReportTest {
    private static final String TEXT = "no wall.xpm\n" + HEADER.substring(12) + "F 1,1,1\n" + MAP;

    private static String unquoted(String json) {
        return json.replace('"', '`');
    }

    @Test
    void jsonHasRangesAndFixes() {
        assertThat(unquoted(Report.json(Samples.TEXT.parse("\"\\\033\177\u00E9.cub", TEXT))))
                .startsWith(
                        "{`file`:`\\`\\\\\\u001B\\u007F\\u00E9.cub`,`valid`:false,`diagnostics`:[{`rule`:`unknown-identifier`,`severity`:`error`,`line`:1,`column`:1,`endLine`:1,`endColumn`:3,`message`:")
                .contains("`fix`:{`safe`:true,`edits`:[{`line`:1,`column`:1,`endLine`:1,`endColumn`:3,`text`:`NO`}]}")
                .endsWith(
                        "`related`:{`line`:5,`column`:1},`fix`:{`safe`:false,`edits`:[{`line`:7,`column`:1,`endLine`:8,`endColumn`:1,`text`:``}]}}],`omitted`:0,`strictestDialect`:null}\n");
    }

    @Test
    void annotationsAreEscapedAsGitHubAsks() {
        assertThat(Report.github(Samples.TEXT.parse("a,b:100%\n.cub", "x% a.xpm\n" + HEADER + MAP)))
                .startsWith(
                        "::error file=a%2Cb%3A100%25<U+000A>.cub,line=1,endLine=1,col=1,endColumn=3,title=unknown-identifier::'x%25' is not an identifier%0Ahelp: ")
                .hasLineCount(1);
        assertThat(Report.github(Samples.TEXT.parse("a", "")))
                .startsWith("::error file=a,line=1,endLine=1,title=empty-file::");
        assertThat(Report.github(Samples.parse(Dialect.LENIENT, "junk\n".repeat(102) + HEADER + MAP)))
                .startsWith("::warning")
                .endsWith("::notice file=a.cub::2 more not shown\n");
    }

    @Test
    void sarifHasRulesRegionsAndFixes() {
        assertThat(unquoted(Report.sarif(
                        Samples.TEXT.parse("maps/my \u00E9.cub", TEXT).diagnostics())))
                .contains(
                        "`version`:`2.1.0`",
                        "{`id`:`open-map`,`shortDescription`",
                        "`ruleId`:`unknown-identifier`,`ruleIndex`:4,`level`:`error`",
                        "`uri`:`maps/my%20%C3%A9.cub`",
                        "`relatedLocations`",
                        "`deletedRegion`:{`startLine`:1,`startColumn`:1,`endLine`:1,`endColumn`:3},`insertedContent`:{`text`:`NO`}");
        assertThat(Report.sarif(Samples.TEXT.parse("/a.cub", "").diagnostics())).contains("file:///a.cub");
    }
}
