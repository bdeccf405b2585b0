package dev.cueline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** An engine's listeners. A change makes a new chain, so a dispatch needs no lock, copy or iterator. */
final class Subscriptions {
    /** A listener and those after it. For one or two, the JIT makes a far leaner loop of this than of an array. */
    record Audience(Subscription first, @Nullable Audience rest) {}

    private final List<Subscription> all = new ArrayList<>();
    private volatile @Nullable Audience current;

    @Nullable
    Audience snapshot() {
        return current;
    }

    synchronized void add(Subscription subscription) {
        all.add(subscription);
        publish();
    }

    synchronized void removeIf(Predicate<Subscription> isUnwanted) {
        all.removeIf(isUnwanted);
        publish();
    }

    private void publish() {
        Audience chain = null;
        for (int index = all.size() - 1; index >= 0; index--) {
            chain = new Audience(all.get(index), chain);
        }
        current = chain;
    }
}
