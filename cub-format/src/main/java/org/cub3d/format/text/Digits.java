package org.cub3d.format.text;

import java.math.BigDecimal;

/** Parses and formats decimal numbers, however many digits they have. */
public final class Digits {
    /** A double can be written out in fewer characters than this. The limit keeps parsing quick. */
    private static final int MAX_DECIMAL_LENGTH = 400;

    private Digits() {}

    /** Parses a string of digits. A number that is too large becomes {@link Integer#MAX_VALUE}. */
    public static int saturatedInt(String digits) {
        long value = 0;
        for (int i = 0; i < digits.length(); i++) {
            value = Math.min(Integer.MAX_VALUE, value * 10 + (digits.charAt(i) - '0'));
        }
        return (int) value;
    }

    /** Formats a number for a file, with no exponent and no trailing zeros. */
    public static String format(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** Parses a decimal that may have a sign. Returns NaN for anything else. */
    public static double parseSignedDecimal(String text) {
        // Subtracting from zero turns "-0" into 0, which is how it would be written back.
        return text.startsWith("-") ? 0 - parseDecimal(text.substring(1)) : parseDecimal(text.replaceFirst("^\\+", ""));
    }

    /** Parses a number such as {@code 12}, {@code 0.5} or {@code .5}. Returns NaN for anything else. */
    public static double parseDecimal(String text) {
        boolean isDecimal = text.length() < MAX_DECIMAL_LENGTH && text.matches("\\d++(\\.\\d++)?|\\.\\d++");
        return isDecimal ? Double.parseDouble(text) : Double.NaN;
    }
}
