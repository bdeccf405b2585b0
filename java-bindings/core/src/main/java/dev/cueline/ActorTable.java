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
    private final Queue<Integer> freeTags = new ArrayDeque<>();
    private volatile @Nullable Actor[] byTag = new Actor[64];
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

    synchronized List<Actor> present() {
        List<Actor> present = new ArrayList<>();
        for (Actor actor : byTag) {
            if (actor != null && !actor.isRemoved()) {
                present.add(actor);
            }
        }
        return present;
    }

    synchronized void release(Actor actor) {
        @Nullable Actor[] table = byTag;
        table[actor.tag] = null;
        freeTags.add(actor.tag);
    }
}
