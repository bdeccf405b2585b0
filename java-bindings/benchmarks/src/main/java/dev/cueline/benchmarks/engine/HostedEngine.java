package dev.cueline.benchmarks.engine;

import dev.cueline.Actor;
import dev.cueline.Batch;
import dev.cueline.Engine;
import dev.cueline.Host;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.Owner;
import dev.cueline.PlayEvent;
import dev.cueline.StateEvent;
import dev.cueline.StopEvent;
import dev.cueline.benchmarks.workload.EventSink;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An engine as the plugin sets one up: a host that is asked about ownership, one listener and a reused batch. */
final class HostedEngine {
    final Engine engine = Engine.create(new MainThreadHost(Thread.currentThread()));
    final Owner owner = engine.createOwner("benchmark");
    final Batch batch = engine.newBatch();
    /** Each actor's attachment is its index. */
    final Actor[] actors;

    private final long[] actorIds;
    private final int[] due;

    /** Told of each entity that joins the batch, so that it can add the entity's new facts. */
    interface FactWriter {
        void write(int entity, int position);
    }

    HostedEngine(int entities, EventSink sink) {
        owner.addListener(new SinkListener(sink));
        actors = IntStream.range(0, entities).mapToObj(engine::spawn).toArray(Actor[]::new);
        actorIds = Stream.of(actors).mapToLong(Actor::id).toArray();
        due = new int[entities];
    }

    /** As in the shipped hosts, the quiet entities are stepped by their ids, and only the due ones join the batch. */
    void step(FactWriter facts) {
        int dueCount = engine.stepQuiet(actorIds, actorIds.length, due);
        for (int index = 0; index < dueCount; index++) {
            facts.write(due[index], batch.add(actors[due[index]]));
        }
        batch.step();
        batch.clear();
    }

    /** As on Paper, one thread owns every entity. */
    private record MainThreadHost(Thread mainThread) implements Host {
        @Override
        public boolean owns(Actor actor) {
            return Thread.currentThread().equals(mainThread);
        }
    }

    private record SinkListener(EventSink sink) implements Listener {
        @Override
        public void onState(StateEvent event) {
            sink.state(indexOf(event.actor()), Objects.requireNonNull(event.to()));
        }

        @Override
        public void onPlay(PlayEvent event) {
            sink.play(indexOf(event.actor()), event.animation().id(), event.blendTicks(), event.weight());
        }

        @Override
        public void onKeyframe(KeyframeEvent event) {
            sink.keyframe(indexOf(event.actor()), event.keyframe().label());
        }

        @Override
        public void onStop(StopEvent event) {
            sink.stop(indexOf(event.actor()), event.animation().id(), event.reason());
        }

        private static int indexOf(Actor actor) {
            return (Integer) actor.attachment();
        }
    }
}
