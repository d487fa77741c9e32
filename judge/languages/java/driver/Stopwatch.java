package judge;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * The solution's own CPU time. The calling thread's clock is exact and leaves out the compiler and
 * the collector, so the process's coarser clock is used only if the solution starts threads.
 */
final class Stopwatch {
    private static final ThreadMXBean THREADS = threads();

    private final long thread = Thread.currentThread().getId();
    private final long threadsBefore = THREADS.getTotalStartedThreadCount();
    private final long processBefore = processNanos();
    private long threadBefore = THREADS.getThreadCpuTime(thread);
    private long pausedAt;

    /** The public factory adds 30 ms to every start, so its helper is tried first. */
    private static ThreadMXBean threads() {
        try {
            Class<?> helper = Class.forName("sun.management.ManagementFactoryHelper");
            return (ThreadMXBean) helper.getMethod("getThreadMXBean").invoke(null);
        } catch (ReflectiveOperationException unavailable) {
            return ManagementFactory.getThreadMXBean();
        }
    }

    private static long processNanos() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(java.time.Duration.ZERO).toNanos();
    }

    void pause() {
        pausedAt = THREADS.getThreadCpuTime(thread);
    }

    void resume() {
        threadBefore += THREADS.getThreadCpuTime(thread) - pausedAt;
    }

    boolean sawThreads(int ours) {
        return THREADS.getTotalStartedThreadCount() > threadsBefore + ours;
    }

    double seconds(boolean wholeProcess) {
        return (wholeProcess ? processNanos() - processBefore : THREADS.getThreadCpuTime(thread) - threadBefore) / 1e9;
    }

    static void noteStart() {
        Driver.note("began\t" + processNanos() / 1e9);
    }
}
