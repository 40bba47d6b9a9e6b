package org.cub3d.tools.process;

import java.time.Duration;
import java.util.stream.Stream;

/**
 * The time that a process and its children have had so far, as Linux's scheduler counts it. On other systems both
 * times are zero, and only the wall clock is left to go by.
 *
 * @param cpu the processor time of all their threads together
 * @param waiting the longest that any one of their threads has spent ready to run, but waiting for a processor
 */
record ProcessTime(Duration cpu, Duration waiting) {
    static final ProcessTime ZERO = new ProcessTime(Duration.ZERO, Duration.ZERO);

    static ProcessTime of(long pid) {
        ProcessTime total = ZERO;
        for (String thread : ProcFiles.list(pid + "/task")) {
            String folder = pid + "/task/" + thread;
            long[] nanos = numbersIn(folder + "/schedstat");
            if (nanos.length >= 2) {
                total = total.plus(new ProcessTime(Duration.ofNanos(nanos[0]), Duration.ofNanos(nanos[1])));
            }
            for (long child : numbersIn(folder + "/children")) {
                total = total.plus(of(child));
            }
        }
        return total;
    }

    private static long[] numbersIn(String file) {
        return ProcFiles.read(file)
                .strip()
                .lines()
                .flatMap(line -> Stream.of(line.split(" ")))
                .mapToLong(Long::parseLong)
                .toArray();
    }

    private ProcessTime plus(ProcessTime other) {
        return new ProcessTime(cpu.plus(other.cpu), longer(waiting, other.waiting));
    }

    /**
     * Combines two readings of one process. A later one can be smaller, because it lacks the threads that have ended.
     */
    ProcessTime max(ProcessTime other) {
        return new ProcessTime(longer(cpu, other.cpu), longer(waiting, other.waiting));
    }

    private static Duration longer(Duration first, Duration second) {
        return first.compareTo(second) >= 0 ? first : second;
    }
}
