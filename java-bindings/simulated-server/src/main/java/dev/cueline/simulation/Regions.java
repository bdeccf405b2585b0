package dev.cueline.simulation;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who owns what. On Folia the world is cut along x into strips, each a region until it is merged into another, and
 * each piece of work runs on the next thread of a pool. Otherwise one thread owns everything.
 */
public final class Regions implements AutoCloseable {
    public static final int STRIP_BLOCKS = 1024;
    static final int GLOBAL = Integer.MIN_VALUE;
    static final int SHUTDOWN = Integer.MAX_VALUE;

    private final boolean isFolia;
    private final List<ExecutorService> threads;
    private final AtomicInteger turns = new AtomicInteger();

    @SuppressWarnings("ThreadLocalUsage") // Each server has its own threads.
    private final ThreadLocal<@Nullable Integer> current = new ThreadLocal<>();

    private final Map<Integer, Integer> mergedInto = new ConcurrentHashMap<>();
    private final Map<Integer, Integer> counters = new ConcurrentHashMap<>();

    Regions(boolean isFolia) {
        this.isFolia = isFolia;
        threads = Stream.generate(Executors::newSingleThreadExecutor)
                .limit(isFolia ? 5 : 1)
                .toList();
    }

    int at(double x) {
        int strip = isFolia ? Math.floorDiv((int) Math.floor(x) + STRIP_BLOCKS / 2, STRIP_BLOCKS) : 0;
        return mergedInto.getOrDefault(strip, strip);
    }

    boolean isTickThread() {
        return current.get() != null;
    }

    boolean isIn(int region) {
        Integer here = current.get();
        return here != null && (!isFolia || here == region || here == SHUTDOWN);
    }

    /** The region at {@code x} joins that at {@code targetX}, and takes its tick counter. */
    public void merge(double x, double targetX) {
        mergedInto.put(at(x), at(targetX));
    }

    /** Undoes every merge. Each part copies its parent's tick counter. */
    public void split() {
        mergedInto.forEach((strip, parent) -> counters.put(strip, counters.getOrDefault(parent, 0)));
        mergedInto.clear();
    }

    public int counterAt(double x) {
        return counters.getOrDefault(at(x), 0);
    }

    int count(int region) {
        return counters.merge(region, 1, Integer::sum);
    }

    /** Runs work as a region, and waits for it. */
    void run(int region, Runnable work) {
        if (isIn(region)) {
            work.run();
        } else if (isTickThread()) {
            throw new IllegalStateException("one region cannot wait for another");
        } else {
            await(start(region, work));
        }
    }

    /** Runs work as a region on a new thread, and waits for it. */
    void runOnStrayThread(int region, Runnable work) {
        ExecutorService stray = Executors.newSingleThreadExecutor();
        await(start(stray, region, work));
        stray.shutdown();
    }

    Future<?> start(int region, Runnable work) {
        return start(threads.get(turns.getAndIncrement() % threads.size()), region, work);
    }

    private Future<?> start(ExecutorService thread, int region, Runnable work) {
        return thread.submit(() -> {
            current.set(region);
            try {
                work.run();
            } finally {
                current.remove();
            }
        });
    }

    static void await(Future<?> work) {
        try {
            work.get();
        } catch (ExecutionException failure) {
            throw new AssertionError(failure.getMessage(), failure.getCause());
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interruption);
        }
    }

    @Override
    public void close() {
        threads.forEach(ExecutorService::shutdown);
    }
}
