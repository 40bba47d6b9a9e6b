package org.cub3d.format.recovery;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Span;

/** Repairs {@code F 1,2,3 C 4,5,6} by splitting it into two entries, if the second colour has no line of its own. */
final class TwoColorsOnOneLine implements Pass {
    private static final Pattern IDENTIFIER_BETWEEN_NUMBERS = Pattern.compile("(?<=\\d)[ \t]++([FC])[ \t]++(?=\\d)");

    @Override
    public void run(Draft draft) {
        draft.header.entries().stream().filter(Entry::hasColor).forEach(entry -> split(entry, draft.header));
    }

    private static void split(Entry entry, Header header) {
        Identifier other = entry.identifier() == Identifier.F ? Identifier.C : Identifier.F;
        Span value = entry.value();
        Matcher found = IDENTIFIER_BETWEEN_NUMBERS.matcher(value.text());
        if (header.get(other) == null && found.find() && found.group(1).equals(other.name())) {
            Span word = value.part(found.start(1), found.end(1));
            Span prefix = value.part(found.start(), found.end());
            Span secondValue = value.part(found.end(), value.text().length());
            header.put(entry.withValue(value.part(0, found.start()), Entry.Form.EXACT));
            header.put(new Entry(other, Entry.Form.SECOND_ON_LINE, word, prefix, secondValue));
        }
    }
}
