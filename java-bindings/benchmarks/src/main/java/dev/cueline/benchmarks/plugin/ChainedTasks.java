package dev.cueline.benchmarks.plugin;

import static dev.cueline.benchmarks.workload.Timelines.FIRST_LABEL;
import static dev.cueline.benchmarks.workload.Timelines.PERIOD_TICKS;
import static dev.cueline.benchmarks.workload.Timelines.SECOND_LABEL;

import dev.cueline.benchmarks.server.Keyframes;
import dev.cueline.benchmarks.server.Way;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedServer;
import java.util.List;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.java.JavaPlugin;

/** The loop without Cueline: each keyframe is a delayed task, which schedules the next. */
final class ChainedTasks implements Way {
    private interface Scheduler {
        void runLater(Entity entity, Runnable task, int delayTicks);
    }

    private final SimulatedServer server;
    private final Mode mode;
    private final List<Entity> entities;
    private final JavaPlugin plugin = new JavaPlugin() {};

    ChainedTasks(SimulatedServer server, Mode mode, List<Entity> entities) {
        this.server = server;
        this.mode = mode;
        this.entities = entities;
    }

    @Override
    public void start(Keyframes keyframes) {
        server.enable("Tasks", plugin);
        Scheduler scheduler = mode == Mode.FOLIA ? this::runOnEntity : startMainThreadScheduler();
        for (int index = 0; index < entities.size(); index++) {
            Entity entity = entities.get(index);
            scheduler.runLater(entity, new Loop(entity, scheduler, keyframes), 1 + index % (PERIOD_TICKS / 2));
        }
    }

    private void runOnEntity(Entity entity, Runnable task, int delayTicks) {
        entity.getScheduler().execute(plugin, task, null, delayTicks);
    }

    private Scheduler startMainThreadScheduler() {
        MainThreadScheduler scheduler = new MainThreadScheduler();
        server.getScheduler().runTaskTimer(plugin, scheduler::tick, 1, 1);
        return (entity, task, delayTicks) -> scheduler.runLater(task, delayTicks);
    }

    @Override
    public void stop() {
        server.disable(plugin);
        // A disabled plugin's task stays in an entity's scheduler until it is due.
        server.tick(PERIOD_TICKS / 2);
    }

    private static final class Loop implements Runnable {
        private final Entity entity;
        private final Scheduler scheduler;
        private final Keyframes keyframes;
        private boolean isAtFirstKeyframe = true;

        Loop(Entity entity, Scheduler scheduler, Keyframes keyframes) {
            this.entity = entity;
            this.scheduler = scheduler;
            this.keyframes = keyframes;
        }

        @Override
        public void run() {
            keyframes.accept(entity.getUniqueId().hashCode(), isAtFirstKeyframe ? FIRST_LABEL : SECOND_LABEL);
            isAtFirstKeyframe = !isAtFirstKeyframe;
            scheduler.runLater(entity, this, PERIOD_TICKS / 2);
        }
    }
}
