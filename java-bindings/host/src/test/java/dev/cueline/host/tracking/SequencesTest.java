package dev.cueline.host.tracking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.Definition;
import dev.cueline.Owner;
import dev.cueline.PlayOptions;
import dev.cueline.Playback;
import dev.cueline.PlaybackState;
import dev.cueline.host.support.FakeObject;
import dev.cueline.host.support.ServiceTest;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** What the host keeps for playbacks that wait, follow another, or were restored. */
class SequencesTest extends ServiceTest {
    private final List<String> ends = new ArrayList<>();

    private Playback queue(String animation) {
        return entities.edit(
                mob,
                tracked -> tracked.queue(service.plainContext(), animation, PlayOptions.DEFAULT, reason -> {
                    assertFalse(Thread.holdsLock(tracked) || Thread.holdsLock(tracked.playbacks()));
                    ends.add(animation + " " + reason);
                }));
    }

    @Test
    void aFollowerHasItsLeadersTargetsAndVariablesHoweverLongTheChain() throws IOException {
        load("combo.yml", """
                animations:
                  one: {duration: 2, then: two}
                  two: {duration: 2, then: three}
                  three: {duration: 2, keyframes: [{tick: 0, action: "inherited | send_message text=%var.word%"}]}
                """);
        FakeObject ann = world.join("ann", 1);
        play("one", new PlaybackContext(service.owner(), null, List.of(ann), null, "", Map.of("word", "ouch"), null));
        tick(9);
        assertTrue(world.changes.size() == 1 && world.changes.get(0).matches("ann: .*ouch"), world.changes::toString);
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void eachCallerHearsOneEndAndNothingIsKeptAfterwards() {
        queue("wave");
        Playback hum = queue("hum");
        Playback dropped = queue("wave");
        TrackedEntity tracked = tracked(mob);
        tick(4);
        expect(ends, "wave FINISHED");
        hum.cancel();
        tick(3);
        assertEquals(Set.of("hum CANCELLED", "wave null"), Set.copyOf(ends));
        assertEquals(2, ends.size());
        assertNull(tracked.playbacks().contextOf(dropped));
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void whatWaitsIsDroppedWhenTheEntityLeaves() {
        play("hum");
        queue("wave");
        tick(1);
        entities.vanish(tracked(mob));
        tick(1);
        expect(ends, "wave null");
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void aFollowersFactsAreSensedByItsFirstKeyframe() throws IOException {
        load("combo.yml", """
                animations:
                  one: {duration: 3, then: two}
                  two: {duration: 9, keyframes: [{tick: 0, molang: "v.seen = q.health;"}]}
                """);
        mob.numbers.put(Sense.HEALTH, 7.0);
        play("one");
        tick(5);
        assertEquals(7, tracked(mob).actor().variable("seen").number());
    }

    @Test
    void restoredPlaybacksKeepAnEntityUntilTheyEnd() {
        queue("wave");
        queue("wave");
        tick(1);
        byte[] bytes = tracked(mob).actor().save();
        tick(9);
        events.clear();
        expectTrackedAndAwake(0, 0);

        entities.change(mob, tracked -> tracked.restore(service.owner(), bytes));
        tick(9);
        expect(events, "play wave", "stop wave FINISHED", "play wave", "stop wave FINISHED");
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void aPlaybackEndsWithTheSpeedOfItsLastChange() {
        Playback wave = play("wave");
        tick(1);
        PlaybackInfo info = Objects.requireNonNull(tracked(mob).playbacks().findStarted(wave.id()));
        wave.setSpeed(5);
        tick(1);
        assertEquals(PlaybackState.FINISHED, wave.state());
        assertEquals(5, info.speed());
    }

    @Test
    void aQueueThatAnswersADeathIsSpared() {
        entities.setStopsOnDeath(true);
        attach("mob", "troll");
        tick(1);
        mob.presence = WorldObject.Presence.DEAD;
        queue("wave");
        entities.noteDeath(mob.key());
        tick(4);
        expect(ends, "wave FINISHED");
    }

    @Test
    void aStatePlaysAPluginsLineWithItsRightsAndAFilesLineWithout() throws IOException {
        String line = "run_command_as_console command='say hi'";
        Owner plugin = service.engine().createOwner("plugin");
        plugin.register(Definition.builder("coded")
                .durationTicks(50)
                .keyframe(0, "", line)
                .build());
        service.commands().trust(plugin, "coded", Set.of(line));
        load("filed.yml", "animations: {filed: {duration: 50, keyframes: [{tick: 0, action: \"" + line + "\"}]}}");
        load("first.yml", "main: {states: {idle: {animation: coded}}}");
        load("second.yml", "main: {states: {idle: {animation: filed}}}");

        attach("first", "troll");
        tick(1);
        assertEquals(1, world.changes.size());
        attach("second", "troll");
        tick(1);
        assertEquals(1, world.changes.size());
        expectWarning("the command `say` is not among");
    }
}
