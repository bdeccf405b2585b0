package dev.cueline;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds an actor by the tag in its events. A tag is reused only once no event can carry it. */
final class ActorTable {
    private record Retired(int tag, long epoch) {}

    private final Queue<Retired> retired = new ArrayDeque<>();
    private final Queue<Integer> freeTags = new ArrayDeque<>();
    private volatile @Nullable Actor[] byTag = new Actor[64];
    private volatile boolean hasRetired;
    private int tagsUsed;

    synchronized Actor add(IntFunction<Actor> spawn) {
        Integer free = freeTags.peek();
        Actor actor = spawn.apply(free == null ? tagsUsed : free);
        if (freeTags.poll() == null) {
            tagsUsed++;
        }
        @Nullable Actor[] table = actor.tag < byTag.length ? byTag : Arrays.copyOf(byTag, 2 * actor.tag);
        table[actor.tag] = actor;
        byTag = table;
        return actor;
    }

    Actor get(int tag) {
        return requireNonNull(byTag[tag]);
    }

    /** Reads what a listener will want of the actors of a range of rows. */
    int touch(long[] heads, int firstRow, int endRow) {
        @Nullable Actor[] table = byTag;
        int meaningless = 0;
        for (int row = firstRow; row < endRow; row++) {
            Actor actor = table[(int) heads[row * EventRow.HEAD_WORDS]];
            meaningless += actor != null && actor.attachment() == heads ? 1 : 0;
        }
        return meaningless;
    }

    synchronized List<Actor> present() {
        List<Actor> present = new ArrayList<>();
        for (Actor actor : byTag) {
            if (actor != null && !actor.isRemoved()) {
                present.add(actor);
            }
        }
        return present;
    }

    synchronized void retire(Actor actor, long epoch) {
        retired.add(new Retired(actor.tag, epoch));
        hasRetired = true;
    }

    boolean hasRetired() {
        return hasRetired;
    }

    synchronized void releaseRetiredBefore(long epoch) {
        @Nullable Actor[] table = byTag;
        for (Retired next = retired.peek(); next != null && next.epoch() < epoch; next = retired.peek()) {
            retired.remove();
            table[next.tag()] = null;
            freeTags.add(next.tag());
        }
        hasRetired = !retired.isEmpty();
    }
}
