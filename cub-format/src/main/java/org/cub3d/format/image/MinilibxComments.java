package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

/**
 * Checks that MiniLibX finds the same strings in an XPM file as a C compiler would. It blanks out all the block
 * comments before it looks for line comments, so a quote or the start of a block comment inside a line comment misleads
 * it.
 */
final class MinilibxComments {
    private MinilibxComments() {}

    /** Returns whether MiniLibX would misread any of the file's first {@code recordCount} strings. */
    static boolean hideOrAddRecords(byte[] file, int recordCount) throws ImageException {
        StringBuilder text = new StringBuilder(new String(file, ISO_8859_1));
        blankOut(text, "/*", "*/");
        blankOut(text, "//", "\n");
        RecordScanner correct = new RecordScanner(file);
        int position = 0;
        for (int record = 0; record < recordCount && correct.nextQuotedString(); record++) {
            if (text.indexOf("\"", position) + 1 != correct.start()) {
                return true;
            }
            position = correct.start() + correct.length() + 1;
        }
        return false;
    }

    /** Replaces each comment outside quotes with spaces. Of one that never ends, only the start is replaced. */
    private static void blankOut(StringBuilder text, String opening, String closing) {
        int lastClosing = text.lastIndexOf(closing);
        boolean isInQuotes = false;
        for (int at = 0; at + 1 < text.length(); at++) {
            isInQuotes ^= text.charAt(at) == '"';
            if (!isInQuotes && text.charAt(at) == opening.charAt(0) && text.charAt(at + 1) == opening.charAt(1)) {
                int body = at + opening.length();
                int end = (body <= lastClosing ? text.indexOf(closing, body) : body - 1) + closing.length();
                for (int blanked = at; blanked < Math.min(end, text.length()); blanked++) {
                    text.setCharAt(blanked, ' ');
                }
            }
        }
    }
}
