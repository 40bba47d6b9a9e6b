package org.cub3d.raycast.world;

import java.util.List;
import org.cub3d.raycast.World;

/** The frame that a sprite shows: that of the world's clock, one that is held, or one of a range that is playing. */
final class Playback {
    private enum Mode {
        WORLD_CLOCK,
        HELD,
        ONCE,
        LOOP
    }

    static final double MAX_FRAMES_PER_SECOND = World.TICKS_PER_SECOND;
    private static final List<Mode> MODES = List.of(Mode.values());

    private Mode mode = Mode.WORLD_CLOCK;

    /** It is not used while the mode is {@link Mode#WORLD_CLOCK}. */
    private int frame;

    // The range that is playing, or that played last.
    private int first;
    private int last;
    private double framesPerSecond;
    private long ticksPlayed;

    boolean followsWorldClock() {
        return mode == Mode.WORLD_CLOCK;
    }

    boolean isPlaying() {
        return mode == Mode.ONCE || mode == Mode.LOOP;
    }

    long frameAt(long animationStep) {
        return followsWorldClock() ? animationStep : frame;
    }

    void followWorldClock() {
        start(Mode.WORLD_CLOCK, 0, 0, 0);
    }

    void hold(int heldFrame) {
        start(Mode.HELD, heldFrame, heldFrame, 0);
    }

    void playOnce(int from, int to, double rate) {
        start(Mode.ONCE, from, to, rate);
    }

    /** A loop that is already playing goes on undisturbed, so a game can ask for it in every tick. */
    void loop(int from, int to, double rate) {
        if (mode != Mode.LOOP || from != first || to != last || rate != framesPerSecond) {
            start(Mode.LOOP, from, to, rate);
        }
    }

    private void start(Mode newMode, int from, int to, double rate) {
        mode = newMode;
        frame = from;
        first = from;
        last = to;
        framesPerSecond = rate;
        ticksPlayed = 0;
    }

    /** Advances a range that is playing, and returns true if it has moved on to another frame. */
    boolean tick() {
        long step = (long) (++ticksPlayed * framesPerSecond / World.TICKS_PER_SECOND);
        long length = (long) last - first + 1;
        int previous = frame;
        if (mode == Mode.ONCE && step >= length) {
            hold(last);
        } else {
            frame = (int) (first + step % length);
        }
        return frame != previous;
    }

    @SuppressWarnings("EnumOrdinal") // The order of the modes is part of the file format.
    void transfer(Playback from, Archive archive) {
        mode = MODES.get(archive.whole(from.mode.ordinal(), 0, MODES.size() - 1));
        first = archive.whole(from.first, 0, Integer.MAX_VALUE);
        last = archive.whole(from.last, first, Integer.MAX_VALUE);
        frame = archive.whole(from.frame, first, last);
        framesPerSecond = archive.real(from.framesPerSecond, 0, MAX_FRAMES_PER_SECOND);
        ticksPlayed = archive.whole(from.ticksPlayed, 0, WorldState.MAX_COUNT);
    }
}
