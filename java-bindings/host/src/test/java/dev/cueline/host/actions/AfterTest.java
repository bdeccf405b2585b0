package dev.cueline.host.actions;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.Playback;
import dev.cueline.Value;
import dev.cueline.host.support.ServiceTest;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What becomes of a line that waits at {@code after} when its clip ends. The clip lasts 6 ticks, and fires on tick 1. */
class AfterTest extends ServiceTest {
    private final AtomicInteger runs = new AtomicInteger();

    private void loadClip(String loop, String gates) throws IOException {
        service.stages().add(service.owner(), "count", new CustomStages.Action(call -> runs.incrementAndGet()));
        load("ogre.yml", """
                models:
                  ogre:
                    rest: {duration: 500, loop: loop}
                    swing: {duration: 6, loop: LOOP, keyframes: [{tick: 1, action: "GATES | count"}]}
                """.replace("LOOP", loop).replace("GATES", gates));
        load("brain.yml", """
                main:
                  states:
                    swing: {animation: swing, when: "!v.is_done"}
                    idle: {animation: rest}
                """);
    }

    @ParameterizedTest
    @CsvSource({
        "once, after 10, state, 2, 0",
        "once, after 10, state, 5, 0",
        "once, after 10, state, 6, 1",
        "once, after 10, state, 9, 1",
        "once, after 2, state, 4, 1",
        "hold, after 10, state, 5, 0",
        "hold, after 10, state, 6, 1",
        "hold, after 10, state, 9, 1",
        "hold, after 2 | after 8, state, 5, 0",
        "hold, after 2 | after 8, state, 6, 1",
        "hold, after 4 | after 6, state, 6, 1",
        "loop, after 10, state, 2, 1",
        "pingpong, after 10, state, 2, 1",
        "once, after 10, command, 6, 0",
        "hold, after 10, command, 6, 0",
        "hold, after 10, command, 7, 1",
        "loop, after 10, command, 2, 1"
    })
    void aStatesLineIsDroppedOnlyIfAOneShotIsCutShort(
            String loop, String gates, String cause, int endTick, int expected) throws IOException {
        loadClip(loop, gates);
        attach("brain", "ogre");
        tick(endTick);
        entities.change(mob, tracked -> tracked.setVariable("is_done", Value.of(true)));
        if (cause.equals("command")) {
            play("hum");
        }
        tick(20);
        assertEquals(expected, runs.get());
    }

    @ParameterizedTest
    @CsvSource({"once, 3, 0", "once, 7, 1", "hold, 9, 0", "loop, 3, 0"})
    void aCommandsLineIsDroppedUnlessItFinishes(String loop, int cancelTick, int expected) throws IOException {
        loadClip(loop, "after 10");
        Playback swing = play("ogre/swing");
        tick(cancelTick);
        swing.cancel();
        tick(20);
        assertEquals(expected, runs.get());
    }
}
