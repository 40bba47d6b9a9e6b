package org.cub3d.format.check;

/**
 * What {@code cub3D explain} and the manual say about a rule. The tests run both example files: the wrong one must
 * break only this rule, and the right one must break none.
 *
 * <p>In an example, {@code {walls}}, {@code {colours}}, {@code {header}} and {@code {map}} stand for correct lines, and
 * {@code {others}} for a header that lacks only {@code NO}. The images {@code wall.xpm} and {@code wall.png} are valid.
 *
 * @param meaning when the rule is broken, in Markdown, without a final full stop
 * @param recovery whole sentences on how the file is read when the rule is not an error
 * @param note anything about the wrong file that its text does not show, or an empty string
 */
public record Explanation(String meaning, String recovery, String wrong, String right, String note) {
    /** The recovery of a rule that is always an error. */
    public static final String NONE = "There is none.";

    /** The recovery of a rule that does not affect how the file is read. */
    public static final String UNCHANGED = "The file is read as it is.";

    public Explanation(String meaning, String recovery, String wrong, String right) {
        this(meaning, recovery, wrong, right, "");
    }

    /** Replaces the placeholders in an example. */
    public static String expand(String file) {
        return file.replace("{header}", "{walls}{colours}")
                .replace("{others}", "SO wall.xpm\nWE wall.xpm\nEA wall.xpm\n{colours}")
                .replace("{walls}", "NO wall.xpm\nSO wall.xpm\nWE wall.xpm\nEA wall.xpm\n")
                .replace("{colours}", "F 90,80,70\nC 30,40,90\n")
                .replace("{map}", "111\n1N1\n111\n");
    }
}
