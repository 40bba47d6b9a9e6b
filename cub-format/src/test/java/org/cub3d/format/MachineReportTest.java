package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The reports for tools: JSON, GitHub annotations and SARIF. */
class MachineReportTest {
    /** Line 1 has {@code no} in lower case, which has a safe fix. Line 7 repeats {@code F}, whose fix is a guess. */
    private static final String TWO_ERRORS = HEADER.replace("NO ", "no ") + "F 1,1\n" + MAP;

    /** Lets the expected JSON be written with single quotes, and on several lines. */
    private static String json(String text) {
        return text.replace('\'', '"').replaceAll("\n *", "");
    }

    @Test
    void jsonHasRangesAndFixes() {
        String report = Report.json(Samples.TEXT.parse("a.cub", TWO_ERRORS));
        String withoutWording = report.replaceAll("\"(message|help|title)\":\"[^\"]+\"", "\"$1\":\"...\"");

        assertThat(withoutWording).isEqualTo(json("""
                {'file':'a.cub','valid':false,'diagnostics':[
                  {'rule':'unknown-identifier','severity':'error','line':1,'column':1,'endLine':1,'endColumn':3,
                   'message':'...','help':'...',
                   'fix':{'safe':true,'edits':[{'line':1,'column':1,'endLine':1,'endColumn':3,'text':'NO'}],'title':'...'}},
                  {'rule':'duplicate-identifier','severity':'error','line':7,'column':1,'endLine':7,'endColumn':2,
                   'message':'...','help':'...','related':{'line':5,'column':1},
                   'fix':{'safe':false,'edits':[{'line':7,'column':1,'endLine':8,'endColumn':1,'text':''}],'title':'...'}}],
                 'omitted':0,'strictestDialect':null}
                """) + "\n");
    }

    @Test
    void jsonEscapesEverythingButPrintableAscii() {
        String report = Report.json(Samples.TEXT.parse("\"\\\033\177\u00E9.cub", HEADER + MAP));

        assertThat(report).startsWith(json("{'file':'\\'\\\\\\u001B\\u007F\\u00E9.cub','valid':true,"));
    }

    @Test
    void anAnnotationEscapesItsPropertiesAndItsMessage() {
        String report = Report.github(Samples.TEXT.parse("a,b:100%\n.cub", "x% a.xpm\n" + HEADER + MAP));

        assertThat(report)
                .startsWith("::error file=a%2Cb%3A100%25<U+000A>.cub,line=1,endLine=1,col=1,endColumn=3,"
                        + "title=unknown-identifier::a,b:100%25<U+000A>.cub:1:1: ")
                .contains("'x%25'", "%0Ahelp: ")
                .hasLineCount(1);
    }

    @Test
    void anAnnotationForTheWholeFileHasNoColumns() {
        assertThat(Report.github(Samples.TEXT.parse("a", "")))
                .startsWith("::error file=a,line=1,endLine=1,title=empty-file::");
    }

    @Test
    void aNoticeCountsTheAnnotationsThatWereLeftOut() {
        assertThat(Report.github(Samples.parse(Dialect.LENIENT, "junk\n".repeat(102) + HEADER + MAP)))
                .startsWith("::warning")
                .endsWith("::notice file=a.cub::a.cub: 2 more not shown\n");
    }

    @Test
    void sarifHasRulesRegionsAndFixes() {
        List<Diagnostic> diagnostics = Samples.TEXT.parse("a.cub", TWO_ERRORS).diagnostics();

        assertThat(Report.sarif(diagnostics))
                .contains(
                        json("'version':'2.1.0'"),
                        json("{'id':'open-map','shortDescription'"),
                        json("'ruleId':'unknown-identifier','ruleIndex':4,'level':'error'"),
                        json("'relatedLocations'"),
                        json("'deletedRegion':{'startLine':1,'startColumn':1,'endLine':1,'endColumn':3},"
                                + "'insertedContent':{'text':'NO'}"));
    }

    @Test
    void sarifWritesPathsAsUris() {
        assertThat(Report.sarif(Samples.TEXT.parse("maps/my \u00E9.cub", "").diagnostics()))
                .contains(json("'uri':'maps/my%20%C3%A9.cub'"));
        assertThat(Report.sarif(Samples.TEXT.parse("/a.cub", "").diagnostics()))
                .contains(json("'uri':'file:///a.cub'"));
        assertThat(Report.sarif(Samples.TEXT.parse("C:\\my maps\\x.cub", "").diagnostics()))
                .contains(json("'uri':'file:///C:/my%20maps/x.cub'"));
    }

    @Test
    void sarifEscapesPlaceholdersAndLinksInMessagesButNotInEdits() {
        String text = "[x](y){0}\\] a\n" + HEADER.replace("NO wall.xpm", "NO\n// c\n{0}.xpm") + MAP;

        assertThat(Report.sarif(Samples.TEXT.parse("a.cub", text).diagnostics()).replace("\\\\", "\\"))
                .contains(
                        "'\\[x\\](y){{0}}\\\\\\]' is not",
                        json("'insertedContent':{'text':' {0}.xpm'}"), "fullDescription");
    }
}
