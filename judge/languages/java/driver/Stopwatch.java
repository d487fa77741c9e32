package judge;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.Optional;

/**
 * The solution's own CPU time. The calling thread's clock is exact and leaves out the compiler and
 * the collector, so the process's coarser clock is used only if the solution starts threads.
 */
final class Stopwatch {
    private static final ThreadMXBean THREADS = threads();

    private final long thread = Thread.currentThread().getId();
    private final long threadsBefore = THREADS.getTotalStartedThreadCount();
    private final long processBefore = processNanos();
    private final long threadBefore = THREADS.getThreadCpuTime(thread);
    private long pausedAt;
    long paused;

    /** The public factory adds 30 ms to every start, so its helper is tried first. */
    private static ThreadMXBean threads() {
        try {
            Class<?> helper = Class.forName("sun.management.ManagementFactoryHelper");
            return (ThreadMXBean) helper.getMethod("getThreadMXBean").invoke(null);
        } catch (ReflectiveOperationException unavailable) {
            return ManagementFactory.getThreadMXBean();
        }
    }

    /** By reflection, so that this compiles for a site that has only Java 8. */
    static long processNanos() {
        try {
            Class<?> handle = Class.forName("java.lang.ProcessHandle");
            Object info = handle.getMethod("info").invoke(handle.getMethod("current").invoke(null));
            Optional<?> total = (Optional<?>) Class.forName("java.lang.ProcessHandle$Info").getMethod("totalCpuDuration").invoke(info);
            return total.isPresent() ? ((Duration) total.get()).toNanos() : 0;
        } catch (ReflectiveOperationException unavailable) {
            return 0;
        }
    }

    void pause() {
        pausedAt = THREADS.getThreadCpuTime(thread);
    }

    void resume() {
        paused += THREADS.getThreadCpuTime(thread) - pausedAt;
    }

    boolean sawThreads(int ours) {
        return THREADS.getTotalStartedThreadCount() > threadsBefore + ours;
    }

    double seconds(boolean wholeProcess) {
        long passed = wholeProcess ? processNanos() - processBefore : THREADS.getThreadCpuTime(thread) - threadBefore;
        return Math.max(0, passed - paused) / 1e9;
    }

    static long noteStart() {
        long now = processNanos();
        Driver.note("began\t" + now / 1e9);
        return now;
    }
}
