package dev.cueline;

import org.jspecify.annotations.Nullable;

/** Something that the host knows about an actor, and Molang reads as {@code query.*}. It suits any engine. */
public final class Fact {
    final long key;

    private final String name;

    private Fact(String name) {
        this.name = name;
        key = Native.factKey(Request.of(name));
    }

    /** Takes a query as Molang writes it, such as {@code is_moving} or {@code q.property('demo:phase')}. Keep the result. */
    public static Fact named(String name) {
        return new Fact(name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fact fact && fact.key == key;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(key);
    }

    @Override
    public String toString() {
        return name;
    }
}
