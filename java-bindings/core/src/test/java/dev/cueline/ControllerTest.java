package dev.cueline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

final class ControllerTest extends EngineFixture {
    private static final Fact MOVING = Fact.named("is_moving");

    ControllerTest() {
        load("models.yml", """
                models:
                  golem: {idle: {duration: 40, loop: loop}, walk: {duration: 20, loop: loop}, limp: {duration: 9}, death: {duration: 5}}
                  wolf: {idle: {duration: 10, loop: loop}}
                """);
    }

    private String summary() {
        ActorSummary summary = boss.summary();
        return summary.hasController() + " " + summary.hasModel() + " " + summary.hasVariables();
    }

    @Test
    void aSummarySaysWhatAnActorHas() {
        assertEquals("false false false", summary());
        owner.attach(boss, "mob", "golem");
        assertEquals("true true false", summary());
        boss.setVariable("phase", Value.of(2));
        boss.detach();
        assertEquals("false true true", summary());
        boss.setVariable("phase", Value.UNSET);
        assertEquals("false true false", summary());
    }

    @Test
    void aPresetFollowsFactsRemapsAndModels() {
        assertTrue(engine.controllerIds().contains("mob"));
        assertFalse(owner.attach(boss, "mob", "golem").hasErrors());
        assertTrue(boss.factsRead().contains("is_moving"));
        step(1);
        expect("0 boss state main null>idle", "0 boss play idle");
        assertEquals(Optional.of("main"), boss.playing().get(0).layer());
        boss.remapClip("walk", "limp");
        batch.setFact(0, MOVING, true);
        step(1);
        expectAmongOthers("1 boss stop idle STATE_LEFT", "1 boss state main idle>walk", "1 boss play limp");
        assertEquals("[main=walk]", boss.states().toString());
        boss.setFact(Fact.named("is_alive"), Value.of(false));
        step(101);
        expectAmongOthers("102 boss corpse expired");
        owner.setModel(boss, "wolf");
        step(1);
        expectAmongOthers("103 boss model wolf");
        assertTrue(boss.detach());
        assertFalse(boss.detach());
    }

    @Test
    void aPresetsSourceLoadsAsAFile() {
        load("mine.yml", Engine.presetSource("mob").orElseThrow());
        assertTrue(engine.controllerIds().contains("mine"));
        assertEquals(Optional.empty(), Engine.presetSource("dragon"));
    }

    @Test
    void aPlayerControllerTakesStatesAndReportsLimits() {
        load("knight.yml", """
                body:
                  initial_state: idle
                  states:
                    idle: {animation: idle}
                    brace: {animation: limp, exclusive: true, moveLimit: 0.5, clientLock: {action: [JUMP]}, onStart: glow}
                """);
        owner.attach(boss, "knight", "golem");
        step(1);
        boss.setState("body", "brace", StateOptions.DEFAULT.withSpeed(2).withCancelOnMove(0, false));
        step(1);
        expectAmongOthers("1 boss state body idle>brace", "1 boss limits 0.5 [JUMP]", "1 boss SCRIPT glow at null");
        assertEquals(2, boss.playing().get(0).speed());
        batch.setFact(0, MOVING, true);
        step(1);
        expectAmongOthers("2 boss state body brace>idle", "2 boss limits 1.0 []");
        refused(CuelineException.Code.NOT_FOUND, () -> boss.setState("body", "fly"));
        refused(
                CuelineException.Code.INVALID,
                () -> boss.setState("body", "brace", StateOptions.DEFAULT.withCancelOnMove(-1, true)));
    }

    @Test
    void aGraphMovesItsActorAndExports() {
        load("cart.yml", """
                cart:
                  layers: [{name: base, default: roll}]
                  states: [{name: roll, layer: base, clip: roll, loop: loop, rootMotion: true}]
                  clips:
                    roll: {length: 1, rootMotion: {mode: velocity, velocity: [20, 40, 60], yawSpeed: 80}}
                """);
        String json = owner.exportGraph("cart");
        owner.unload(Path.of("cart.yml"));
        load("cart.json", json);
        owner.attach(boss, "cart");
        boss.setVariable("applyRootMotion", Value.of(true));
        step(2);
        expectAmongOthers("1 boss motion [1.0, 2.0, 3.0, 4.0]");
    }

    @Test
    void aBedrockControllerReadsStringsAndKeepsVariables() {
        load("guard.json", """
                {"format_version": "1.10.0", "animation_controllers": {"controller.animation.guard": {"states": {
                  "default": {"transitions": [{"armed": "q.main_hand == 'sword' && q.health > 2"}]},
                  "armed": {
                    "on_entry": ["/say halt", "v.draws = v.draws + 1;", "loop(1024, {loop(1024, {t.x = math.random(0, 1);});});"],
                    "particle_effects": [{"effect": "spark", "locator": "hand"}],
                    "transitions": [{"default": "q.main_hand != 'sword'"}]}}}}}
                """);
        owner.attach(boss, "controller.animation.guard", "golem");
        step(1);
        batch.setFact(0, Fact.named("main_hand"), "sword");
        batch.setFact(0, Fact.named("q.health"), 3f);
        step(1);
        expectAmongOthers("1 boss COMMAND say halt at null", "1 boss PARTICLE spark at hand", "1 boss warning");
        assertEquals(Value.of(1f), boss.variable("draws"));
        batch.unsetFact(0, Fact.named("main_hand"));
        step(1);
        expect("2 boss state controller.animation.guard armed>default");
        boss.reset();
        assertEquals(Value.UNSET, boss.variable("draws"));
    }

    @Test
    void molangEvaluatesOnAnActor() {
        boss.setVariable("mood", Value.of("怒"));
        assertEquals(Value.of("怒"), boss.variable("mood"));
        Map<Fact, Value> facts =
                Map.of(Fact.named("health"), Value.of(4f), Fact.named("vehicle"), Value.of("pig"), MOVING, Value.UNSET);
        assertEquals(Value.of(8f), boss.evaluate("q.vehicle == 'pig' && v.mood == '怒' ? q.health * 2", facts));
        assertEquals(List.of("health"), engine.factsIn("q.health > v.limit"));
        boss.setSeed(7);
        Value drawn = boss.evaluate("math.random(0, 1)");
        boss.setSeed(8);
        assertNotEquals(drawn, boss.evaluate("math.random(0, 1)"));
        boss.setSeed(7);
        assertEquals(drawn, boss.evaluate("math.random(0, 1)"));
        refused(CuelineException.Code.INVALID, () -> Fact.named("1 +"));
    }

    @Test
    void aSteadyStepAllocatesNothing() {
        owner.attach(boss, "mob", "golem");
        traced.close();
        AtomicInteger letters = new AtomicInteger();
        onPlay(event -> letters.addAndGet(event.animation().id().length()));
        Fact hand = Fact.named("main_hand");
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long fewestBytes = Long.MAX_VALUE;
        for (int round = 0; round < 4; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 100; tick++) {
                batch.clear();
                batch.setFact(batch.add(boss), MOVING, tick % 2 == 0);
                batch.setFact(0, hand, tick % 2 == 0 ? "sword" : "bow");
                batch.step();
            }
            fewestBytes = Math.min(fewestBytes, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(400 * "idle".length(), letters.get());
        assertEquals(0, fewestBytes);
    }
}
