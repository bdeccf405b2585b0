package dev.cueline;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.function.Executable;

/** An engine with one owner, one traced actor in one batch, and a host that tests can steer. */
abstract class EngineFixture {
    final Trace trace = new Trace();
    final List<Throwable> failures = new CopyOnWriteArrayList<>();
    final Set<Actor> away = ConcurrentHashMap.newKeySet();
    final Engine engine = Engine.create(new Host() {
        @Override
        public boolean owns(Actor actor) {
            return !away.contains(actor);
        }

        @Override
        public void runAction(KeyframeEvent event, ActionLine action) {
            trace.note(event.actor(), "run " + action);
        }

        @Override
        public void onFailure(@Nullable Owner culprit, Throwable failure) {
            failures.add(failure);
        }
    });
    final Owner owner = engine.createOwner("test");
    final Subscription traced = owner.addListener(trace);
    final Actor boss = engine.spawn("boss");
    final Batch batch = engine.newBatch();

    EngineFixture() {
        batch.add(boss);
        owner.register(Definition.builder("slam")
                .durationTicks(30)
                .priority(Priority.ACTION)
                .keyframe(12, "impact")
                .build());
        owner.register(Definition.builder("jab")
                .durationTicks(5)
                .keyframe(0, "first", "heal amount=1")
                .keyframe(0, "second")
                .build());
    }

    @AfterEach
    void closeEngine() {
        engine.close();
        assertEquals(List.of(), failures);
    }

    void step(int ticks) {
        for (int left = ticks; left > 0; left--) {
            batch.step();
            trace.tick++;
        }
    }

    void expect(String... lines) {
        assertEquals(List.of(lines), trace.take());
    }

    void expectAmongOthers(String... lines) {
        List<String> heard = trace.take();
        assertTrue(heard.containsAll(List.of(lines)), heard.toString());
    }

    void load(String name, String text) {
        Report report = owner.load(name, text.getBytes(StandardCharsets.UTF_8));
        assertFalse(report.hasErrors(), report.toString());
    }

    Subscription onPlay(Consumer<PlayEvent> action) {
        return owner.addListener(new Listener() {
            @Override
            public void onPlay(PlayEvent event) {
                action.accept(event);
            }
        });
    }

    Subscription onKeyframe(Consumer<KeyframeEvent> action) {
        return owner.addListener(new Listener() {
            @Override
            public void onKeyframe(KeyframeEvent event) {
                action.accept(event);
            }
        });
    }

    Subscription onStop(Consumer<StopEvent> action) {
        return owner.addListener(new Listener() {
            @Override
            public void onStop(StopEvent event) {
                action.accept(event);
            }
        });
    }

    static String refused(CuelineException.Code code, Executable call) {
        CuelineException failure = assertThrows(CuelineException.class, call);
        assertEquals(code, failure.code(), failure.getMessage());
        return requireNonNull(failure.getMessage());
    }
}
