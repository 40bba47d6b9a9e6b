package org.cub3d.format.rules;

import static org.cub3d.format.text.Printable.quote;

import java.util.Objects;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.io.NoFiles;
import org.cub3d.format.option.CellOption;
import org.cub3d.format.recovery.PathGuess;
import org.cub3d.format.text.Span;

/** Reports an exit whose next level cannot be played. */
final class NextLevel implements Check {
    @Override
    public Explanation explain() {
        return new Explanation(
                "An exit's `next` level is missing or invalid, or leads to a later level that is",
                "The exit ends the game.",
                "{header}CELL X exit next=gone.cub wall.xpm\n1111\n1EX1\n1111\n",
                "{header}CELL X exit wall.xpm\n1111\n1EX1\n1111\n");
    }

    @Override
    public void run(Document file, Problems problems) {
        for (Document.BrokenExit exit : file.brokenExits()) {
            Span option = Objects.requireNonNull(exit.line().option(CellOption.NEXT));
            Span path = option.part("next=".length(), option.text().length());
            String message = "the next level, " + quote(path.text()) + ", " + exit.reason();
            problems.withExtensions()
                    .add(() -> Problem.at(path, message, help(file, exit)).recoveredAs("this exit ends the game"));
        }
    }

    private static String help(Document file, Document.BrokenExit exit) {
        if (file.textures().resolver() instanceof NoFiles) {
            return NoFiles.HELP;
        }
        if (exit.exists()) {
            return "check that level, and the path to it";
        }
        PathGuess suggestion = exit.suggestion();
        return suggestion != null ? suggestion.help() : "create that level, or leave out next= until it exists";
    }
}
