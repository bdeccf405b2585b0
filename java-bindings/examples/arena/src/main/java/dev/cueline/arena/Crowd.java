package dev.cueline.arena;

import dev.cueline.minestom.MinestomHost;
import java.util.Arrays;
import net.minestom.server.MinecraftServer;
import net.minestom.server.event.server.ServerTickMonitorEvent;
import net.minestom.server.instance.Instance;

/** Many mobs on the {@code mob} preset, and a report of what they cost. */
final class Crowd {
    private static final int REPORT_TICKS = 200;

    private final MinestomHost cueline;
    private final double[] tickMillis = new double[REPORT_TICKS];
    private final double[] cuelineMillis = new double[REPORT_TICKS];
    private long busyNanos;
    private int ticks;

    Crowd(MinestomHost cueline, Instance world, int size) {
        this.cueline = cueline;
        for (int number = 0; number < size; number++) {
            cueline.attach(Wanderer.spawnIn(world), "mob", "wanderer");
        }
    }

    void measure() {
        MinecraftServer.getGlobalEventHandler().addListener(ServerTickMonitorEvent.class, event -> {
            long before = busyNanos;
            busyNanos = cueline.busyNanos();
            cuelineMillis[ticks] = (busyNanos - before) / 1e6;
            tickMillis[ticks] = event.getTickMonitor().getTickTime();
            ticks = (ticks + 1) % REPORT_TICKS;
            if (ticks == 0) {
                double whole = median(tickMillis);
                double busy = median(cuelineMillis);
                System.out.printf(
                        "Median of %d ticks: %.2f ms, of which Cueline %.2f ms, or %.1f%%%n",
                        REPORT_TICKS, whole, busy, 100 * busy / whole);
            }
        });
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
