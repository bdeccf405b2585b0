package dev.cueline.benchmarks;

import java.util.PriorityQueue;

/**
 * The baseline: one delayed task per keyframe, on a priority queue ordered by tick and then by age, as in Bukkit's
 * scheduler. Only a playback's next keyframe is queued, its task is reused, and nothing is synchronised.
 */
final class TaskCrowd implements LoopingCrowd {
    private final PriorityQueue<Task> queue = new PriorityQueue<>();
    private final Task[] tasks = new Task[ENTITIES];
    private final Sink sink;
    private long now;
    private long tasksScheduled;

    private static final class Task implements Comparable<Task> {
        final Object entity;
        boolean isAtFirstKeyframe = true;
        long dueTick;
        long sequence;

        Task(Object entity) {
            this.entity = entity;
        }

        @Override
        public int compareTo(Task other) {
            return dueTick != other.dueTick
                    ? Long.compare(dueTick, other.dueTick)
                    : Long.compare(sequence, other.sequence);
        }
    }

    TaskCrowd(Sink sink) {
        this.sink = sink;
    }

    @Override
    public void spawn(int entity) {
        tasks[entity] = new Task(entity);
    }

    @Override
    public void start(int entity) {
        schedule(tasks[entity], FIRST_KEYFRAME_TICK);
    }

    @Override
    public void tick() {
        int gapTicks = SECOND_KEYFRAME_TICK - FIRST_KEYFRAME_TICK;
        for (Task task = queue.peek(); task != null && task.dueTick <= now; task = queue.peek()) {
            queue.remove();
            boolean isFirst = task.isAtFirstKeyframe;
            sink.accept(task.entity, isFirst ? FIRST_LABEL : SECOND_LABEL);
            task.isAtFirstKeyframe = !isFirst;
            schedule(task, isFirst ? gapTicks : PERIOD_TICKS - gapTicks);
        }
        now++;
    }

    private void schedule(Task task, int delayTicks) {
        task.dueTick = now + delayTicks;
        task.sequence = tasksScheduled++;
        queue.add(task);
    }
}
