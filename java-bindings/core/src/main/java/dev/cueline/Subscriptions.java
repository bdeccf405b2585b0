package dev.cueline;

import java.util.function.Predicate;
import java.util.stream.Stream;

/** An engine's listeners. A change makes a new array, so a dispatch needs no lock, copy or iterator. */
final class Subscriptions {
    private volatile Subscription[] current = {};

    Subscription[] snapshot() {
        return current;
    }

    synchronized void add(Subscription subscription) {
        current = Stream.concat(Stream.of(current), Stream.of(subscription)).toArray(Subscription[]::new);
    }

    synchronized void removeIf(Predicate<Subscription> isUnwanted) {
        current = Stream.of(current).filter(isUnwanted.negate()).toArray(Subscription[]::new);
    }
}
