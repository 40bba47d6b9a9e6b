package org.cub3d.format.text;

import java.math.BigDecimal;

/** Decimal numbers of any length. */
public final class Digits {
    private Digits() {}

    /** What does not fit an int becomes the largest one. */
    public static int saturatedInt(String digits) {
        long value = 0;
        for (int i = 0; i < digits.length(); i++) {
            value = Math.min(Integer.MAX_VALUE, value * 10 + (digits.charAt(i) - '0'));
        }
        return (int) value;
    }

    /** A number as a file spells it: no exponent, and no needless zeros. */
    public static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** Reads {@code 12}, {@code 0.5} or {@code .5}; anything else is NaN. */
    public static double decimal(String text) {
        return text.length() < 400 && text.matches("\\d++(\\.\\d++)?|\\.\\d++") ? Double.parseDouble(text) : Double.NaN;
    }
}
