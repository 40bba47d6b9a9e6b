package org.cub3d.tools.playtest.judge;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The six things that a key can do to the player. */
public enum Movement {
    FORWARD("moves forward", 0, 1, 0),
    BACK("moves back", 0, -1, 0),
    STRAFE_RIGHT("steps to the right", 1, 0, 0),
    STRAFE_LEFT("steps to the left", -1, 0, 0),
    TURN_RIGHT("turns right", 0, 0, 1),
    TURN_LEFT("turns left", 0, 0, -1);

    // The smallest step, in cells, and the smallest turn, in degrees, that can be told apart with confidence.
    private static final double CLEAR_STEP = 0.15;
    private static final double CLEAR_TURN = 3.5;

    /** A movement must be this many times as large as any other, unless it is the one that was expected. */
    private static final double DOMINANCE = 1.5;

    private final String description;
    private final int right;
    private final int ahead;
    private final int turn;

    Movement(String description, int right, int ahead, int turn) {
        this.description = description;
        this.right = right;
        this.ahead = ahead;
        this.turn = turn;
    }

    /** Returns the movement that took a player from one viewpoint to another, or nothing if that is not yet clear. */
    public static Optional<Movement> between(Viewpoint before, Viewpoint after, Movement expected) {
        List<Movement> largestFirst = Stream.of(values())
                .sorted(Comparator.comparingDouble(movement -> -movement.size(before, after)))
                .toList();
        Movement largest = largestFirst.get(0);
        double needed = largest == expected ? 1 : Math.max(DOMINANCE, DOMINANCE * expected.size(before, after));
        return largest.size(before, after) >= needed ? Optional.of(largest) : Optional.empty();
    }

    /** Returns how much of this movement lies between two viewpoints, where 1 is the least that is clear. */
    private double size(Viewpoint before, Viewpoint after) {
        double angle = Math.toRadians(before.turn());
        double moreRight = after.right() - before.right();
        double moreAhead = after.ahead() - before.ahead();
        double sideways = moreRight * Math.cos(angle) - moreAhead * Math.sin(angle);
        double forward = moreRight * Math.sin(angle) + moreAhead * Math.cos(angle);
        return (right * sideways + ahead * forward) / CLEAR_STEP + turn * (after.turn() - before.turn()) / CLEAR_TURN;
    }

    /** Returns where this movement would have taken the player, had it been as large as another one that did happen. */
    public Viewpoint insteadOf(Movement actual, Viewpoint before, Viewpoint after) {
        double size = actual.size(before, after);
        return before.moved(right * size * CLEAR_STEP, ahead * size * CLEAR_STEP, turn * size * CLEAR_TURN);
    }

    public boolean isTurn() {
        return turn != 0;
    }

    /** Returns words such as "turns left". */
    public String description() {
        return description;
    }
}
