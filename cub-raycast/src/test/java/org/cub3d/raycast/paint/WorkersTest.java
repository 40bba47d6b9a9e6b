package org.cub3d.raycast.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Tests the thread pool on its own, with jobs that draw nothing. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkersTest {
    @Test
    void everyPartRunsOncePerRoundAndFinishesBeforeRunAllReturns() {
        int[] runs = new int[4];
        try (Workers workers = new Workers(4, part -> {
            LockSupport.parkNanos(part * 100_000L);
            runs[part]++;
        })) {
            for (int round = 1; round <= 300; round++) {
                workers.runAll();
                assertThat(runs).containsOnly(round);
            }
        }
    }

    @Test
    void aFailureReachesTheCallerAndTheNextRoundStillRuns() {
        AtomicInteger round = new AtomicInteger();
        try (Workers workers = new Workers(3, part -> {
            if (part == 2 && round.get() == 0) {
                throw new ArithmeticException();
            }
            if (part == 1 && round.get() == 1) {
                throw new StackOverflowError();
            }
        })) {
            assertThatThrownBy(workers::runAll).isInstanceOf(ArithmeticException.class);
            round.incrementAndGet();
            assertThatThrownBy(workers::runAll).isInstanceOf(StackOverflowError.class);
            round.incrementAndGet();
            workers.runAll();
        }
    }

    @Test
    void idleWorkersParkEvenIfInterruptedAndEndOnClose() throws InterruptedException {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        try (Workers workers = new Workers(3, part -> threads.add(Thread.currentThread()))) {
            workers.runAll();
            threads.remove(Thread.currentThread());
            threads.forEach(Thread::interrupt);
            while (threads.stream()
                    .anyMatch(thread -> thread.isInterrupted() || thread.getState() != Thread.State.WAITING)) {
                Thread.sleep(1);
            }
            assertThat(threads).hasSize(2).allMatch(Thread::isDaemon);
        }
        assertThat(threads).noneMatch(Thread::isAlive);
    }

    @Test
    void aCallerParksWhileItWaits() {
        Thread caller = Thread.currentThread();
        AtomicBoolean sawItParked = new AtomicBoolean();
        try (Workers workers = new Workers(2, part -> {
            for (int tries = 0; part == 1 && tries < 20_000 && !sawItParked.get(); tries++) {
                LockSupport.parkNanos(1_000_000);
                sawItParked.set(caller.getState() == Thread.State.WAITING);
            }
        })) {
            workers.runAll();
        }

        assertThat(sawItParked).isTrue();
    }

    @Test
    void closingKeepsTheCallersInterrupt() {
        Workers workers = new Workers(8, part -> {});
        Thread.currentThread().interrupt();

        workers.close();

        assertThat(Thread.interrupted()).isTrue();
    }
}
