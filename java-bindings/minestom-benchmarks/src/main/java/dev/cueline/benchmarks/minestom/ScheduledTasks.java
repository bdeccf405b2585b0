package dev.cueline.benchmarks.minestom;

import static dev.cueline.benchmarks.workload.Timelines.FIRST_KEYFRAME_TICK;
import static dev.cueline.benchmarks.workload.Timelines.FIRST_LABEL;
import static dev.cueline.benchmarks.workload.Timelines.PERIOD_TICKS;
import static dev.cueline.benchmarks.workload.Timelines.SECOND_KEYFRAME_TICK;
import static dev.cueline.benchmarks.workload.Timelines.SECOND_LABEL;

import dev.cueline.benchmarks.server.Keyframes;
import dev.cueline.benchmarks.server.Way;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.minestom.server.entity.Entity;
import net.minestom.server.timer.Scheduler;
import net.minestom.server.timer.Task;
import net.minestom.server.timer.TaskSchedule;

/** The loop without Cueline: one repeating task for each keyframe of each entity. */
final class ScheduledTasks implements Way {
    private static final TaskSchedule PERIOD = TaskSchedule.tick(PERIOD_TICKS);

    private final HeadlessServer server;
    private final List<Entity> entities;
    private final Function<Entity, Scheduler> schedulerOf;
    private final List<Task> tasks = new ArrayList<>();

    ScheduledTasks(HeadlessServer server, List<Entity> entities, Function<Entity, Scheduler> schedulerOf) {
        this.server = server;
        this.entities = entities;
        this.schedulerOf = schedulerOf;
    }

    @Override
    public void start(Keyframes keyframes) {
        for (int index = 0; index < entities.size(); index++) {
            schedule(entities.get(index), FIRST_KEYFRAME_TICK + index, FIRST_LABEL, keyframes);
            schedule(entities.get(index), SECOND_KEYFRAME_TICK + index, SECOND_LABEL, keyframes);
        }
    }

    private void schedule(Entity entity, int phaseTicks, String label, Keyframes keyframes) {
        Runnable keyframe = () -> keyframes.accept(entity.getEntityId(), label);
        TaskSchedule delay = TaskSchedule.tick(1 + phaseTicks % PERIOD_TICKS);
        tasks.add(schedulerOf.apply(entity).scheduleTask(keyframe, delay, PERIOD));
    }

    @Override
    public void stop() {
        tasks.forEach(Task::cancel);
        tasks.clear();
        // A cancelled task stays in its scheduler until it is due.
        for (int tick = 0; tick < PERIOD_TICKS; tick++) {
            server.tick();
        }
    }
}
