package org.cub3d.format.recovery;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.value.Values;

/**
 * Some parsers call the ceiling SKY. So in a file that has no C line and no {@code ceiling=sky}, a SKY line is left for
 * {@link MistypedIdentifiers} to read as C.
 */
final class SkyForCeiling implements Pass {
    @Override
    public void run(Draft draft) {
        BitSet skyLines = new BitSet();
        BitSet entries = draft.kinds.identifiers;
        for (int line = entries.nextSetBit(0); line >= 0; line = entries.nextSetBit(line + 1)) {
            Entry entry = requireNonNull(Entry.parse(draft.lines, line));
            if (entry.identifier() == Identifier.C || entry.value().text().contains("ceiling=" + Values.SKY)) {
                return;
            }
            skyLines.set(line, entry.identifier() == Identifier.SKY);
        }
        if (draft.kinds.unknown.stream()
                .anyMatch(line -> draft.lines.content(line).matches("(?i)c\\W.*|.* sky"))) {
            return; // A mistyped C line.
        }
        draft.callsCeilingSky = true;
        entries.andNot(skyLines);
        draft.kinds.unknown.or(skyLines);
    }
}
