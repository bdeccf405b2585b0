package dev.cueline.tests.lifecycle;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedWorld;
import dev.cueline.tests.support.ServerTest;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.event.world.WorldUnloadEvent;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A world that unloads removes no entity, and still ends all that played in it. Folia cannot unload one. */
class WorldUnloadTest extends ServerTest {
    static final class Canceller implements Listener {
        @EventHandler
        public void onUnload(WorldUnloadEvent event) {
            event.setCancelled(true);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SPIGOT", "PAPER"})
    void itsEntitiesAndBlocksStopAndAreForgotten(Mode mode) throws Exception {
        start(mode);
        SimulatedWorld arena = server.createWorld("arena");
        play(arena.spawn("guard", EntityType.ZOMBIE, 0), "hum");
        on(arena.spawn("sleeper", EntityType.ZOMBIE, 0)).setVariable("phase", 2);
        valueOf(CuelineApi.blockAnimator(client, arena.getBlockAt(arena.at(0, 60)))
                .play(PlayRequest.of("hum")));
        play(boss, "slam");
        server.tick(3);
        arena.unload();
        server.tick(28);
        expect(
                journal.of("stop"),
                "3 guard stop hum entity_removed",
                "3 block stop hum entity_removed",
                "30 boss stop slam finished");
        expectNothingLeft(mode);
    }

    @ParameterizedTest
    @EnumSource(names = {"SPIGOT", "PAPER"})
    void aCorpseEndsWithIt(Mode mode) throws Exception {
        start(mode);
        SimulatedWorld arena = server.createWorld("arena");
        SimulatedMob guard = arena.spawn("guard", EntityType.ZOMBIE, 0);
        valueOf(on(guard).attach("mob", "example_golem"));
        guard.kill();
        server.tick(30);
        arena.unload();
        server.tick(80);
        expect(journal.of("stop", "expired"), "30 guard stop die entity_removed");
        expect(server.happenings);
        expectNothingLeft(mode);
    }

    @ParameterizedTest
    @EnumSource(names = {"SPIGOT", "PAPER"})
    void nothingStartsInItAfterwards(Mode mode) throws Exception {
        write("config.yml", "bindings: [{type: zombie, controller: mob, model: example_golem}]");
        start(mode);
        SimulatedWorld arena = server.createWorld("arena");
        SimulatedMob guard = arena.spawn("guard", EntityType.ZOMBIE, 0);
        arena.unload();
        server.at(0, () -> {
            assertTrue(on(guard).play(PlayRequest.of("hum")).optionalValue().isEmpty());
            assertTrue(CuelineApi.blockAnimator(client, arena.getBlockAt(arena.at(0, 60)))
                    .play(PlayRequest.of("hum"))
                    .optionalValue()
                    .isEmpty());
        });
        expectNothingLeft(mode);
        expect(journal.lines);
    }

    @ParameterizedTest
    @EnumSource(names = {"SPIGOT", "PAPER"})
    void aLineFromAnotherWorldNoLongerActsInIt(Mode mode) throws Exception {
        start(mode);
        SimulatedWorld arena = server.createWorld("arena");
        define("curse", 2, true, AnimationKeyframe.of(0, "origin | play_sound sound=bell", "toll"));
        valueOf(on(boss).play(PlayRequest.of("curse")
                .context(CoreActionExecutionContext.builder()
                        .origin(arena.at(7, 64))
                        .build())));
        server.tick(1);
        arena.unload();
        server.tick(4);
        expect(server.happenings.stream().map(line -> line.split(" ", -1)[0]).toList(), "0");
    }

    @ParameterizedTest
    @EnumSource(names = {"SPIGOT", "PAPER"})
    void aCancelledUnloadChangesNothing(Mode mode) throws Exception {
        start(mode);
        server.getPluginManager().registerEvents(new Canceller(), client);
        SimulatedWorld arena = server.createWorld("arena");
        play(arena.spawn("guard", EntityType.ZOMBIE, 0), "slam");
        server.tick(3);
        arena.unload();
        server.tick(28);
        expect(journal.of("stop"), "30 guard stop slam finished");
    }
}
