package dev.cueline.host.binding;

import dev.cueline.host.config.BindingRule;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.world.WorldObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The objects whose rule can change with no event: by a tag, a name, a held item, or another block in the same place.
 * Each tick looks at a twentieth of them, each on its owner thread.
 */
final class Watchlist {
    enum Pace {
        NEVER,
        EACH_SECOND,
        EACH_TICK
    }

    private static final int TICKS_PER_SECOND = 20;

    private final Function<WorldObject, @Nullable BindingRule> matcher;
    private final Consumer<WorldObject> onChange;
    private final ProblemLog problems;
    private final Map<Object, Watch> byKey = new ConcurrentHashMap<>();
    private final Queue<Watch> added = new ConcurrentLinkedQueue<>();
    private final AtomicInteger blockCount = new AtomicInteger();

    // These belong to the thread that ticks.
    private final List<Watch> eachTick = new ArrayList<>();
    private final List<List<Watch>> shares =
            Stream.<List<Watch>>generate(ArrayList::new).limit(TICKS_PER_SECOND).toList();
    private int dueShare;
    private int shareToFill;

    Watchlist(
            Function<WorldObject, @Nullable BindingRule> matcher, Consumer<WorldObject> onChange, ProblemLog problems) {
        this.matcher = matcher;
        this.onChange = onChange;
        this.problems = problems;
    }

    /** Notes which rule an object has just been found to match. Call it on the owner thread. */
    void put(WorldObject object, @Nullable BindingRule matched, Pace pace) {
        if (pace == Pace.NEVER) {
            remove(object.key());
            return;
        }
        Watch watch = new Watch(object, matched, pace);
        blockCount.addAndGet(object instanceof WorldBlock ? 1 : 0);
        end(byKey.put(object.key(), watch));
        added.add(watch);
    }

    void remove(Object key) {
        end(byKey.remove(key));
    }

    private void end(@Nullable Watch removed) {
        if (removed != null) {
            removed.isOver = true;
            blockCount.addAndGet(removed.object instanceof WorldBlock ? -1 : 0);
        }
    }

    boolean contains(Object key) {
        return byKey.containsKey(key);
    }

    boolean isEmpty() {
        return byKey.isEmpty();
    }

    int blockCount() {
        return blockCount.get();
    }

    List<WorldObject> blocks() {
        return byKey.values().stream()
                .map(watch -> watch.object)
                .filter(WorldBlock.class::isInstance)
                .toList();
    }

    /** Call it once a tick, from one thread at a time. It need own nothing. */
    void tick() {
        for (Watch watch = added.poll(); watch != null; watch = added.poll()) {
            if (watch.pace == Pace.EACH_TICK) {
                eachTick.add(watch);
            } else {
                shares.get(shareToFill).add(watch);
                shareToFill = (shareToFill + 1) % TICKS_PER_SECOND;
            }
        }
        lookAt(eachTick);
        lookAt(shares.get(dueShare));
        dueShare = (dueShare + 1) % TICKS_PER_SECOND;
        if (isEmpty()) {
            // No further tick may come to let go of the entities.
            eachTick.clear();
            shares.forEach(List::clear);
        }
    }

    private static void lookAt(List<Watch> watches) {
        for (int index = watches.size() - 1; index >= 0; index--) {
            Watch watch = watches.get(index);
            if (watch.isOver) {
                watches.set(index, watches.get(watches.size() - 1));
                watches.remove(watches.size() - 1);
            } else if (watch.object.isOwned()) {
                watch.run();
            } else if (watch.skipsLeft.getAndDecrement() <= 0) {
                watch.skipsLeft.set(TICKS_PER_SECOND);
                watch.object.runOnOwner(watch);
            }
        }
    }

    private final class Watch implements Runnable {
        final WorldObject object;
        final @Nullable BindingRule matched;
        final Pace pace;
        /** Keeps tasks from piling up in a region that lags, and still makes up for one that is lost. */
        final AtomicInteger skipsLeft = new AtomicInteger();

        volatile boolean isOver;

        Watch(WorldObject object, @Nullable BindingRule matched, Pace pace) {
            this.object = object;
            this.matched = matched;
            this.pace = pace;
        }

        /** The dead keep their rule, though they drop what they held. */
        @Override
        @SuppressWarnings("ReferenceEquality") // The rules of one reading are compared, and this runs often.
        public void run() {
            skipsLeft.lazySet(0);
            try {
                WorldObject.Presence presence = isOver ? WorldObject.Presence.GONE : object.presence();
                if (presence == WorldObject.Presence.GONE) {
                    end(byKey.remove(object.key(), this) ? this : null);
                } else if (presence == WorldObject.Presence.ALIVE && matcher.apply(object) != matched) {
                    onChange.accept(object);
                }
            } catch (RuntimeException | LinkageError failure) {
                problems.failed("Checking a binding", failure);
            }
        }
    }
}
