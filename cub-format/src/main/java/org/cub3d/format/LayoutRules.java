package org.cub3d.format;

import org.cub3d.format.text.Lines;

/** The rules about how a file was saved and the order of its lines, whatever those lines say. */
final class LayoutRules {
    private final Lines lines;
    private final Layout layout;
    private final Findings findings;

    private LayoutRules(Lines lines, Layout layout, Findings findings) {
        this.lines = lines;
        this.layout = layout;
        this.findings = findings;
    }

    static void check(Lines lines, Layout layout, Findings findings) {
        LayoutRules rules = new LayoutRules(lines, layout, findings);
        rules.checkEncoding();
        rules.checkHeaderTabs();
        if (!layout.rows().isEmpty()) {
            rules.checkMapIsLast();
            rules.checkLastLine();
        }
    }

    private void checkEncoding() {
        if (lines.hasByteOrderMark()) {
            report(
                    Rule.BYTE_ORDER_MARK,
                    lines.start(0),
                    "the file starts with a byte-order mark",
                    "save it as UTF-8 without BOM");
        }
        int carriageReturn = lines.text().indexOf('\r');
        if (carriageReturn >= 0) {
            report(
                    Rule.LINE_ENDING,
                    carriageReturn,
                    "lines end in CRLF or CR",
                    "save the file with Unix (LF) line endings");
        }
    }

    private void checkHeaderTabs() {
        int headerEnd = layout.rows().isEmpty() ? lines.count() : layout.rows().nextSetBit(0);
        for (int line = 0; line < headerEnd; line++) {
            int tab = lines.firstTab(line);
            if (tab >= 0) {
                findings.report(
                        Rule.TAB_IN_HEADER,
                        () -> new Fault(Span.between(lines, tab, tab + 1), "this line has a tab", "use spaces"));
            }
        }
    }

    private void checkMapIsLast() {
        int firstRow = layout.rows().nextSetBit(0);
        int late = layout.identifiers().nextSetBit(firstRow);
        if (late >= 0) {
            int count = layout.identifiers().get(late, lines.count()).cardinality();
            String subject = count == 1 ? "this identifier comes" : "this identifier and " + (count - 1) + " more come";
            findings.report(
                    Rule.MAP_NOT_LAST,
                    new Fault(
                            HeaderLine.of(lines, late).wordSpan(),
                            subject + " after the map has begun",
                            "move every identifier above the map's first row, line " + (firstRow + 1)));
        }
    }

    private void checkLastLine() {
        int afterMap = layout.rows().length();
        if (afterMap < lines.count() && lines.isBlank(afterMap) && lines.isBlank(lines.count() - 1)) {
            report(
                    Rule.TRAILING_BLANK_LINE,
                    lines.start(afterMap),
                    "a blank line follows the map",
                    "end the file with the map's last row");
        }
    }

    private void report(Rule rule, int offset, String message, String help) {
        findings.report(rule, new Fault(Span.between(lines, offset, offset), message, help));
    }
}
