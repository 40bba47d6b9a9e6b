package org.cub3d.format.text;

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
}
