package dev.cueline.host.sensing;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.Fact;
import dev.cueline.Owner;
import dev.cueline.Value;
import dev.cueline.host.support.ServiceTest;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.Sense;
import java.io.IOException;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** Which facts are sensed, and which of them are sent to the engine. */
class SensingTest extends ServiceTest {
    private static final String CONTROLLER =
            "body: {states: {hurt: {animation: walk, when: \"q.health < 5 && q.main_hand == 'bow'\"}, idle: {animation: idle}}}";

    @BeforeEach
    void attachAControllerThatReadsHealth() throws IOException {
        load("wary.yml", CONTROLLER);
        mob.numbers.put(Sense.HEALTH, 20.0);
        mob.texts.put(Sense.MAIN_HAND, "sword");
        attach("wary", "troll");
        tick(1);
    }

    private Value inEngine(String molang) {
        return tracked(mob).actor().evaluate(molang);
    }

    private void setHealthAs(Owner owner, Value health) {
        entities.change(mob, tracked -> tracked.setFact(owner, Fact.named("health"), health));
    }

    /** Changes the engine's facts behind the sensors' back, so that sending them again would show. */
    private void expectNothingSentAfter(Executable change) {
        tracked(mob).actor().setFact(Fact.named("health"), Value.of(77f));
        tracked(mob).actor().setFact(Fact.named("main_hand"), Value.of("bow"));
        assertDoesNotThrow(change);
        tick(2);
        assertEquals(Value.of(77f), inEngine("q.health"));
        assertEquals(Value.of(true), inEngine("q.main_hand == 'bow'"));
    }

    @Test
    void aWalkWhileAsleepIsNoStrideOnWaking() throws IOException {
        load("gait.animation.json", """
                {"format_version": "1.8.0", "animations": {"animation.gait.sway":
                  {"animation_length": 0.2, "timeline": {"0.05": "v.speed = q.ground_speed;", "0.0": "v.first = q.ground_speed;"}}}}
                """);
        entities.change(mob, TrackedEntity::detach);
        play("gait/sway");
        tick(8);
        expectTrackedAndAwake(1, 0);
        mob.walk(5);
        play("gait/sway");
        tick(2);
        assertEquals(Value.of(0f), inEngine("v.first + v.speed"));
    }

    @Test
    void onlyWhatIsReadIsSensed() {
        assertEquals(Set.of(Sense.HEALTH, Sense.MAIN_HAND), mob.sensed);
    }

    @Test
    void aChangeReachesTheControllerInTheSameTick() {
        events.clear();
        mob.numbers.put(Sense.HEALTH, 4.0);
        mob.texts.put(Sense.MAIN_HAND, "bow");
        tick(1);
        expect(events, "stop idle STATE_LEFT", "play walk");
    }

    @Test
    void anUnchangedFactIsNotSentAfterAPlay() {
        expectNothingSentAfter(() -> play("wave"));
    }

    @Test
    void anUnchangedFactIsNotSentAfterAnAttach() {
        expectNothingSentAfter(() -> attach("wary", null));
    }

    @Test
    void anUnchangedFactIsNotSentAfterAReload() {
        expectNothingSentAfter(() -> load("wary.yml", CONTROLLER.replace("q.health < 5", "q.is_baby && q.health < 6")));
        assertTrue(mob.sensed.contains(Sense.IS_BABY));
    }

    @Test
    void aFactThatChangedWhileNothingReadItIsSentOnceSomethingDoes() {
        entities.change(mob, tracked -> tracked.setModel(service.owner(), "troll"));
        entities.change(mob, TrackedEntity::detach);
        tick(1);
        mob.numbers.put(Sense.HEALTH, 9.0);
        attach("wary", null);
        tick(1);
        assertEquals(Value.of(9f), inEngine("q.health"));
    }

    @Test
    void aFactThatAPluginSetsIsNotSensedUntilItIsUnset() {
        setHealthAs(service.owner(), Value.of(1f));
        mob.numbers.put(Sense.HEALTH, 19.0);
        tick(1);
        assertEquals(Value.of(1f), inEngine("q.health"));
        setHealthAs(service.owner(), Value.UNSET);
        tick(1);
        assertEquals(Value.of(19f), inEngine("q.health"));
    }

    @Test
    void aFactThatIsSetAndUnsetBetweenTwoStepsIsSentAgain() {
        setHealthAs(service.owner(), Value.of(1f));
        setHealthAs(service.owner(), Value.UNSET);
        tick(1);
        assertEquals(Value.of(20f), inEngine("q.health"));
    }

    @Test
    void aFactThatIsUnsetWithoutHavingBeenSetIsSentAgain() {
        setHealthAs(service.owner(), Value.UNSET);
        tick(1);
        assertEquals(Value.of(20f), inEngine("q.health"));
    }

    @Test
    void theFactOfARevokedOwnerIsSentAgain() {
        Owner plugin = service.engine().createOwner("plugin");
        setHealthAs(plugin, Value.of(1f));
        service.revoke(plugin);
        tick(1);
        assertEquals(Value.of(20f), inEngine("q.health"));
    }

    @Test
    void factsOutlastTheStartOfARecording() {
        entities.change(mob, tracked -> tracked.startRecording(5, () -> {}));
        tick(1);
        assertEquals(Value.of(20f), inEngine("q.health"));
    }

    @Test
    void aPulseLastsOneStep() throws IOException {
        loadStatelessEntity("q.hurt");
        attach("demo:walker", null);
        tick(1);
        events.clear();
        entities.pulse(mob.key(), Sense.HURT);
        tick(1);
        expect(events, "play walk");
        tick(1);
        expect(events, "stop walk WEIGHT_ZERO");
    }

    @Test
    void aTeleportIsNotMovement() {
        attach("mob", null);
        tick(1);
        mob.walk(9);
        tick(1);
        assertEquals(Value.of(false), inEngine("q.is_moving"));
        mob.walk(0.2);
        tick(1);
        assertEquals(Value.of(true), inEngine("q.is_moving"));
    }
}
