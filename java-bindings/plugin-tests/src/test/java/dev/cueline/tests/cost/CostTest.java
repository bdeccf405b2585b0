package dev.cueline.tests.cost;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.CuelineApi;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.entity.EntityType;

/** The server pays for what happens. These tests count its calls. */
class CostTest extends ServerTest {
    private static long calls(SimulatedEntity entity) {
        return entity.accesses.get() + entity.ownerChecks.get() + entity.tasksRun();
    }

    private long callsIn(int ticks, SimulatedEntity entity) {
        long before = calls(entity);
        server.tick(ticks);
        return calls(entity) - before;
    }

    private void loadProbe(String condition) throws IOException {
        String text = "main: {states: {met: {animation: b, when: '" + condition + "'}, rest: {animation: a}}}";
        valueOf(CuelineApi.loadFiles(client, Files.writeString(folder.resolve("probe.yml"), text)));
        String model = "models: {plain: {a: {duration: 900}, b: {duration: 900}}}";
        valueOf(CuelineApi.loadFiles(client, Files.writeString(folder.resolve("models.yml"), model)));
    }

    @OnEveryServer
    void aLoopGetsNoCallBetweenItsKeyframes(Mode mode) throws Exception {
        start(mode);
        define("slow", 100, true, key(0, "beat"));
        play(boss, "slow");
        server.tick(2);
        assertEquals(0, callsIn(17, boss));
        long tasks = boss.tasksRun();
        long calls = callsIn(80, boss);
        assertEquals(mode == Mode.FOLIA ? 4 : 0, boss.tasksRun() - tasks);
        assertEquals(mode == Mode.FOLIA ? 8 : 0, calls, "once a second, Folia's task and the location that it reads");
        server.tick(2);
        expect(journal.of("key"), "0 boss key beat", "100 boss key beat");
    }

    @OnEveryServer
    void whatCannotChangeForAKindOfEntityIsNotPolled(Mode mode) throws Exception {
        start(mode);
        valueOf(CuelineApi.loadFiles(client, Files.writeString(folder.resolve("graph.yml"), """
                still:
                  layers: [{name: base, default: a}]
                  states: [{name: a}, {name: b}]
                  transitions: [{from: a, to: b, condition: q.is_sprinting || q.is_tamed || q.is_sitting}]
                  clips: {a: {length: 60}, b: {length: 60}}
                """)));
        valueOf(on(boss).attach("still", null));
        server.tick(2);
        assertEquals(0, callsIn(17, boss));
    }

    @OnEveryServer
    void playersAreReadOnceATickHoweverManyAskForThem(Mode mode) throws Exception {
        start(mode);
        loadProbe("q.player_distance < 5");
        SimulatedPlayer ann = server.world.join("ann", 100);
        valueOf(on(boss).attach("probe", "plain"));
        server.tick(10);
        long forOne = callsIn(10, ann);
        assertTrue(forOne > 0);
        for (int index = 1; index < 20; index++) {
            valueOf(on(server.world.spawn("pig", EntityType.PIG, -16 * index)).attach("probe", "plain"));
        }
        server.tick(10);
        assertEquals(forOne, callsIn(10, ann));
        ann.x = 2;
        server.tick(5);
        assertEquals("met", on(boss).states().get("main"));
    }

    @OnEveryServer
    void aSpawnCostsATaskOnlyOnFoliaAndOnlyIfItsTypeMayBeBound(Mode mode) throws Exception {
        write("animations/models.yml", "models: {plain: {idle: {duration: 9}}}");
        write("config.yml", "bindings: [{type: zombie, controller: mob, model: plain}]");
        start(mode);
        server.tick(1);
        int tasks = server.pendingTasks();
        SimulatedMob pig = server.world.spawn("pig", EntityType.PIG, 0);
        assertEquals(tasks, server.pendingTasks());
        server.world.spawn("rex", EntityType.ZOMBIE, 0);
        assertEquals(mode == Mode.FOLIA ? tasks + 1 : tasks, server.pendingTasks());
        server.tick(3);
        assertEquals(0, calls(pig));
        expect(journal.of("play"), (mode == Mode.FOLIA ? 1 : 2) + " rex play idle");
    }

    @OnEveryServer
    void aLoadedMobIsSweptOnlyWhereModifiersAreSaved(Mode mode) throws Exception {
        start(mode);
        boss.remove();
        assertEquals(mode == Mode.SPIGOT, server.world.reload(boss).accesses.get() > 0);
    }

    @OnEveryServer
    void eventsShareTheirDefinitionAndKeyframe(Mode mode) throws Exception {
        start(mode);
        List<Object> definitions = new ArrayList<>();
        List<Object> keyframes = new ArrayList<>();
        CuelineApi.addAnimationListener(client, new AnimationListener() {
            @Override
            public void onKeyframe(AnimationTarget target, AnimationPlayback playback, AnimationKeyframe keyframe) {
                definitions.add(playback.definition());
                keyframes.add(keyframe);
            }
        });
        play(boss, "hum");
        play(server.world.spawn("pig", EntityType.PIG, FAR_X), "hum");
        server.tick(11);
        assertEquals(4, keyframes.size());
        definitions.forEach(definition -> assertSame(definitions.get(0), definition));
        keyframes.forEach(keyframe -> assertSame(keyframes.get(0), keyframe));
    }
}
