package dev.cueline.benchmarks.baseline;

import static java.util.Objects.requireNonNull;

import dev.cueline.Priority;
import dev.cueline.StopReason;
import dev.cueline.benchmarks.workload.EventSink;
import dev.cueline.benchmarks.workload.Timelines;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * One delayed task per keyframe, on a priority queue ordered by tick and then by age, as in Bukkit's
 * scheduler. It is cheaper than that: only a playback's next keyframe is queued, its task is reused, a cancel only
 * marks the task, and nothing is synchronised.
 */
public final class TaskTimelines implements Timelines {
    private final PriorityQueue<Task> queue = new PriorityQueue<>();
    private final @Nullable Task[] playing;
    private final EventSink sink;
    private long now;
    private long tasksScheduled;

    private static final class Task implements Comparable<Task> {
        final int entity;
        final String animation;
        final Priority priority;
        boolean isAtFirstKeyframe = true;
        boolean isCancelled;
        long dueTick;
        long sequence;

        Task(int entity, String animation, Priority priority) {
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

    public TaskTimelines(int size, EventSink sink) {
        this.sink = sink;
        playing = new Task[size];
    }

    @Override
    public int size() {
        return playing.length;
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
        Task task = new Task(entity, animation, priority);
        playing[entity] = task;
        schedule(task, FIRST_KEYFRAME_TICK);
        sink.play(task.entity, animation, 0, 1);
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

    private void run(Task task) {
        if (!task.isCancelled) {
            int gapTicks = SECOND_KEYFRAME_TICK - FIRST_KEYFRAME_TICK;
            boolean isFirst = task.isAtFirstKeyframe;
            sink.keyframe(task.entity, isFirst ? FIRST_LABEL : SECOND_LABEL);
            task.isAtFirstKeyframe = !isFirst;
            schedule(task, isFirst ? gapTicks : PERIOD_TICKS - gapTicks);
        }
    }

    private void schedule(Task task, int delayTicks) {
        task.dueTick = now + delayTicks;
        task.sequence = tasksScheduled++;
        queue.add(task);
    }

    private void cancel(Task task, StopReason reason) {
        task.isCancelled = true;
        sink.stop(task.entity, task.animation, reason);
    }
}
