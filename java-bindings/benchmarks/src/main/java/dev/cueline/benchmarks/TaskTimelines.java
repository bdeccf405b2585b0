package dev.cueline.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.cueline.Priority;
import dev.cueline.StopReason;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The baseline: one delayed task per keyframe, on a priority queue ordered by tick and then by age, as in Bukkit's
 * scheduler. It is cheaper than that: only a playback's next keyframe is queued, its task is reused, a cancel only
 * marks the task, and nothing is synchronised.
 */
class TaskTimelines implements Timelines {
    private final PriorityQueue<Task> queue = new PriorityQueue<>();
    private final Object[] entities;
    private final @Nullable Task[] playing;
    private final Audience audience;
    long now;
    private long tasksScheduled;

    static final class Task implements Comparable<Task> {
        final Object entity;
        final String animation;
        final Priority priority;
        boolean isAtFirstKeyframe = true;
        boolean isCancelled;
        long dueTick;
        long sequence;

        Task(Object entity, String animation, Priority priority) {
            this.entity = entity;
            this.animation = animation;
            this.priority = priority;
        }

        @Override
        public int compareTo(Task other) {
            return dueTick != other.dueTick
                    ? Long.compare(dueTick, other.dueTick)
                    : Long.compare(sequence, other.sequence);
        }
    }

    TaskTimelines(int size, Audience audience) {
        this.audience = audience;
        entities = IntStream.range(0, size).boxed().toArray();
        playing = new Task[size];
    }

    @Override
    public int size() {
        return entities.length;
    }

    @Override
    public void play(int entity, String animation) {
        Priority priority = requireNonNull(ANIMATIONS.get(animation));
        Task incumbent = playing[entity];
        if (incumbent != null) {
            int rank = priority.compareTo(incumbent.priority);
            if (rank < 0) {
                return;
            }
            cancel(incumbent, rank > 0 ? StopReason.PREEMPTED : StopReason.REPLACED);
        }
        Task task = new Task(entities[entity], animation, priority);
        playing[entity] = task;
        schedule(task, FIRST_KEYFRAME_TICK);
        audience.play(task.entity, animation, 0, 1);
    }

    @Override
    public void stop(int entity) {
        cancel(requireNonNull(playing[entity]), StopReason.CANCELLED);
        playing[entity] = null;
    }

    @Override
    public void tick() {
        for (Task task = queue.peek(); task != null && task.dueTick <= now; task = queue.peek()) {
            queue.remove();
            run(task);
        }
        now++;
    }

    final void run(Task task) {
        if (!task.isCancelled) {
            int gapTicks = SECOND_KEYFRAME_TICK - FIRST_KEYFRAME_TICK;
            boolean isFirst = task.isAtFirstKeyframe;
            audience.keyframe(task.entity, isFirst ? FIRST_LABEL : SECOND_LABEL);
            task.isAtFirstKeyframe = !isFirst;
            schedule(task, isFirst ? gapTicks : PERIOD_TICKS - gapTicks);
        }
    }

    void schedule(Task task, int delayTicks) {
        task.dueTick = now + delayTicks;
        task.sequence = tasksScheduled++;
        queue.add(task);
    }

    private void cancel(Task task, StopReason reason) {
        task.isCancelled = true;
        audience.stop(task.entity, task.animation, reason);
    }
}
