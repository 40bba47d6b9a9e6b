package org.cub3d.format.recovery;

import java.util.List;
import org.cub3d.format.syntax.Syntax;
import org.cub3d.format.text.Lines;

/** Parses any text at all, as the file that its author most likely meant. It runs when the strict parser gives up. */
public final class RecoveringParser {
    private static final List<Pass> PASSES = List.of(
            // Decide what each line is.
            new MergeConflicts(),
            new LineClassifier(),
            new RowFinder(),
            new ArrayBrackets(),
            new SkyForCeiling(),
            // Read the header. Correct lines come first, so that a guess never displaces one.
            new CorrectEntries(),
            new ValueOnNextLine(),
            new TwoColorsOnOneLine(),
            new MistypedIdentifiers(),
            new SimilarIdentifiers(),
            new SpriteForSouth(),
            new DuplicateForMissing(),
            // Find the cells in the rows.
            new DoubleSpacing(),
            new CommentsAfterRows(),
            new SeparatedCells(),
            new ReadCells(),
            // Decide what each unknown character means. UnknownWalls runs before UnknownWalkables, because a door is
            // recognised by the walls on either side of it.
            new LowerCasePlayer(),
            new UnicodeLookalikes(),
            new SketchedAlphabet(),
            new UnknownWalls(),
            new UnknownWalkables());

    private RecoveringParser() {}

    public static Syntax parse(Lines lines) {
        Draft draft = new Draft(lines);
        for (Pass pass : PASSES) {
            pass.run(draft);
        }
        return draft.toSyntax();
    }
}
