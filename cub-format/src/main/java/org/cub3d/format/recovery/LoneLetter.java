package org.cub3d.format.recovery;

import org.cub3d.format.syntax.LineKinds;

/** Keeps a lone N, W or E in the header, which is half of an identifier, from being taken for the map's first row. */
final class LoneLetter implements Pass {
    @Override
    public void run(Draft draft) {
        LineKinds kinds = draft.kinds;
        int first = kinds.rows.nextSetBit(0);
        if (first < 0 || !LineShapes.isLoneLetter(draft.lines, first)) {
            return;
        }
        boolean isApartFromOtherRows = kinds.rows.nextSetBit(first + 1) > draft.lineBelow(first);
        boolean isAboveAnEntry = kinds.identifiers.nextSetBit(first) >= 0;
        if (isApartFromOtherRows && isAboveAnEntry) {
            kinds.markAsUnknown(first);
        }
    }
}
