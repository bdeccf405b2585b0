package dev.cueline.host.tracking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.PlayOptions;
import dev.cueline.PlaybackState;
import dev.cueline.host.support.FakeObject;
import dev.cueline.host.support.ServiceTest;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The server pays for what happens, and not for what exists. */
class CostTest extends ServiceTest {
    private List<Integer> ticksWithALook(int ticks) {
        List<Integer> found = new ArrayList<>();
        for (int tick = 0; tick < ticks; tick++) {
            mob.looks = 0;
            tick(1);
            if (mob.looks > 0) {
                found.add(tick);
            }
        }
        return found;
    }

    @Test
    void aLoopIsLookedAtOnlyForItsEvents() {
        play("hum");
        assertEquals(List.of(0, 2, 6, 10), ticksWithALook(12));
    }

    @Test
    void aControllerThatReadsOnlyEventsAndConstantsIsNotPolled() throws IOException {
        loadStatelessEntity("q.hurt + q.is_player + !q.is_alive");
        attach("demo:walker", null);
        assertEquals(List.of(0), ticksWithALook(30));
        mob.presence = WorldObject.Presence.DEAD;
        entities.noteChange(mob.key());
        tick(1);
        expect(events, "play walk");
    }

    @Test
    void aPulseThatNothingReadsCostsNoStep() {
        play("hum");
        tick(3);
        entities.pulse(mob.key(), Sense.HURT);
        assertEquals(List.of(3), ticksWithALook(4));
    }

    @Test
    void pollingEndsWithTheController() {
        attach("mob", "troll");
        play("hum");
        assertEquals(List.of(0, 1, 2), ticksWithALook(3));
        entities.change(mob, TrackedEntity::detach);
        assertEquals(List.of(0, 3), ticksWithALook(4));
    }

    @Test
    void aRespawnEndsWhatWasPlayingAtTheDeath() {
        mob.type = "player";
        var hum = play("hum");
        tick(3);
        mob.presence = WorldObject.Presence.DEAD;
        entities.noteChange(mob.key());
        tick(1);
        mob.presence = WorldObject.Presence.ALIVE;
        tick(1);
        assertEquals(PlaybackState.CANCELLED, hum.state());
    }

    @Test
    void eventsKeepTheOrderInWhichTheirEntitiesWoke() {
        List<String> heard = new ArrayList<>();
        service.owner().addListener(new Listener() {
            @Override
            public void onKeyframe(KeyframeEvent event) {
                heard.add(TrackedEntity.of(event.actor()).subject().name());
            }
        });
        List<FakeObject> mobs = IntStream.range(0, 40)
                .mapToObj(number -> world.spawn("m" + number, 0))
                .toList();
        mobs.forEach(this::hum);
        tick(3);
        heard.clear();
        List<FakeObject> staying = List.of(mobs.get(3), mobs.get(17), mobs.get(39));
        mobs.stream().filter(it -> !staying.contains(it)).forEach(it -> entities.leave(tracked(it)));
        tick(8);
        assertEquals(List.of("m3", "m17", "m39", "m3", "m17", "m39"), heard);
    }

    private void hum(FakeObject object) {
        entities.edit(object, tracked -> tracked.play(PlaybackContext.of(service.owner()), "hum", PlayOptions.DEFAULT));
    }

    @Test
    void aSteadyTickAllocatesNothing() throws IOException {
        IntStream.range(0, 50).forEach(number -> hum(world.spawn("m" + number, 0)));
        load(
                "wary.yml",
                "body: {states: {a: {animation: walk, when: q.is_moving || q.health > 9}, idle: {animation: idle}}}");
        attach("wary", "troll");
        Double[] healths = {1.0, 2.0};
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long leastBytes = Long.MAX_VALUE;
        // The JVM itself allocates on this thread now and then, as when it links a call.
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 100; tick++) {
                mob.numbers.put(Sense.HEALTH, healths[tick % 2]);
                tick(1);
            }
            leastBytes = Math.min(leastBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, leastBytes);
        assertTrue(entities.statistics().batches() >= 500);
    }
}
