package org.cub3d.format.check;

/**
 * What {@code cub3D explain} and the manual say of a rule. The tests check both files: the wrong one must break just
 * this rule, and the right one none.
 *
 * <p>In a file, {@code {walls}}, {@code {colours}}, {@code {header}} and {@code {map}} stand for good lines, and
 * {@code {others}} for a header that lacks only {@code NO}. {@code wall.xpm} and {@code wall.png} are good images.
 *
 * @param meaning when the rule is broken, in Markdown
 * @param recovery what the reader then does; {@link #NONE} if it cannot go on
 * @param note what to know about the wrong file, beyond its text
 */
public record Explanation(String meaning, String recovery, String wrong, String right, String note) {
    public static final String NONE = "None";
    public static final String UNCHANGED = "Nothing changes";

    public Explanation(String meaning, String recovery, String wrong, String right) {
        this(meaning, recovery, wrong, right, "");
    }

    public static String expand(String file) {
        return file.replace("{header}", "{walls}{colours}")
                .replace("{others}", "SO wall.xpm\nWE wall.xpm\nEA wall.xpm\n{colours}")
                .replace("{walls}", "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\n")
                .replace("{colours}", "F 90,80,70\nC 30,40,90\n")
                .replace("{map}", "111\n1N1\n111\n");
    }
}
