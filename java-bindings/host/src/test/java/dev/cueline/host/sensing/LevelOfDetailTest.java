package dev.cueline.host.sensing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.host.config.BindingRule;
import dev.cueline.host.config.LevelOfDetail;
import dev.cueline.host.config.Settings;
import dev.cueline.host.support.ServiceTest;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** An entity that is far from all players is sensed less often, and loses no event by it. */
class LevelOfDetailTest extends ServiceTest {
    private static final LevelOfDetail EVERY_FIFTH = new LevelOfDetail(30, 5);

    @BeforeEach
    void bindAFarMob() throws IOException {
        load("wary.yml", """
                body:
                  states:
                    die: {animation: roar}
                    flinch: {animation: roar, when: q.hurt && q.health < 5}
                    dash: {animation: walk, when: q.ground_speed > 3}
                    idle: {animation: idle}
                """);
        mob.numbers.put(Sense.PLAYER_DISTANCE, 31.0);
        mob.numbers.put(Sense.HEALTH, 20.0);
        bindWith(EVERY_FIFTH);
        tick(2);
        events.clear();
    }

    private void bindWith(@Nullable LevelOfDetail level) {
        service.apply(new Settings(
                Set.of(),
                false,
                false,
                false,
                List.of(new BindingRule("zombie", null, null, "wary", "troll", level, false))));
        service.bind(mob);
    }

    private int ticksWithALook() {
        int count = 0;
        for (int tick = 0; tick < 20; tick++) {
            mob.sensed.clear();
            tick(1);
            count += mob.sensed.isEmpty() ? 0 : 1;
        }
        return count;
    }

    @Test
    void aFarEntityIsSensedOnceAPeriodUntilAPlayerComesNear() {
        assertEquals(4, ticksWithALook());
        mob.numbers.put(Sense.PLAYER_DISTANCE, 30.0);
        tick(5);
        assertEquals(20, ticksWithALook());
    }

    @Test
    void speedsAreSpreadOverThePeriod() {
        for (int tick = 0; tick < 10; tick++) {
            mob.walk(2);
            tick(1);
        }
        assertEquals(40, tracked(mob).actor().evaluate("q.ground_speed").number());
    }

    @Test
    void aHitComesInItsTickWithTheNewHealth() {
        mob.numbers.put(Sense.HEALTH, 4.0);
        entities.pulse(mob.key(), Sense.HURT);
        tick(1);
        expect(events, "stop idle STATE_LEFT", "play roar");
    }

    @Test
    void aDeathComesInItsTick() {
        mob.presence = WorldObject.Presence.DEAD;
        entities.noteChange(mob.key());
        tick(1);
        expect(events, "stop idle STATE_LEFT", "play roar");
    }

    @Test
    void aRuleThatChangesOnlyItsLevelLeavesTheControllerRunning() {
        bindWith(null);
        tick(1);
        assertEquals(20, ticksWithALook());
        expect(events);
    }

    @Test
    void aCallOutranksTheRule() {
        entities.change(mob, tracked -> tracked.setLevelOfDetail(new LevelOfDetail(30, 10)));
        tick(1);
        assertEquals(2, ticksWithALook());
    }
}
