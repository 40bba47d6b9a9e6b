package org.cub3d.bench;

import java.util.List;

/**
 * Times several contenders in turns. The speed of a shared machine drifts, which distorts a comparison when one side is
 * timed long after the other, as JMH does. Here each contender has a short turn in every round, so that the times of
 * one round can be compared with each other.
 */
final class InterleavedTimer {
    private InterleavedTimer() {}

    /** Returns the mean nanoseconds per frame, indexed by contender and then by round. */
    static double[][] time(List<Contender> contenders, int framesPerTurn, int warmUpRounds, int rounds) {
        double[][] nanos = new double[contenders.size()][rounds];
        // The warm-up rounds have negative numbers, and are not recorded.
        for (int round = -warmUpRounds; round < rounds; round++) {
            for (int turn = 0; turn < contenders.size(); turn++) {
                // A different contender goes first in each round.
                int index = Math.floorMod(turn + round, contenders.size());
                double nanosPerFrame = timeTurn(contenders.get(index), framesPerTurn);
                if (round >= 0) {
                    nanos[index][round] = nanosPerFrame;
                }
            }
        }
        return nanos;
    }

    private static double timeTurn(Contender contender, int frames) {
        long totalNanos = 0;
        for (int frame = 0; frame < frames; frame++) {
            contender.beforeFrame().run();
            long start = System.nanoTime();
            contender.benchmark().drawFrame();
            totalNanos += System.nanoTime() - start;
        }
        return (double) totalNanos / frames;
    }
}
