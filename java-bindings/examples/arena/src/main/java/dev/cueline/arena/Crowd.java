package dev.cueline.arena;

import dev.cueline.minestom.MinestomHost;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.event.server.ServerTickMonitorEvent;
import net.minestom.server.instance.Instance;

/** Many mobs on the {@code mob} preset, and a report of what they cost. */
final class Crowd {
    private static final int REPORT_TICKS = 200;
    private static final double RADIUS_BLOCKS = 16.0 * Arena.RADIUS_CHUNKS - 8;

    private final MinestomHost cueline;
    private final double[] tickMillis = new double[REPORT_TICKS];
    private final double[] cuelineMillis = new double[REPORT_TICKS];
    private long busyNanos;
    private int ticks;

    Crowd(MinestomHost cueline, Instance world, int size) {
        this.cueline = cueline;
        for (int number = 0; number < size; number++) {
            Wanderer mob = new Wanderer();
            mob.setInstance(world, anywhere()).join();
            cueline.attach(mob, "mob", "wanderer");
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
                System.out.printf(
                        "Median of %d ticks: %.2f ms, of which Cueline %.2f ms%n",
                        REPORT_TICKS, median(tickMillis), median(cuelineMillis));
            }
        });
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }

    private static Pos anywhere() {
        ThreadLocalRandom dice = ThreadLocalRandom.current();
        return new Pos(
                dice.nextDouble(-RADIUS_BLOCKS, RADIUS_BLOCKS),
                Arena.FLOOR_Y,
                dice.nextDouble(-RADIUS_BLOCKS, RADIUS_BLOCKS));
    }

    /** Walks half of the time, and changes its mind about every two seconds. */
    private static final class Wanderer extends EntityCreature {
        private static final double BLOCKS_PER_SECOND = 2;

        private Vec heading = Vec.ZERO;

        Wanderer() {
            super(EntityType.ZOMBIE);
        }

        @Override
        public void update(long time) {
            super.update(time);
            if (ThreadLocalRandom.current().nextInt(40) == 0) {
                heading = heading.isZero()
                        ? anywhere().sub(position).asVec().withY(0).normalize()
                        : Vec.ZERO;
            }
            velocity = heading.mul(BLOCKS_PER_SECOND).withY(velocity.y());
        }
    }
}
