package org.cub3d.format.rules;

import static java.util.Objects.requireNonNull;
import static org.cub3d.format.text.Printable.quote;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.CellKind;
import org.cub3d.format.Heights;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.HeightTable;
import org.cub3d.format.grid.Teleporters;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.recovery.CellLineGuess;
import org.cub3d.format.recovery.ColorGuess;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Digits;
import org.cub3d.format.text.Span;
import org.cub3d.format.text.Spelling;
import org.cub3d.format.text.Wording;
import org.cub3d.format.texture.LevelTextures;
import org.cub3d.format.texture.NamedTexture;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.FogValue;
import org.cub3d.format.value.TrailingComment;
import org.cub3d.format.value.Values;

/** Reports a malformed CELL, FOG, SKY, LIGHT or HEIGHT line. */
final class LegendFormat implements Check {
    private static final String KINDS = Wording.list(
            Stream.of(CellKind.Type.values()).map(CellKind.Type::code).toList(), "or");

    @Override
    public Explanation explain() {
        return new Explanation(
                "A `CELL`, `FOG`, `SKY`, `LIGHT` or `HEIGHT` line is malformed, or a line names a reserved character, an unknown kind or option, or a key, floor, sprite or sky that is not defined, or a teleporter has no single target",
                "The parts of the line that can be read are used.",
                "{header}CELL t sprit wall.xpm\n1111\n1Nt1\n1111\n",
                "{header}CELL t sprite wall.xpm\n1111\n1Nt1\n1111\n");
    }

    @Override
    public void run(Document file, Problems inAnyDialect) {
        Problems problems = inAnyDialect.withExtensions();
        Header header = file.header();
        header.unusableCellLines.stream()
                .forEach(line -> problems.add(() ->
                        describe(CellLine.parse(requireNonNull(Entry.parse(file.lines(), line))), header)));
        boolean hasMistypedSkyLine = AtmosphereLines.hasMistypedSkyLine(file);
        header.cellLines().stream()
                .filter(line -> !(hasMistypedSkyLine && lacksSky(line)))
                .forEach(line -> checkCellLine(line, file, problems));
        ParsedMap map = file.map();
        if (map != null) {
            header.cellLines().forEach(line -> checkTarget(line, map, problems));
        }
        AtmosphereLines.check(file, problems);
        Entry fog = header.get(Identifier.FOG);
        if (fog != null) {
            FogValue value = FogValue.split(TrailingComment.before(fog.value()));
            if (value.isValid() && TrailingComment.find(fog.value()).isPresent()) {
                problems.add(() -> ColorFormat.commentAfter("the fog's distance", fog.value(), true));
            }
            checkFog(value, problems);
        }
    }

    private static void checkTarget(CellLine line, ParsedMap map, Problems problems) {
        Span option = line.option(CellOption.TO);
        int count = option == null || line.mistake() != null ? 1 : Teleporters.countTargets(map.grid, line.kind());
        if (count != 1) {
            String target = quote(line.valueOf(CellOption.TO).text());
            problems.add(() -> Problem.at(
                    requireNonNull(option),
                    target + (count == 0 ? " is not in the map" : " is in the map " + count + " times"),
                    "a teleporter leads to one cell: put " + target + " in the map exactly once"));
        }
    }

    private static boolean lacksSky(CellLine line) {
        CellLine.Mistake mistake = line.mistake();
        return mistake != null && mistake.defect() == CellLine.Defect.NO_SKY;
    }

    private static void checkCellLine(CellLine line, Document file, Problems problems) {
        LevelTextures textures = file.textures();
        CellKind kind = line.kind();
        Span look = line.look();
        NamedTexture texture = textures.byPath().get(look.text());
        Span frames = line.option(CellOption.FRAMES);
        CellLine.Mistake mistake = line.mistake();
        boolean isBadLook = mistake != null && mistake.defect() == CellLine.Defect.BAD_LOOK;
        if ((isBadLook || (mistake == null && texture != null && texture.hasMisplacedOption()))
                && MisplacedOptions.areIn(look)) {
            problems.add(() -> MisplacedOptions.describe(look));
        } else if (mistake != null) {
            problems.add(() -> describe(line, file.header()));
        } else if (texture != null && texture.includesOption()) {
            Span firstWord =
                    Span.between(look.lines(), look.from(), look.lines().skipWord(look.from(), look.to()));
            problems.add(() -> CellOption.namedIn(firstWord.text(), kind.type()).isPresent()
                    ? badValue(kind.type(), firstWord)
                    : unknownOption(kind.type(), firstWord));
        } else if (kind.hasViews() && textures.hasUnevenFrames(kind)) {
            problems.add(() -> Problem.at(
                    requireNonNull(line.option(CellOption.VIEWS)),
                    "the texture cannot be cut into 8 equal columns"
                            + (frames == null ? "" : " and " + kind.frames().orElseThrow() + " equal rows"),
                    "give it a column for each view and a row for each frame"));
        } else if (frames != null && textures.hasUnevenFrames(kind)) {
            problems.add(() -> Problem.at(
                    frames,
                    "the texture's width is not a multiple of " + kind.frames().orElseThrow(),
                    "give the number of frames that lie side by side in it"));
        }
    }

    private static void checkFog(FogValue value, Problems problems) {
        String example = Identifier.FOG.example();
        if (!value.hasValidColor()) {
            problems.add(() -> Problem.at(
                    value.color(),
                    "FOG needs a colour, and then a distance",
                    "write red, green and blue from 0 to 255, as in " + example));
        } else if (!value.hasValidDistance()) {
            problems.add(() -> Problem.at(
                    value.distance(),
                    "the fog's distance is not a positive number",
                    "write it in cells, as in " + example));
        }
    }

    private static Problem describe(CellLine line, Header header) {
        CellLine.Mistake mistake = requireNonNull(line.mistake());
        Span span = mistake.span();
        String example = "as in " + Identifier.CELL.example();
        return switch (mistake.defect()) {
            case NO_CHARACTER ->
                Problem.at(
                        span, "this CELL line is empty", "write a character, a kind, and a colour or path, " + example);
            case BAD_CHARACTER -> badCharacter(span);
            case NO_KIND ->
                Problem.at(span, "this CELL line has no kind", "write " + KINDS + " after the character, " + example);
            case UNKNOWN_KIND -> unknownKind(span);
            case UNKNOWN_OPTION -> unknownOption(line.kind().type(), span);
            case REPEATED_OPTION ->
                Problem.at(span, quote(CellOption.nameOf(span.text())) + " is given twice", "delete one of the two");
            case BAD_VALUE -> badValue(line.kind().type(), span);
            case NO_LOOK ->
                Problem.at(
                        span, "this CELL line has no colour or texture", "end it with a colour or a path, " + example);
            case BAD_LOOK -> badLook(span);
            case NO_SUCH_KIND -> undefinedReference(span);
            case NO_PREREQUISITE -> lacksPrerequisite(span);
            case NO_SKY -> AtmosphereLines.missingSky(span);
            case ON_TELEPORTER ->
                Problem.at(span, "nothing can stand on a teleporter", "name a floor that has no to= option");
            case OPENED_BY_SWITCH ->
                Problem.at(
                        span,
                        "a switch opens this door, so it takes no key and stays open",
                        "remove this option, or give the switch a kind of door of its own");
            case LOW_ROOF -> tooLow(span, "the roof is not above the floor", HeightTable.levelOf(line.kind()));
            case LOW_TOP ->
                tooLow(span, "the top is below the roof", HeightTable.roofOf(line.kind(), header.defaultHeight()));
        };
    }

    private static Problem tooLow(Span word, String message, double limit) {
        return Problem.at(
                word,
                message + ", which is at " + Digits.format(limit),
                "heights are measured from plain floor, so write one such as " + CellOption.nameOf(word.text()) + "="
                        + Digits.format(Math.min(Heights.MAX_HEIGHT, Math.ceil(limit + 1))));
    }

    private static Problem badCharacter(Span word) {
        boolean isAscii = word.text().length() == 1 && word.text().charAt(0) <= '~';
        return Problem.at(
                word,
                quote(word.text()) + (isAscii ? " is a reserved character" : " is not one ASCII character"),
                "use one visible ASCII character other than 0 1 N S E W /");
    }

    private static Problem undefinedReference(Span option) {
        String type = CellOption.namedIn(option.text())
                .flatMap(CellOption::namedType)
                .orElseThrow()
                .code();
        String symbol = option.text().substring(option.text().indexOf('=') + 1);
        return Problem.at(
                option,
                quote(option.text()) + " does not name a " + type,
                "add a line such as 'CELL " + symbol + " " + type + " textures/" + type + ".xpm', or name a " + type
                        + " that has one");
    }

    private static Problem unknownKind(Span word) {
        String message = quote(word.text()) + " is not a kind of cell";
        return CellLineGuess.similarType(word.text())
                .map(type -> Problem.at(word, message, "did you mean " + type.code() + "? The kinds are " + KINDS)
                        .fix(
                                "Write " + type.code(),
                                type.code().equalsIgnoreCase(word.text()) && CellLineGuess.isGuessed(type),
                                edits -> edits.replace(word, type.code())))
                .orElse(Problem.at(word, message, "write " + KINDS));
    }

    private static Problem unknownOption(CellKind.Type type, Span word) {
        String choices =
                CellOption.of(type).stream().map(option -> option.example).collect(Collectors.joining(", "));
        Problem problem = Problem.at(
                word,
                quote(word.text()) + " is not an option of the kind " + type.code(),
                "it takes " + choices + "; if this starts the path, put ./ before it");
        Span name = word.part(0, CellOption.nameOf(word.text()).length());
        return CellOption.of(type).stream()
                .map(option -> option.code)
                .filter(option -> Spelling.isSimilar(name.text(), option))
                .findFirst()
                .map(option -> problem.unsafeFix("Write " + option, edits -> edits.replace(name, option)))
                .orElse(problem);
    }

    private static Problem lacksPrerequisite(Span word) {
        CellOption<?> needed = CellOption.namedIn(word.text())
                .flatMap(CellOption::prerequisite)
                .orElseThrow();
        return Problem.at(
                word,
                quote(word.text()) + " does nothing without " + needed.code,
                "add " + needed.example + ", or delete this option");
    }

    private static Problem badValue(CellKind.Type type, Span word) {
        CellOption<?> option = CellOption.namedIn(word.text(), type).orElseThrow();
        String help = option.takesValue() ? "write it as in " + option.example : "write only " + option.code;
        return Problem.at(word, option.code + " takes " + option.syntax.accepts(), help);
    }

    private static Problem badLook(Span look) {
        ColorGuess color = ColorGuess.of(look.text());
        String message = quote(look.text()) + " is neither a colour nor a path";
        if (color.rgb().isEmpty() && Values.looksLikePath(TrailingComment.strip(look))) {
            return ColorFormat.commentAfter("a path", look, false);
        }
        if (color.rgb().isEmpty()) {
            return Problem.at(
                    look,
                    message,
                    "write three numbers from 0 to 255, as in 200,30,30, or a path with a folder or an extension");
        }
        String intended = ColorValue.format(color.rgb().getAsInt());
        boolean isCertain = color.notation() != ColorGuess.Notation.TRAILING_TEXT
                && color.channels().stream().allMatch(ColorGuess.Channel::isInRange);
        return Problem.at(look, message, "write three numbers from 0 to 255 and nothing after them, as in " + intended)
                .fix(
                        "Correct the colour or path",
                        isCertain,
                        edits -> TrailingComment.replaceValue(look, intended, edits));
    }
}
