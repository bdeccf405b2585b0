package dev.cueline.host.tracking;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.cueline.Fact;
import dev.cueline.Owner;
import dev.cueline.PlaybackState;
import dev.cueline.Value;
import dev.cueline.host.support.ServiceTest;
import dev.cueline.host.world.ObjectGoneException;
import dev.cueline.host.world.WorldObject;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** When an entity is stepped, when it sleeps, and when it is let go. */
class LifecycleTest extends ServiceTest {
    @Test
    void anEntityWithNothingToRememberIsLetGoAfterItsPlayback() {
        play("wave");
        tick(1);
        expectTrackedAndAwake(1, 1);
        tick(2);
        expect(events, "play wave", "stop wave FINISHED");
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void anEntityWithAVariableSleepsAndWakesWithIt() {
        entities.change(mob, tracked -> tracked.setVariable("rage", Value.of(3f)));
        tick(20);
        expectTrackedAndAwake(1, 0);
        assertEquals(1, entities.statistics().steps());
        fire("heal amount=%var.rage%");
        expect(world.changes, "mob: heal 3.0");
    }

    @Test
    void anEntityIsLetGoOnceItsLastVariableIsUnset() {
        entities.change(mob, tracked -> tracked.setVariable("rage", Value.of(3f)));
        tick(1);
        entities.change(mob, tracked -> tracked.setVariable("rage", Value.UNSET));
        tick(1);
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void anEntityKeepsAFactThatAPluginHasSet() {
        entities.change(mob, tracked -> tracked.setFact(service.owner(), Fact.named("rage"), Value.of(3f)));
        tick(2);
        assertEquals(Value.of(3f), tracked(mob).actor().evaluate("q.rage"));
    }

    @Test
    void aControllerWithoutStatesKeepsItsEntityAwake() throws IOException {
        loadStatelessEntity("q.is_moving");
        attach("demo:walker", null);
        tick(5);
        expect(events);
        mob.walk(0.2);
        tick(1);
        expect(events, "play walk");
    }

    @Test
    void theModelOutlastsTheController() {
        attach("mob", "troll");
        entities.change(mob, TrackedEntity::detach);
        tick(2);
        assertEquals(PlaybackState.PLAYING, play("roar").state());
    }

    @Test
    void aVariableThatAClipsScriptHasSetOutlastsTheClip() throws IOException {
        load("count.animation.json", """
                {"format_version": "1.8.0", "animations": {"animation.count": {
                  "animation_length": 0.1, "timeline": {"0.05": "v.count = v.count + 1;"}}}}
                """);
        for (int round = 0; round < 2; round++) {
            play("count/animation.count");
            tick(5);
        }
        assertEquals(Value.of(2f), tracked(mob).actor().variable("count"));
    }

    @Test
    void aDelayedLineKeepsItsEntityAwake() {
        fire("after 5 | heal amount=1");
        tick(4);
        expect(world.changes);
        tick(1);
        expect(world.changes, "mob: heal 1.0");
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void anObjectThatLeavesUnannouncedIsWatchedWhileIdle() {
        mob.announcesLeaving = false;
        entities.change(mob, tracked -> tracked.setModel(service.owner(), "troll"));
        tick(3);
        expectTrackedAndAwake(1, 1);
        mob.presence = WorldObject.Presence.GONE;
        tick(1);
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void anEntityThatAnotherThreadOwnsWaits() {
        play("wave");
        mob.isOwned = false;
        tick(5);
        expect(events);
        mob.isOwned = true;
        tick(1);
        expect(events, "play wave");
    }

    @Test
    void leavingStopsPlaybacksInTheNextStepAndRefusesNewOnes() {
        play("hum");
        tick(1);
        mob.presence = WorldObject.Presence.GONE;
        entities.leave(tracked(mob));
        expect(events, "play hum");
        tick(1);
        expect(events, "stop hum ENTITY_REMOVED");
        assertThrows(ObjectGoneException.class, () -> play("hum"));
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void aSleepingEntityThatLeavesIsLetGo() {
        entities.change(mob, tracked -> tracked.setModel(service.owner(), "troll"));
        tick(2);
        entities.leave(tracked(mob));
        tick(1);
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void aCorpseActsFromItsLastPosition() {
        fire("after 3 | play_sound sound=thud");
        mob.walk(7);
        mob.presence = WorldObject.Presence.DEAD;
        entities.leave(tracked(mob));
        tick(3);
        expect(world.changes, "x=7: sound thud master 1.0 1.0");
        expectTrackedAndAwake(0, 0);
    }

    @Test
    void revokingAnOwnerTakesItsControllerAndLetsTheEntitySleep() {
        Owner plugin = service.engine().createOwner("plugin");
        entities.change(mob, tracked -> tracked.attach(plugin, "mob", "troll"));
        tick(1);
        service.revoke(plugin);
        tick(1);
        expect(events, "play idle", "stop idle OWNER_REVOKED");
        expectTrackedAndAwake(1, 0);
    }

    @Test
    void closingLiftsLimits() throws IOException {
        load("slow.yml", "body: {states: {idle: {animation: idle, moveLimit: 0.5}}}");
        attach("slow", "troll");
        tick(3);
        expect(world.changes, "mob: limit 0.5 true");
        service.close();
        expect(world.changes, "mob: limit 1.0 true");
    }
}
