package dev.cueline.benchmarks;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.Engine;
import dev.cueline.Owner;
import java.util.stream.IntStream;

/** An engine with one listener, and one batch that is filled anew on every tick, as a Folia region's must be. */
final class Region {
    final Engine engine = Engine.create();
    final Owner owner = engine.createOwner("benchmark");
    final Batch batch = engine.newBatch();
    final Actor[] actors;

    Region(int size, Audience audience) {
        owner.addListener(audience.asListener());
        actors = IntStream.range(0, size).mapToObj(engine::spawn).toArray(Actor[]::new);
    }

    void refill(Actor[] order) {
        batch.clear();
        batch.addAll(order);
    }
}
