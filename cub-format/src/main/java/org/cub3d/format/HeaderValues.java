package org.cub3d.format;

import static org.cub3d.format.text.Printable.quote;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.text.Digits;

/** Reads what follows an identifier: a path, a colour or a size. */
final class HeaderValues {
    /** What tells {@code F floor.xpm} from a colour gone wrong: a folder, or an extension. */
    private static final Pattern PATH_SIGN = Pattern.compile("[/\\\\]\\p{L}|\\p{L}[/\\\\]|\\.\\p{L}\\w*+$");

    private static final Pattern LEADING_COLOR = Pattern.compile("\\d++[ \t]*+,");
    private static final Pattern SIZE = Pattern.compile("0*+(\\d++)[ \t]++0*+(\\d++)");

    private HeaderValues() {}

    static void read(Identifier identifier, HeaderLine line, Header header, Findings findings) {
        Surface surface = identifier.surface();
        if (line.value().isEmpty()) {
            findings.report(
                    Rule.MISSING_VALUE,
                    new Fault(
                            line.wordSpan(),
                            "the " + identifier.meaning() + " is not given",
                            "write it on the same line, as in " + identifier.example()));
        } else if (surface == null) {
            readSize(line, header, findings);
        } else if (!identifier.takesColor()) {
            readPath(surface, line, header, findings);
        } else if (!looksLikePath(line.value())) {
            readColor(identifier, line, header, findings);
        } else if (findings.admitExtension()) {
            readPath(surface, line, header, findings);
        } else {
            findings.report(
                    Rule.COLOR_FORMAT,
                    new Fault(
                            line.valueSpan(),
                            "a texture in place of the " + identifier.meaning() + " is an extension",
                            "write a colour, as in " + identifier.example() + ", or use the bonus dialect"));
        }
    }

    static boolean looksLikePath(String value) {
        return PATH_SIGN.matcher(value).find() && !LEADING_COLOR.matcher(value).lookingAt();
    }

    private static void readPath(Surface surface, HeaderLine line, Header header, Findings findings) {
        int firstEnd = line.lines().skipWord(line.valueStart(), line.end());
        if (firstEnd < line.end()) {
            int extra = line.lines().skipBlanks(firstEnd, line.end());
            findings.report(
                    Rule.EXTRA_VALUE,
                    new Fault(
                            Span.between(line.lines(), extra, line.end()),
                            "there is more after the path",
                            "delete it; if the path has spaces, rename the file or use the bonus dialect"));
            if (findings.isError(Rule.EXTRA_VALUE)) {
                return;
            }
        }
        header.pathLines.put(surface, line);
    }

    private static void readColor(Identifier identifier, HeaderLine line, Header header, Findings findings) {
        if (identifier == Identifier.F) {
            header.floorColor = ColorReader.read(identifier, line, findings).orElse(Settings.DEFAULT_FLOOR);
        } else {
            header.ceilingColor = ColorReader.read(identifier, line, findings).orElse(Settings.DEFAULT_CEILING);
        }
    }

    private static void readSize(HeaderLine line, Header header, Findings findings) {
        Matcher size = SIZE.matcher(line.value());
        if (size.matches()) {
            header.preferredSize = new Size(Digits.saturatedInt(size.group(1)), Digits.saturatedInt(size.group(2)));
        } else {
            findings.report(
                    Rule.SIZE_FORMAT,
                    new Fault(
                            line.valueSpan(),
                            quote(line.value()) + " is not a width and a height",
                            "write two positive integers, as in " + Identifier.R.example()));
        }
    }
}
