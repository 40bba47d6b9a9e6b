package org.cub3d.format;

import static org.cub3d.format.text.Printable.quote;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.cub3d.format.text.Lines;
import org.jspecify.annotations.Nullable;

/** Decides which identifier each header line is, and that each stands exactly once. */
final class HeaderReader {
    private static final List<Identifier> REQUIRED =
            List.of(Identifier.NO, Identifier.SO, Identifier.WE, Identifier.EA, Identifier.F, Identifier.C);

    private final Findings findings;
    private final Header header = new Header();
    private final Map<Identifier, HeaderLine> firstLines = new EnumMap<>(Identifier.class);

    private HeaderReader(Findings findings) {
        this.findings = findings;
    }

    static Header read(Lines lines, Layout layout, Findings findings) {
        HeaderReader reader = new HeaderReader(findings);
        forEach(layout.identifiers(), lines, reader::readKnown);
        // Second, so that a guess never takes the place of an identifier that is really there.
        forEach(layout.unknown(), lines, reader::readUnknown);
        reader.reportMissing();
        return reader.header;
    }

    private static void forEach(BitSet lineNumbers, Lines lines, Consumer<HeaderLine> action) {
        for (int line = lineNumbers.nextSetBit(0); line >= 0; line = lineNumbers.nextSetBit(line + 1)) {
            action.accept(HeaderLine.of(lines, line));
        }
    }

    private void readKnown(HeaderLine line) {
        Identifier identifier = Objects.requireNonNull(Identifier.spelled(line.word()));
        HeaderLine first = firstLines.get(identifier);
        if (identifier.isExtension() && !findings.admitExtension()) {
            findings.report(
                    Rule.UNKNOWN_IDENTIFIER,
                    () -> new Fault(
                            line.wordSpan(),
                            quote(line.word()) + " (the " + identifier.meaning() + ") is an extension",
                            "delete the line, or use the bonus dialect, which has it"));
        } else if (first != null) {
            findings.report(
                    Rule.DUPLICATE_IDENTIFIER,
                    () -> new Fault(
                            line.wordSpan(),
                            "the " + identifier.meaning() + " is given twice",
                            "delete one of the two lines",
                            first.wordSpan()));
        } else {
            accept(identifier, line);
        }
    }

    private void accept(Identifier identifier, HeaderLine line) {
        firstLines.put(identifier, line);
        header.accountedFor.add(identifier);
        HeaderValues.read(identifier, line, header, findings);
    }

    private void readUnknown(HeaderLine line) {
        if (findings.isError(Rule.MISSING_VALUE) && isStrandedValue(line)) {
            return;
        }
        String word = line.word();
        Identifier recased = Identifier.spelledInAnyCase(word);
        boolean onlyCaseIsWrong = recased != null
                && !firstLines.containsKey(recased)
                && (!recased.isExtension() || findings.admitExtension());
        Identifier meant = onlyCaseIsWrong ? recased : nearestMissing(word);
        findings.report(
                Rule.UNKNOWN_IDENTIFIER,
                () -> new Fault(line.wordSpan(), quote(word) + " is not an identifier", helpFor(word, meant)));
        if (meant != null && onlyCaseIsWrong) {
            accept(meant, line);
        } else if (meant != null && findings.isError(Rule.UNKNOWN_IDENTIFIER)) {
            header.accountedFor.add(meant);
        }
    }

    /** Whether the line before is an identifier alone, whose diagnostic already says to join the two. */
    private boolean isStrandedValue(HeaderLine line) {
        for (HeaderLine known : firstLines.values()) {
            if (known.valueStart() == known.end() && known.number() + 1 == line.number()) {
                return true;
            }
        }
        return false;
    }

    /** The six start with six different letters, so that letter is the clue: {@code N0}, {@code North}, {@code ON}. */
    private @Nullable Identifier nearestMissing(String word) {
        for (int at = 0; at < (word.length() == 2 ? 2 : 1); at++) {
            for (Identifier candidate : REQUIRED) {
                if (!header.accountedFor.contains(candidate) && word.regionMatches(true, at, candidate.name(), 0, 1)) {
                    return candidate;
                }
            }
        }
        return null;
    }

    private static String helpFor(String word, @Nullable Identifier meant) {
        if (meant != null) {
            return "write " + meant + ", then a space, as in " + meant.example();
        }
        return word.startsWith("#") || word.startsWith("//")
                ? "delete the line: the format has no comments"
                : "delete the line: only NO, SO, WE, EA, F and C are needed above the map";
    }

    private void reportMissing() {
        for (Identifier identifier : REQUIRED) {
            if (!header.accountedFor.contains(identifier)) {
                findings.report(
                        Rule.MISSING_IDENTIFIER,
                        Fault.ofFile(
                                identifier + " (the " + identifier.meaning() + ") is missing",
                                "add a line such as " + identifier.example() + " above the map"));
            }
        }
    }
}
