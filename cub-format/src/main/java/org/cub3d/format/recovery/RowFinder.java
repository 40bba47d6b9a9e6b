package org.cub3d.format.recovery;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.value.Values;

/**
 * Decides which of the unknown lines are the map. It judges a block at a time, which is a run of such lines. The lines
 * that can only be rows anchor a block, and the map reaches from them as far as the other lines continue it.
 */
final class RowFinder implements Pass {
    /** The smallest closed map has three rows. Fewer lines than that are more likely a banner. */
    private static final int MIN_FRAME_ROWS = 3;

    @Override
    public void run(Draft draft) {
        BitSet candidates = (BitSet) draft.kinds.unknown.clone();
        BitSet anchors = new BitSet();
        candidates.stream().filter(line -> isClearlyRow(draft, line)).forEach(anchors::set);
        if (anchors.stream()
                .filter(draft::startsWithDigit)
                .allMatch(line -> draft.contentBeforeComment(line).contains("#"))) {
            anchorSketch(draft, anchors);
        }

        if (anchors.isEmpty()) {
            candidates.stream().filter(line -> mayStandAlone(draft, line)).forEach(anchors::set);
        }

        List<Block> unanchored = new ArrayList<>();
        for (int first = candidates.nextSetBit(0), last; first >= 0; first = candidates.nextSetBit(last + 1)) {
            last = draft.endOfRun(first, draft::lineBelow, candidates::get);
            BitSet own = anchors.get(first, last + 1);
            if (own.isEmpty()) {
                unanchored.add(new Block(first, last));
            } else {
                markAround(draft, anchors, first + own.nextSetBit(0), first + own.length() - 1);
            }
        }
        // These are found together, so that one stray word cannot make another a row.
        int[] pieces = unanchored.stream()
                .flatMapToInt(block -> IntStream.concat(
                        rowsOf(draft, block, block.first, draft::lineAbove),
                        rowsOf(draft, block, block.last, draft::lineBelow)))
                .toArray();
        Arrays.stream(pieces).forEach(draft.kinds::markAsRow);
        if (!findPlayer(draft, Legend::isPlayer)) {
            findPlayer(draft, c -> "nsew".indexOf(c) >= 0);
        }
    }

    private record Block(int first, int last) {}

    private static boolean isClearlyRow(Draft draft, int line) {
        String content = draft.contentBeforeComment(line);
        if (LineShapes.isPunctuatedRow(content)) {
            // On its own, 1,0,0 is more likely a colour that has lost its identifier.
            return neighborsOf(draft, line)
                    .anyMatch(other -> LineShapes.isPunctuatedRow(other) || other.startsWith("1"));
        }
        return LineShapes.looksLikeRow(draft.alphabet, content)
                && (!LineShapes.isStray(draft.alphabet, content)
                        || neighborsOf(draft, line).anyMatch(other -> LineShapes.isFramedLike(content, other)));
    }

    private static Stream<String> neighborsOf(Draft draft, int line) {
        return IntStream.of(draft.lineAbove(line), draft.lineBelow(line))
                .filter(draft::isUnknown)
                .mapToObj(draft::contentBeforeComment);
    }

    /** Finds a map that is drawn in another alphabet: with # and a floor, or inside a frame of any one character. */
    private static void anchorSketch(Draft draft, BitSet anchors) {
        boolean hasHashFloor = false;
        int frameEnd = -1;
        for (int line : draft.kinds.unknown.stream().toArray()) {
            String content = draft.contentBeforeComment(line);
            if (LineShapes.isHashRow(content)) {
                hasHashFloor |= content.contains(".") || LineShapes.hasPlayer(content);
                anchors.set(line, hasHashFloor || anchors.get(line));
            }
            if (line > frameEnd && LineShapes.isOneCharacterRepeated(content)) {
                String wall = Character.toString(content.codePointAt(0));
                frameEnd = draft.endOfRun(
                        line,
                        draft::lineBelow,
                        each -> draft.isUnknown(each)
                                && (draft.lines.content(each).startsWith(wall)
                                        || draft.lines.content(each).endsWith(wall)));
                int[] frame = IntStream.rangeClosed(line, frameEnd)
                        .filter(draft::isUnknown)
                        .toArray();
                if (frame.length >= MIN_FRAME_ROWS
                        && Arrays.stream(frame).noneMatch(each -> LineShapes.isProse(draft.lines.content(each)))) {
                    Arrays.stream(frame).forEach(anchors::set);
                }
            }
        }
    }

    /** Marks the rows between a block's first and last anchors, and then those that continue them outward. */
    private static void markAround(Draft draft, BitSet anchors, int top, int bottom) {
        int previous = top;
        for (int line = top; line <= bottom; line = draft.lineBelow(line)) {
            if (anchors.get(line) || !isText(draft, line, previous)) {
                draft.kinds.markAsRow(line);
                previous = line;
            }
        }
        extend(draft, top, draft::lineAbove, draft::lineBelow);
        extend(draft, bottom, draft::lineBelow, draft::lineAbove);
    }

    private static void extend(Draft draft, int edge, IntUnaryOperator outward, IntUnaryOperator inward) {
        int end = draft.endOfRun(
                edge, outward, line -> draft.isUnknown(line) && continuesMap(draft, line, inward.applyAsInt(line)));
        int wall = end;
        while (wall != edge && LineShapes.isRemark(draft.alphabet, draft.contentBeforeComment(wall))) {
            wall = inward.applyAsInt(wall);
        }
        // A remark is text only if it lies beyond a finished wall. Otherwise it may be the wall.
        int last = LineShapes.isPlainWall(draft.contentBeforeComment(wall)) ? wall : end;
        IntStream.rangeClosed(Math.min(edge, last), Math.max(edge, last))
                .filter(draft::isUnknown)
                .forEach(draft.kinds::markAsRow);
    }

    private static boolean continuesMap(Draft draft, int line, int inner) {
        String content = draft.contentBeforeComment(line);
        String row = draft.contentBeforeComment(inner);
        if (isText(draft, line, inner) || LineShapes.isSetting(draft.alphabet, content, row)) {
            return false;
        }
        // A header may end just above the map, so a line there needs more in its favour.
        boolean isWallOfLetters = Character.isLetter(content.charAt(0)) && LineShapes.isOneCharacterRepeated(content);
        return line > inner
                || isWallOfLetters
                || LineShapes.looksLikeRow(draft.alphabet, content)
                || (content.charAt(0) == row.charAt(0) && !LineShapes.isPunctuatedRow(row))
                || LineShapes.covers(draft.indentedContent(line), draft.indentedContent(inner));
    }

    /** Returns whether a line that touches a row is a path, a sentence or the fence of a Markdown code block. */
    private static boolean isText(Draft draft, int line, int row) {
        String content = draft.contentBeforeComment(line);
        return !LineShapes.isPunctuatedRow(content)
                && !LineShapes.isFramedLike(content, draft.contentBeforeComment(row))
                && !(line > row && draft.startsWithDigit(line))
                && LineShapes.isText(draft.alphabet, content)
                && (line < row || Values.hasPathOrColor(content) || !draft.startsWithDigit(draft.lineBelow(line)));
    }

    /**
     * A block with no anchor is the rest of the map, if the row beyond the blank lines on one side is open toward it.
     */
    private static IntStream rowsOf(Draft draft, Block block, int end, IntUnaryOperator outward) {
        int row = outward.applyAsInt(draft.endOfRun(end, outward, draft::isBlank));
        String open = draft.isRow(row) ? draft.contentBeforeComment(row) : "";
        boolean isNeeded = (LineShapes.hasFloor(open) || open.chars().anyMatch(draft.alphabet::isDefinedAsInterior))
                && (draft.isRow(outward.applyAsInt(row)) || open.chars().anyMatch(Character::isDigit));
        return IntStream.rangeClosed(block.first, block.last)
                .filter(line -> isNeeded && draft.isUnknown(line))
                .filter(line -> {
                    String content = draft.contentBeforeComment(line);
                    // A word such as WEST would bring a player with it, so it must be long enough to close the row.
                    return LineShapes.mayBeRow(draft.alphabet, content)
                            && (content.length() >= open.length() || !LineShapes.hasPlayer(content));
                });
    }

    /** A map needs a player, so a line that was passed over is a row after all if it has the only one. */
    private static boolean findPlayer(Draft draft, IntPredicate isPlayer) {
        IntPredicate hasPlayer =
                line -> draft.contentBeforeComment(line).chars().anyMatch(isPlayer);
        int firstRow = draft.kinds.rows.nextSetBit(0);
        if (draft.kinds.rows.stream().noneMatch(hasPlayer)) {
            draft.kinds.unknown.stream()
                    .filter(hasPlayer)
                    .filter(line -> mayStandAlone(draft, line) || isInMap(draft, line, firstRow))
                    .findFirst()
                    .ifPresent(draft.kinds::markAsRow);
        }
        return draft.kinds.rows.stream().anyMatch(hasPlayer);
    }

    private static boolean isInMap(Draft draft, int line, int firstRow) {
        String content = draft.contentBeforeComment(line);
        if (firstRow >= 0 && line > firstRow) {
            return !draft.isBlank(draft.lineAbove(line)) && !Values.hasPathOrColor(content);
        }
        return LineShapes.hasPlayer(content)
                && LineShapes.mayBeRow(draft.alphabet, content)
                && (draft.lineBelow(line) == firstRow || LineShapes.isFramedLike(content, content));
    }

    /** A lone N, W or E in the header is half of an identifier. */
    private static boolean mayStandAlone(Draft draft, int line) {
        String content = draft.contentBeforeComment(line);
        return LineShapes.looksLikeRow(draft.alphabet, content)
                && !(LineShapes.isLoneLetter(content) && draft.kinds.identifiers.length() > line);
    }
}
