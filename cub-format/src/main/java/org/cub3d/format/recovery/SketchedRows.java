package org.cub3d.format.recovery;

import java.util.Arrays;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.cub3d.format.text.Lines;

/**
 * Repairs a map that is drawn in another alphabet, such as {@code #} for walls and {@code .} for floor, whose lines
 * have too few cells to be recognised one at a time. It applies only if the file has no ordinary rows. {@link
 * SketchedAlphabet} later decides what the characters mean.
 */
final class SketchedRows implements Pass {
    /** The smallest closed map has three rows. Fewer lines than that are more likely a banner in a comment. */
    private static final int MIN_ROWS = 3;

    private static final Pattern HASH_ROW = Pattern.compile("[.01NSEW \t]*+#[#.01NSEW \t]*+");
    private static final Pattern HAS_FLOOR = Pattern.compile(".*[.NSEW].*");

    @Override
    public void run(Draft draft) {
        // Any character is accepted as the wall, if it forms a clear frame.
        if (draft.kinds.rows.stream().noneMatch(draft::startsWithDigit)) {
            for (int line = 0, end; line < draft.lines.count(); line = end) {
                end = endOfFrame(draft, line);
                markAsRows(
                        draft,
                        IntStream.range(line, end)
                                .filter(each -> !draft.kinds.comments.get(each))
                                .toArray());
            }
        }
        // A # wall needs no frame. Its rows would otherwise pass for comments, and fix would turn them into real ones.
        if (draft.kinds.rows.stream()
                .filter(draft::startsWithDigit)
                .allMatch(row -> draft.lines.content(row).contains("#"))) {
            markAsRows(draft, hashRows(draft));
        }
    }

    private static void markAsRows(Draft draft, int[] block) {
        if (block.length >= MIN_ROWS
                && Arrays.stream(block)
                        .allMatch(line -> couldBeRow(draft, line) && !LineShapes.isProse(draft.lines.content(line)))) {
            Arrays.stream(block).forEach(draft.kinds::markAsRow);
        }
    }

    /** A frame is a line of one repeated character, and then lines that start or end with that character. */
    private static int endOfFrame(Draft draft, int top) {
        Lines lines = draft.lines;
        int end = top + 1;
        if (couldBeRow(draft, top) && LineShapes.isOneCharacterRepeated(lines.content(top))) {
            String wall = Character.toString(lines.content(top).codePointAt(0));
            while (end < lines.count()
                    && (draft.kinds.comments.get(end)
                            || lines.content(end).startsWith(wall)
                            || lines.content(end).endsWith(wall))) {
                end++;
            }
        }
        return end;
    }

    /** Returns the # rows around the first one that has floor. Blank lines below that one do not end the block. */
    private static int[] hashRows(Draft draft) {
        Lines lines = draft.lines;
        OptionalInt firstWithFloor = IntStream.range(0, lines.count())
                .filter(line -> isHashRow(draft, line)
                        && HAS_FLOOR.matcher(lines.content(line)).matches())
                .findFirst();
        if (firstWithFloor.isEmpty()) {
            return new int[0];
        }
        int top = firstWithFloor.getAsInt();
        while (draft.lineAbove(top) >= 0 && isHashRow(draft, draft.lineAbove(top))) {
            top = draft.lineAbove(top);
        }
        return IntStream.range(top, lines.count())
                .filter(line -> !lines.isBlank(line) && !draft.kinds.comments.get(line))
                .takeWhile(line -> isHashRow(draft, line))
                .toArray();
    }

    private static boolean isHashRow(Draft draft, int line) {
        return couldBeRow(draft, line)
                && HASH_ROW.matcher(draft.lines.content(line)).matches();
    }

    private static boolean couldBeRow(Draft draft, int line) {
        return draft.kinds.unknown.get(line) || draft.kinds.rows.get(line);
    }
}
