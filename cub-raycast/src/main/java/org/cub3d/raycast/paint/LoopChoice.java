package org.cub3d.raycast.paint;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.ScalarLoops;

/**
 * Chooses between the scalar and the vector loops. The system property {@code cub3d.vectors} overrides the choice:
 * {@code never} gives the scalar loops, and {@code always}, which is for tests, gives the vector loops at once and
 * wherever they can draw at all.
 */
public final class LoopChoice {
    public static final LoopChoice SCALAR = of(ScalarLoops.INSTANCE);

    private static final String IN_USE = "in use";

    /** With fewer lanes than this, the vector loops are no faster than the scalar ones. */
    private static final int MIN_LANES = 8;

    /** In a band narrower than this, most vectors would be only partly used. */
    private static final int MIN_BAND_WIDTH = 128;

    /** The JIT compiler gets this long for the scalar loops first. Without it, a game's first second stutters. */
    private static final long HEAD_START_SECONDS = 2;

    /** The choice for this JVM, which is made when it is first needed. */
    private static final class Best {
        static final LoopChoice CHOICE = choose();
    }

    private final CountDownLatch awaited = new CountDownLatch(1);
    private final CountDownLatch decided = new CountDownLatch(1);
    private final int minBandWidth;
    private volatile PixelLoops loops = ScalarLoops.INSTANCE;
    private volatile String status = "warming up";

    /** The warm-up sets this, so loops that a caller has insisted on are never abandoned. */
    private volatile LongSupplier allocatedBytes = () -> 0;

    private LongSupplier clock = System::nanoTime;

    private LoopChoice(int minBandWidth) {
        this.minBandWidth = minBandWidth;
    }

    /** Returns a choice that always gives the same loops. */
    public static LoopChoice of(PixelLoops loops) {
        LoopChoice choice = new LoopChoice(0);
        choice.loops = loops;
        choice.status = choice.hasVectors() ? IN_USE : "not used";
        choice.decided.countDown();
        return choice;
    }

    /** Returns a choice that keeps its loops until they allocate, by a test's own meter and clock. */
    public static LoopChoice watched(PixelLoops loops, LongSupplier allocatedBytes, LongSupplier clock) {
        LoopChoice choice = of(loops);
        choice.allocatedBytes = allocatedBytes;
        choice.clock = clock;
        return choice;
    }

    private static LoopChoice declined(String reason) {
        LoopChoice choice = of(ScalarLoops.INSTANCE);
        choice.decline(reason);
        return choice;
    }

    private void decline(String reason) {
        status = "not used, because " + reason;
    }

    /** Returns the choice for this JVM. The first call starts the warm-up of the vector loops, if there are any. */
    public static LoopChoice best() {
        return Best.CHOICE;
    }

    private static LoopChoice choose() {
        String setting = System.getProperty("cub3d.vectors", "");
        if (setting.equals("never")) {
            return declined("the property cub3d.vectors is set to never");
        }
        if (!VectorLoader.isAvailable()) {
            return declined("Java was started without --add-modules jdk.incubator.vector");
        }
        if (setting.equals("always")) {
            return of(VectorLoader.load(/* ignoresCost= */ true));
        }
        if (!VectorLoader.hasOptimizingCompiler()) {
            return declined("this JVM runs without its optimising compiler");
        }
        LoopChoice choice = new LoopChoice(MIN_BAND_WIDTH);
        Thread thread = new Thread(choice::warmUp, "cub3d-vector-warm-up");
        thread.setDaemon(true);
        thread.start();
        return choice;
    }

    private void warmUp() {
        try {
            awaited.await(HEAD_START_SECONDS, TimeUnit.SECONDS);
            PixelLoops vectors = VectorLoader.load(/* ignoresCost= */ false);
            ThreadMXBean meter = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
            if (vectors.lanes() < MIN_LANES) {
                decline("a vector holds only " + vectors.lanes() + " pixels here");
            } else if (new VectorWarmUp(vectors, meter).runUntilFaster()) {
                allocatedBytes = meter::getCurrentThreadAllocatedBytes;
                loops = vectors;
                status = IN_USE;
            } else {
                decline("they went on allocating, or were no faster than the scalar loops");
            }
        } catch (LinkageError | RuntimeException | OutOfMemoryError | InterruptedException e) {
            // A later JDK may change the incubating API. Whatever went wrong, the scalar loops draw the same pictures.
            decline("the warm-up failed with " + e);
        } finally {
            decided.countDown();
        }
    }

    /** Returns the loops that a band should use now. */
    PixelLoops loopsFor(int bandWidth) {
        return bandWidth >= minBandWidth ? loops : ScalarLoops.INSTANCE;
    }

    /** Returns how much the calling thread has allocated, or always 0 if these loops are not to be watched. */
    long allocatedBytes() {
        return allocatedBytes.getAsLong();
    }

    long nanoTime() {
        return clock.getAsLong();
    }

    /** Goes back to the scalar loops for good. See {@link AllocationWatch}. */
    void abandonVectors() {
        decline("they began to allocate after the JVM had compiled them again");
        loops = ScalarLoops.INSTANCE;
    }

    /** Returns true if the vector loops are in use, or may be later. */
    boolean mayUseVectors() {
        return decided.getCount() > 0 || hasVectors();
    }

    /** Says whether the vector loops are in use, and if not, why. */
    public String status() {
        return status;
    }

    public boolean hasVectors() {
        return loops.lanes() > 1;
    }

    /** Lets the warm-up start at once, waits for its end, and returns true if the vector loops are then in use. */
    public boolean awaitVectors() throws InterruptedException {
        awaited.countDown();
        decided.await();
        return hasVectors();
    }
}
