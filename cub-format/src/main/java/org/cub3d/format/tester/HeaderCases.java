package org.cub3d.format.tester;

import static org.cub3d.format.tester.Draft.HEADER;
import static org.cub3d.format.tester.Draft.IDENTIFIERS;
import static org.cub3d.format.tester.Draft.LINES;
import static org.cub3d.format.tester.Draft.MAP;
import static org.cub3d.format.tester.Draft.PLAIN;
import static org.cub3d.format.tester.Draft.disputed;
import static org.cub3d.format.tester.Draft.invalid;
import static org.cub3d.format.tester.Draft.valid;
import static org.cub3d.format.tester.Draft.with;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The cases about identifiers, colours and textures. */
final class HeaderCases {
    private HeaderCases() {}

    static List<Draft> all() {
        return Stream.of(layout(), identifiers(), colors(), textures())
                .flatMap(List::stream)
                .toList();
    }

    private static String ordered(int... order) {
        return IntStream.of(order).mapToObj(line -> LINES.get(line) + "\n").collect(Collectors.joining()) + "\n" + MAP;
    }

    private static List<Draft> layout() {
        return List.of(
                valid("header-in-reverse-order", ordered(5, 4, 3, 2, 1, 0)),
                valid("colours-before-textures", ordered(4, 5, 0, 1, 2, 3)),
                valid("colours-among-textures", ordered(3, 4, 0, 5, 2, 1)),
                valid("blank-lines-between-identifiers", String.join("\n\n\n", LINES) + "\n\n" + MAP),
                valid("blank-lines-before-header", "\n\n\n" + PLAIN),
                valid("no-blank-line-before-map", HEADER.stripTrailing() + "\n" + MAP),
                valid("5000-blank-lines-before-map", HEADER + "\n".repeat(5000) + MAP),
                valid("many-spaces-before-path", PLAIN.replace(" ./", "      ./")),
                valid("many-spaces-before-colour", with("F", "F       90,80,70")),
                valid("5000-spaces-before-path", with("SO", "SO" + " ".repeat(5000) + "./textures/south.xpm")),
                disputed("spaces-before-identifier", with("WE", "   WE ./textures/west.xpm")),
                disputed("spaces-after-path", with("NO", "NO ./textures/north.xpm   ")),
                disputed("spaces-after-colour", with("C", "C 30,40,90   ")),
                disputed("line-of-spaces-in-header", with("F", "    \nF 90,80,70")),
                disputed("line-of-spaces-before-map", HEADER + "     \n\n" + MAP),
                disputed("line-of-tabs-in-header", with("F", "\t\t\nF 90,80,70")),
                disputed("tab-after-identifier", with("NO", "NO\t./textures/north.xpm")),
                disputed("no-space-before-path", with("NO", "NO./textures/north.xpm")),
                disputed("no-space-before-colour", with("F", "F90,80,70")),
                invalid("no-header", MAP),
                invalid("no-colours", ordered(0, 1, 2, 3)),
                invalid("no-textures", ordered(4, 5)),
                invalid("map-before-header", MAP + "\n" + HEADER),
                invalid("map-between-textures-and-colours", ordered(0, 1, 2, 3) + "\nF 90,80,70\nC 30,40,90\n"),
                invalid("colour-after-map", with("C", "") + "C 30,40,90\n"),
                invalid("texture-after-map", with("EA", "") + "\nEA ./textures/east.xpm\n"),
                invalid("repeated-identifier-after-map", PLAIN + "\nNO ./textures/north.xpm\n"),
                invalid("identifier-inside-map", with("C", "").replace("100N001\n", "100N001\nC 30,40,90\n")),
                invalid("two-identifiers-on-a-line", PLAIN.replace("north.xpm\n", "north.xpm ")),
                invalid("path-on-next-line", with("NO", "NO\n./textures/north.xpm")));
    }

    private static List<Draft> identifiers() {
        List<Draft> cases = new ArrayList<>();
        for (int i = 0; i < LINES.size(); i++) {
            String identifier = IDENTIFIERS.get(i);
            String line = LINES.get(i);
            String name = identifier.toLowerCase(Locale.ROOT);
            cases.add(invalid("missing-" + name, with(identifier, "")));
            cases.add(invalid(name + "-twice", line.replace("0,", "1,") + "\n" + PLAIN));
            cases.add(invalid(name + "-again-after-all-six", HEADER + line + "\n" + MAP));
            cases.add(invalid(name + "-twice-in-place-of-another", with(IDENTIFIERS.get(i ^ 1), line)));
            cases.add(invalid(name + "-with-no-value", with(identifier, identifier)));
            cases.add(invalid(name + "-with-extra-word", with(identifier, line + " extra")));
            cases.add(invalid(name + "-with-extra-letter", with(identifier, line.replaceFirst(" ", "X "))));
        }
        cases.addAll(List.of(
                invalid("identifier-then-only-spaces", with("SO", "SO    ")),
                invalid("colour-then-only-spaces", with("F", "F    ")),
                invalid("identifier-in-lower-case", with("NO", "no ./textures/north.xpm")),
                invalid("identifier-cut-short", with("NO", "N ./textures/north.xpm")),
                invalid("identifier-split-by-space", with("WE", "W E ./textures/west.xpm")),
                invalid("identifier-said-twice-on-its-line", with("NO", "NO NO ./textures/north.xpm")),
                invalid("letter-before-identifier", with("EA", "XEA ./textures/east.xpm")),
                invalid("unknown-identifier-first", "XX 1,2,3\n" + PLAIN),
                invalid("unknown-identifier-among-others", with("F", "UP ./textures/north.xpm\nF 90,80,70")),
                invalid("unknown-identifier-before-map", HEADER + "hello\n\n" + MAP),
                invalid("one-letter-line", "x\n" + PLAIN),
                invalid("5000-letter-word", "A".repeat(5000) + "\n" + PLAIN),
                invalid("printf-codes-as-identifier", "%s%s%s%s%n%n\n" + PLAIN),
                invalid("resolution-line-of-2020", "R 640 480\n" + PLAIN),
                invalid("comment-line", "// a comment\n" + PLAIN)));
        return cases;
    }

    private static List<Draft> colors() {
        List<Draft> cases = new ArrayList<>(List.of(
                valid("both-colours-black", with("F", "F 0,0,0").replace("30,40,90", "0,0,0")),
                valid("both-colours-white", with("F", "F 255,255,255").replace("30,40,90", "255,255,255")),
                valid("one-digit-channels", with("C", "C 1,2,3")),
                disputed("colour-with-leading-zeros", with("F", "F 007,0080,000")),
                disputed("spaces-after-commas", with("F", "F 90, 80, 70")),
                disputed("spaces-before-commas", with("F", "F 90 ,80 ,70")),
                disputed("colour-with-plus-sign", with("F", "F +90,80,70")),
                disputed("colour-minus-zero", with("F", "F -0,80,70"))));
        String[][] wrong = {
            {"red-256", "256,0,0"},
            {"green-256", "0,256,0"},
            {"blue-256", "0,0,256"},
            {"four-digits", "1000,0,0"},
            {"red-negative", "-1,0,0"},
            {"green-negative", "0,-1,0"},
            {"blue-negative", "0,0,-20"},
            {"wraps-16-bits", "65546,0,0"},
            {"wraps-31-bits", "2147483648,0,0"},
            {"wraps-32-bits", "0,4294967306,0"},
            {"wraps-64-bits", "0,0,18446744073709551626"},
            {"of-300-digits", "9".repeat(300) + ",0,0"},
            {"one-channel", "90"},
            {"two-channels", "90,80"},
            {"four-channels", "90,80,70,60"},
            {"only-commas", ",,"},
            {"empty-red", ",80,70"},
            {"empty-green", "90,,70"},
            {"empty-blue", "90,80,"},
            {"blank-green", "90, ,70"},
            {"leading-comma", ",90,80,70"},
            {"trailing-comma", "90,80,70,"},
            {"doubled-comma", "90,,80,70"},
            {"letter-for-channel", "90,x,70"},
            {"letter-after-red", "90a,80,70"},
            {"letter-after-blue", "90,80,70a"},
            {"letter-before-red", "a90,80,70"},
            {"space-inside-number", "9 0,80,70"},
            {"number-after-blue", "90,80,70 60"},
            {"decimal-point", "90.5,80,70"},
            {"spaces-for-commas", "90 80 70"},
            {"dots-for-commas", "90.80.70"},
            {"hexadecimal", "0xFF,0,0"},
            {"sign-alone", "-,80,70"},
            {"two-signs", "--9,80,70"}
        };
        for (String[] color : wrong) {
            cases.add(invalid("floor-" + color[0], with("F", "F " + color[1])));
            cases.add(invalid("ceiling-" + color[0], with("C", "C " + color[1])));
        }
        return cases;
    }

    private static List<Draft> textures() {
        List<Draft> cases = new ArrayList<>();
        for (String identifier : IDENTIFIERS.subList(0, 4)) {
            String name = identifier.toLowerCase(Locale.ROOT);
            cases.add(invalid(name + "-texture-missing", with(identifier, identifier + " ./textures/absent.xpm")));
            cases.add(invalid(name + "-texture-not-an-image", with(identifier, identifier + " ./textures/words.xpm")));
        }
        cases.addAll(List.of(
                valid("texture-with-dots-in-name", with("NO", "NO ./textures/north.v2.xpm")),
                valid("texture-with-long-name", with("NO", "NO ./textures/" + SuiteTextures.LONG_NAME + ".xpm")),
                valid("texture-named-like-identifiers", with("SO", "SO ./textures/NO_WE_F_C_1.xpm")),
                valid("one-texture-for-all-walls", PLAIN.replaceAll("south|west|east", "north")),
                valid("path-without-dot-slash", PLAIN.replace(" ./", " ")),
                disputed("textures-of-different-sizes", with("NO", "NO ./textures/small.xpm")),
                disputed("texture-with-no-extension", with("NO", "NO ./textures/path_to_the_north_texture")),
                disputed("texture-with-another-extension", with("NO", "NO ./textures/north.txt")),
                disputed("path-with-a-space", with("NO", "NO ./textures/old wall.xpm")),
                disputed("texture-5000-wide", with("NO", "NO ./textures/wide.xpm")),
                invalid("texture-is-a-folder", with("NO", "NO ./textures/folder.xpm")),
                invalid("texture-is-the-textures-folder", with("WE", "WE ./textures/")),
                invalid("texture-is-empty", with("SO", "SO ./textures/empty.xpm")),
                invalid("letter-after-extension", with("EA", "EA ./textures/east.xpmx")),
                invalid("path-of-one-letter", with("NO", "NO a")),
                invalid("path-of-5000-letters", with("NO", "NO ./textures/" + "a".repeat(5000) + ".xpm")),
                invalid("two-paths", with("NO", "NO ./textures/north.xpm ./textures/south.xpm")),
                invalid("colour-for-a-wall", with("NO", "NO 90,80,70")),
                invalid("texture-for-the-floor", with("F", "F ./textures/north.xpm"))));
        return cases;
    }
}
