package org.cub3d.tools.suite;

import static org.cub3d.tools.suite.CaseDefinition.disputed;
import static org.cub3d.tools.suite.CaseDefinition.invalid;
import static org.cub3d.tools.suite.CaseDefinition.valid;
import static org.cub3d.tools.suite.PlainFile.HEADER;
import static org.cub3d.tools.suite.PlainFile.HEADER_LINES;
import static org.cub3d.tools.suite.PlainFile.IDENTIFIERS;
import static org.cub3d.tools.suite.PlainFile.MAP;
import static org.cub3d.tools.suite.PlainFile.PLAIN;
import static org.cub3d.tools.suite.PlainFile.TEXTURE_IDENTIFIERS;
import static org.cub3d.tools.suite.PlainFile.lineOf;
import static org.cub3d.tools.suite.PlainFile.withLine;
import static org.cub3d.tools.suite.PlainFile.withoutLine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The cases about the header: its layout, its identifiers, its colours and its textures. */
final class HeaderCases {
    private HeaderCases() {}

    static List<CaseDefinition> all() {
        return Stream.of(layout(), identifiers(), colors(), textures())
                .flatMap(List::stream)
                .toList();
    }

    /** Returns the plain file with only these identifiers in its header, in this order. */
    private static String withHeader(String... identifiers) {
        return Stream.of(identifiers)
                        .map(identifier -> lineOf(identifier) + "\n")
                        .collect(Collectors.joining()) + "\n" + MAP;
    }

    private static List<CaseDefinition> layout() {
        return List.of(
                valid("header-in-reverse-order", withHeader("C", "F", "EA", "WE", "SO", "NO")),
                valid("colours-before-textures", withHeader("F", "C", "NO", "SO", "WE", "EA")),
                valid("colours-among-textures", withHeader("EA", "F", "NO", "C", "WE", "SO")),
                valid("blank-lines-between-identifiers", String.join("\n\n\n", HEADER_LINES) + "\n\n" + MAP),
                valid("blank-line-before-colours", PLAIN.replace("\nF ", "\n\nF ")),
                valid("blank-lines-before-header", "\n\n\n" + PLAIN),
                valid("no-blank-line-before-map", HEADER.stripTrailing() + "\n" + MAP),
                valid("5000-blank-lines-before-map", HEADER + "\n".repeat(5000) + MAP),
                valid("many-spaces-before-path", PLAIN.replace(" ./", "      ./")),
                valid("many-spaces-before-colour", withLine("F", "F       90,80,70")),
                valid("5000-spaces-before-path", withLine("SO", "SO" + " ".repeat(5000) + "./textures/south.xpm")),
                disputed("spaces-before-identifier", withLine("WE", "   WE ./textures/west.xpm")),
                disputed("spaces-after-path", withLine("NO", "NO ./textures/north.xpm   ")),
                disputed("spaces-after-colour", withLine("C", "C 30,40,90   ")),
                disputed("line-of-spaces-in-header", withLine("F", "    \nF 90,80,70")),
                disputed("line-of-spaces-before-map", HEADER + "     \n\n" + MAP),
                disputed("line-of-tabs-in-header", withLine("F", "\t\t\nF 90,80,70")),
                disputed("tab-after-identifier", withLine("NO", "NO\t./textures/north.xpm")),
                disputed("no-space-before-path", withLine("NO", "NO./textures/north.xpm")),
                disputed("no-space-before-colour", withLine("F", "F90,80,70")),
                invalid("no-header", MAP),
                invalid("no-colours", withHeader("NO", "SO", "WE", "EA")),
                invalid("no-textures", withHeader("F", "C")),
                invalid("map-before-header", MAP + "\n" + HEADER),
                invalid(
                        "map-between-textures-and-colours",
                        withHeader("NO", "SO", "WE", "EA") + "\nF 90,80,70\nC 30,40,90\n"),
                invalid("colour-after-map", withoutLine("C") + "C 30,40,90\n"),
                invalid("texture-after-map", withoutLine("EA") + "\nEA ./textures/east.xpm\n"),
                invalid("repeated-identifier-after-map", PLAIN + "\nNO ./textures/north.xpm\n"),
                invalid("identifier-inside-map", withoutLine("C").replace("100N001\n", "100N001\nC 30,40,90\n")),
                invalid("two-identifiers-on-a-line", PLAIN.replace("north.xpm\n", "north.xpm ")),
                invalid("path-on-next-line", withLine("NO", "NO\n./textures/north.xpm")));
    }

    private static List<CaseDefinition> identifiers() {
        List<CaseDefinition> cases = new ArrayList<>();
        for (String identifier : IDENTIFIERS) {
            String line = lineOf(identifier);
            String name = identifier.toLowerCase(Locale.ROOT);
            cases.add(invalid("missing-" + name, withoutLine(identifier)));
            cases.add(invalid(name + "-twice", line.replace("0,", "1,") + "\n" + PLAIN));
            cases.add(invalid(name + "-again-after-all-six", HEADER + line + "\n" + MAP));
            cases.add(invalid(name + "-twice-in-place-of-another", withLine(counterpartOf(identifier), line)));
            cases.add(invalid(name + "-with-no-value", withLine(identifier, identifier)));
            cases.add(invalid(name + "-with-extra-word", withLine(identifier, line + " extra")));
            cases.add(invalid(name + "-with-extra-letter", withLine(identifier, line.replaceFirst(" ", "X "))));
        }
        cases.addAll(List.of(
                invalid("identifier-then-only-spaces", withLine("SO", "SO    ")),
                invalid("colour-then-only-spaces", withLine("F", "F    ")),
                invalid("identifier-in-lower-case", withLine("NO", "no ./textures/north.xpm")),
                invalid("identifier-cut-short", withLine("NO", "N ./textures/north.xpm")),
                invalid("identifier-split-by-space", withLine("WE", "W E ./textures/west.xpm")),
                invalid("identifier-said-twice-on-its-line", withLine("NO", "NO NO ./textures/north.xpm")),
                invalid("letter-before-identifier", withLine("EA", "XEA ./textures/east.xpm")),
                invalid("unknown-identifier-first", "XX 1,2,3\n" + PLAIN),
                invalid("unknown-identifier-among-others", withLine("F", "UP ./textures/north.xpm\nF 90,80,70")),
                invalid("unknown-identifier-before-map", HEADER + "hello\n\n" + MAP),
                invalid("one-letter-line", "x\n" + PLAIN),
                invalid("5000-letter-word", "A".repeat(5000) + "\n" + PLAIN),
                invalid("printf-codes-as-identifier", "%s%s%s%s%n%n\n" + PLAIN),
                invalid("resolution-line-of-2020", "R 640 480\n" + PLAIN),
                invalid("comment-line", "// a comment\n" + PLAIN)));
        return cases;
    }

    /** Returns the other identifier of the same pair: NO and SO, WE and EA, or F and C. */
    private static String counterpartOf(String identifier) {
        int index = IDENTIFIERS.indexOf(identifier);
        return IDENTIFIERS.get(index % 2 == 0 ? index + 1 : index - 1);
    }

    private static List<CaseDefinition> colors() {
        List<CaseDefinition> cases = new ArrayList<>(List.of(
                valid("both-colours-black", withLine("F", "F 0,0,0").replace("30,40,90", "0,0,0")),
                valid("both-colours-white", withLine("F", "F 255,255,255").replace("30,40,90", "255,255,255")),
                valid("one-digit-channels", withLine("C", "C 1,2,3")),
                disputed("colour-with-leading-zeros", withLine("F", "F 007,0080,000")),
                disputed("spaces-after-commas", withLine("F", "F 90, 80, 70")),
                disputed("spaces-before-commas", withLine("F", "F 90 ,80 ,70")),
                disputed("colour-with-plus-sign", withLine("F", "F +90,80,70")),
                disputed("colour-minus-zero", withLine("F", "F -0,80,70"))));
        for (BadColor color : badColors()) {
            cases.add(invalid("floor-" + color.name(), withLine("F", "F " + color.value())));
            cases.add(invalid("ceiling-" + color.name(), withLine("C", "C " + color.value())));
        }
        return cases;
    }

    /** An invalid colour value, which is tried for both the floor and the ceiling. */
    private record BadColor(String name, String value) {}

    private static List<BadColor> badColors() {
        return List.of(
                new BadColor("red-256", "256,0,0"),
                new BadColor("green-256", "0,256,0"),
                new BadColor("blue-256", "0,0,256"),
                new BadColor("four-digits", "1000,0,0"),
                new BadColor("red-negative", "-1,0,0"),
                new BadColor("green-negative", "0,-1,0"),
                new BadColor("blue-negative", "0,0,-20"),
                new BadColor("wraps-16-bits", "65546,0,0"),
                new BadColor("wraps-31-bits", "2147483648,0,0"),
                new BadColor("wraps-32-bits", "0,4294967306,0"),
                new BadColor("wraps-64-bits", "0,0,18446744073709551626"),
                new BadColor("of-300-digits", "9".repeat(300) + ",0,0"),
                new BadColor("one-channel", "90"),
                new BadColor("two-channels", "90,80"),
                new BadColor("four-channels", "90,80,70,60"),
                new BadColor("only-commas", ",,"),
                new BadColor("empty-red", ",80,70"),
                new BadColor("empty-green", "90,,70"),
                new BadColor("empty-blue", "90,80,"),
                new BadColor("blank-green", "90, ,70"),
                new BadColor("leading-comma", ",90,80,70"),
                new BadColor("trailing-comma", "90,80,70,"),
                new BadColor("doubled-comma", "90,,80,70"),
                new BadColor("letter-for-channel", "90,x,70"),
                new BadColor("letter-after-red", "90a,80,70"),
                new BadColor("letter-after-blue", "90,80,70a"),
                new BadColor("letter-before-red", "a90,80,70"),
                new BadColor("space-inside-number", "9 0,80,70"),
                new BadColor("number-after-blue", "90,80,70 60"),
                new BadColor("decimal-point", "90.5,80,70"),
                new BadColor("spaces-for-commas", "90 80 70"),
                new BadColor("dots-for-commas", "90.80.70"),
                new BadColor("hexadecimal", "0xFF,0,0"),
                new BadColor("sign-alone", "-,80,70"),
                new BadColor("two-signs", "--9,80,70"));
    }

    private static List<CaseDefinition> textures() {
        List<CaseDefinition> cases = new ArrayList<>();
        for (String identifier : TEXTURE_IDENTIFIERS) {
            String name = identifier.toLowerCase(Locale.ROOT);
            cases.add(invalid(name + "-texture-missing", withLine(identifier, identifier + " ./textures/absent.xpm")));
            cases.add(invalid(
                    name + "-texture-not-an-image", withLine(identifier, identifier + " ./textures/words.xpm")));
        }
        cases.addAll(List.of(
                valid("texture-with-dots-in-name", withLine("NO", "NO ./textures/north.v2.xpm")),
                valid("texture-with-long-name", withLine("NO", "NO ./textures/" + SuiteTextures.LONG_NAME + ".xpm")),
                valid("texture-named-like-identifiers", withLine("SO", "SO ./textures/NO_WE_F_C_1.xpm")),
                valid("one-texture-for-all-walls", PLAIN.replaceAll("south|west|east", "north")),
                valid("path-without-dot-slash", PLAIN.replace(" ./", " ")),
                disputed("textures-of-different-sizes", withLine("NO", "NO ./textures/small.xpm")),
                disputed("texture-with-no-extension", withLine("NO", "NO ./textures/path_to_the_north_texture")),
                disputed("texture-with-another-extension", withLine("NO", "NO ./textures/north.txt")),
                disputed("path-with-a-space", withLine("NO", "NO ./textures/old wall.xpm")),
                disputed("texture-5000-wide", withLine("NO", "NO ./textures/wide.xpm")),
                invalid("texture-is-a-folder", withLine("NO", "NO ./textures/folder.xpm")),
                invalid("texture-is-the-textures-folder", withLine("WE", "WE ./textures/")),
                invalid(
                        "texture-is-unreadable",
                        withLine("WE", "WE ./textures/" + SuiteTextures.UNREADABLE_NAME + ".xpm")),
                invalid("texture-is-empty", withLine("SO", "SO ./textures/empty.xpm")),
                invalid("letter-after-extension", withLine("EA", "EA ./textures/east.xpmx")),
                invalid("path-of-one-letter", withLine("NO", "NO a")),
                invalid("path-of-5000-letters", withLine("NO", "NO ./textures/" + "a".repeat(5000) + ".xpm")),
                invalid("two-paths", withLine("NO", "NO ./textures/north.xpm ./textures/south.xpm")),
                invalid("colour-for-a-wall", withLine("NO", "NO 90,80,70")),
                invalid("texture-for-the-floor", withLine("F", "F ./textures/north.xpm"))));
        return cases;
    }
}
