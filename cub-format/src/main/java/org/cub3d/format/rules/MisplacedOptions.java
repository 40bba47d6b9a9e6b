package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.List;
import java.util.stream.Collectors;
import org.cub3d.format.check.Problem;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.syntax.CellLook;
import org.cub3d.format.text.Span;

/** The part of {@link LegendFormat} that deals with options that were read as part of the look. */
final class MisplacedOptions {
    private MisplacedOptions() {}

    static boolean areIn(Span look) {
        // One that is first and well spelt is in its place, but is not for this kind.
        return CellLook.optionsIn(look).stream()
                .limit(1)
                .anyMatch(first -> first.from() > look.from() || !first.text().equals(spell(first)));
    }

    /** The fix spells each option correctly, and puts it before the rest. */
    static Problem describe(Span look) {
        List<Span> options = CellLook.optionsIn(look);
        StringBuilder rest = new StringBuilder();
        int copied = look.from();
        for (Span option : options) {
            rest.append(look.lines().text(), copied, option.from());
            copied = look.lines().skipBlanks(option.to(), look.to());
        }
        rest.append(look.lines().text(), copied, look.to());
        String corrected = options.stream().map(MisplacedOptions::spell).collect(Collectors.joining(" ")) + " " + rest;

        Span first = options.get(0);
        String message = first.text().equals(spell(first))
                ? "the option " + quote(first.text()) + " comes after the start of the colour or path"
                : quote(first.text()) + " is not how the option " + CellOption.nameOf(spell(first)) + " is written";
        return Problem.at(
                        first,
                        message,
                        "write " + quote(spell(first)) + " before the colour or path, which ends the line")
                .unsafeFix("Correct the options", edits -> edits.replace(look, corrected.strip()));
    }

    private static String spell(Span word) {
        CellOption<?> option = CellOption.meantBy(word.text()).orElseThrow();
        return option.code + (option.takesValue() ? "=" + word.text().substring(option.code.length() + 1) : "");
    }
}
