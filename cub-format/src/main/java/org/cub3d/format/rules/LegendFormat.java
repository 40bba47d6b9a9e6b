package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.CellKind;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.syntax.CellLine;
import org.cub3d.format.syntax.CellOption;
import org.cub3d.format.syntax.ColorValue;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.FogValue;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Span;
import org.cub3d.format.text.Spelling;
import org.cub3d.format.texture.NamedTexture;

public final class LegendFormat implements Check {
    private static final String KINDS = Stream.of(CellKind.Type.values())
            .map(CellKind.Type::code)
            .collect(Collectors.joining(", "))
            .replaceFirst(", (\\w+)$", " or $1");

    @Override
    public Explanation explain() {
        return new Explanation(
                "A `CELL` or `FOG` line is malformed, or names a reserved character, an unknown kind or option, or a key with no `CELL` line",
                "Keep what can be read of it",
                "{header}CELL t sprit wall.xpm\n1111\n1Nt1\n1111\n",
                "{header}CELL t sprite wall.xpm\n1111\n1Nt1\n1111\n");
    }

    @Override
    public void run(Document file, Faults all) {
        Faults faults = all.withExtensions();
        Header header = file.header();
        header.voidCellLines.stream().forEach(line -> faults.add(() -> describe(header.readCellLine(line))));
        for (CellLine line : header.cellLines()) {
            CellKind kind = Objects.requireNonNull(line.kind());
            NamedTexture texture = file.textures().byPath().get(line.look().text());
            Span frames = line.option("frames");
            if (line.flaw() != null) {
                faults.add(() -> describe(line));
            } else if (texture != null && texture.startsWithUnknownOption()) {
                faults.add(() -> unknownOption(
                        kind.type(),
                        line.look()
                                .part(0, line.look().text().split("[ \t]", 2)[0].length())));
            } else if (frames != null && file.textures().hasUnevenFrames(kind)) {
                faults.add(() -> Fault.at(
                        frames,
                        "the texture's width is not a multiple of "
                                + kind.frames().orElseThrow(),
                        "give the number of frames that lie side by side in it"));
            }
        }
        Entry fog = header.get(Identifier.FOG);
        if (fog != null) {
            FogValue value = FogValue.of(fog.value());
            if (ColorValue.exactly(value.color().text()).isEmpty()) {
                faults.add(() -> Fault.at(
                        value.color(),
                        "FOG needs a colour, and then a distance",
                        "write red, green and blue from 0 to 255, as in " + Identifier.FOG.example()));
            } else if (!value.hasDistance()) {
                faults.add(() -> Fault.at(
                        value.distance(),
                        "the fog's distance is not a positive number",
                        "write it in cells, as in " + Identifier.FOG.example()));
            }
        }
    }

    private static Fault describe(CellLine line) {
        CellLine.Flaw flaw = Objects.requireNonNull(line.flaw());
        Span span = flaw.span();
        String word = quote(span.text());
        String example = "as in " + Identifier.CELL.example();
        return switch (flaw.defect()) {
            case NO_CHARACTER ->
                Fault.at(span, "this CELL line is empty", "write a character, a kind and a look, " + example);
            case BAD_CHARACTER ->
                Fault.at(
                        span,
                        word
                                + (span.text().length() == 1 && span.text().charAt(0) <= '~'
                                        ? " is a reserved character"
                                        : " is not one ASCII character"),
                        "use one visible ASCII character other than 0 1 N S E W /");
            case NO_KIND ->
                Fault.at(span, "this CELL line has no kind", "write " + KINDS + " after the character, " + example);
            case UNKNOWN_KIND -> unknownKind(span);
            case UNKNOWN_OPTION ->
                unknownOption(Objects.requireNonNull(line.kind()).type(), span);
            case REPEATED_OPTION ->
                Fault.at(span, quote(CellOption.nameOf(span.text())) + " is given twice", "delete one of the two");
            case BAD_VALUE -> badValue(span);
            case NO_LOOK -> Fault.at(span, "this CELL line has no look", "end it with a colour or a path, " + example);
            case BAD_LOOK -> badLook(span);
            case NO_SUCH_KEY ->
                Fault.at(
                        span,
                        word + " names no key",
                        "add a line such as 'CELL " + span.text().substring("key=".length())
                                + " key textures/key.xpm', or name a key that has one");
            case NO_SUCH_JAMB ->
                Fault.at(
                        span,
                        word + " names no wall",
                        "add a line such as 'CELL " + span.text().substring("jamb=".length())
                                + " wall textures/jamb.xpm', or name a wall that has one");
        };
    }

    private static Fault unknownKind(Span word) {
        String message = quote(word.text()) + " is not a kind of cell";
        return CellLine.nearestType(word.text())
                .map(type -> Fault.at(word, message, "did you mean " + type.code() + "? The kinds are " + KINDS)
                        .fix(type.code().equalsIgnoreCase(word.text()), edits -> edits.replace(word, type.code())))
                .orElse(Fault.at(word, message, "write " + KINDS));
    }

    private static Fault unknownOption(CellKind.Type type, Span word) {
        String choices = type.options().stream()
                .map(name -> CellOption.named(name).orElseThrow().example())
                .collect(Collectors.joining(", "));
        Fault fault = Fault.at(
                word,
                quote(word.text()) + " is not an option of the kind " + type.code(),
                "it takes " + choices + "; if this starts the path, put ./ before it");
        Span name = word.part(0, CellOption.nameOf(word.text()).length());
        return type.options().stream()
                .filter(option -> Spelling.isNear(name.text(), option))
                .findFirst()
                .map(option -> fault.unsafeFix(edits -> edits.replace(name, option)))
                .orElse(fault);
    }

    private static Fault badValue(Span word) {
        CellOption option = CellOption.named(CellOption.nameOf(word.text())).orElseThrow();
        return Fault.at(word, option.code() + " takes " + option.takes, "write it as in " + option.example());
    }

    private static Fault badLook(Span look) {
        ColorValue color = ColorValue.read(look.text());
        String message = quote(look.text()) + " is neither a colour nor a path";
        if (color.rgb().isEmpty()) {
            return Fault.at(
                    look,
                    message,
                    "write three numbers from 0 to 255, as in 200,30,30, or a path with a folder or an extension");
        }
        String meant = ColorValue.format(color.rgb().getAsInt());
        boolean isPlain = color.form() != ColorValue.Form.FOLLOWED
                && color.channels().stream().allMatch(ColorValue.Channel::isInRange);
        return Fault.at(look, message, "write three numbers from 0 to 255 and nothing after them, as in " + meant)
                .fix(isPlain, edits -> TrailingComment.replaceValue(look, meant, edits));
    }
}
