package dev.cueline.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.ActionStage;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.CuelineApi;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.tests.support.NamedStage;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;
import org.bukkit.plugin.java.JavaPlugin;
import org.junit.jupiter.api.Test;

/** The sources, gates and actions of plugins, and what outlasts a run of Cueline. */
class StagesTest extends ServerTest {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    private static String nameOf(ActionStage.Invocation call) {
        if (call.target().entity() instanceof SimulatedEntity entity) {
            assertTrue(entity.isOwned());
            return entity.name;
        }
        return (call.target().block() == null ? "place " : "block ")
                + (int) call.target().location().getX();
    }

    private AnimationRegistration addNote(JavaPlugin owner, String prefix) {
        return CuelineApi.registerAction(owner, " Note ", call -> heard.add(prefix + nameOf(call)));
    }

    private void restartCueline() {
        // On Folia the stop of a line's playback would be heard on the disabling thread, which the journal refuses.
        server.tick(1);
        server.disable(cueline);
        server.enable("Cueline", cueline);
    }

    @OnEveryServer
    void aSourcePicksEntitiesBlocksAndPlaces(Mode mode) throws Exception {
        start(mode);
        addNote(client, "");
        SimulatedMob far = server.world.spawn("far", EntityType.ZOMBIE, FAR_X);
        server.world.blocks.put(5, Material.STONE);
        boss.x = 2;
        CuelineApi.registerSource(client, "party", call -> {
            heard.add("from " + nameOf(call) + " " + call.arguments());
            return List.of(server.world.at(7, 64), server.world.getBlockAt(server.world.at(5, 64)), far, boss);
        });
        fire("party size=%phase% | limit 3 | note");
        server.tick(2);
        expect(heard, "from place 2 {size=default}", "place 7", "block 5", "far");
    }

    @OnEveryServer
    void aGateTestsEachTargetOnItsOwnThread(Mode mode) throws Exception {
        start(mode);
        addNote(client, "");
        CuelineApi.registerGate(
                client,
                "named",
                call -> nameOf(call).startsWith(call.arguments().getOrDefault("like", "")));
        List<SimulatedMob> targets = List.of(
                server.world.spawn("ally", EntityType.PIG, 1),
                server.world.spawn("foe", EntityType.PIG, 1),
                server.world.spawn("far_foe", EntityType.PIG, FAR_X),
                server.world.spawn("distant_ally", EntityType.PIG, FAR_X));
        fire(
                "inherited | named like=f | note",
                CoreActionExecutionContext.builder().targets(targets));
        server.tick(2);
        expect(heard, "foe", "far_foe");
    }

    @Test
    void aSourceOrAGateThatFailsEndsItsLine() throws Exception {
        start(Mode.PAPER);
        addNote(client, "");
        CuelineApi.registerSource(client, "words", call -> List.of("ann"));
        AnimationRegistration gate = CuelineApi.registerGate(client, "faulty", call -> {
            throw new IllegalStateException("broken gate");
        });
        fire("words | note");
        fire("faulty | note");
        server.tick(2);
        fire("after 2 | faulty | note");
        gate.close();
        server.tick(3);
        expect(heard);
        expectWarnings("not a java.lang.String", "broken gate");
    }

    @OnEveryServer
    void aStageOutlastsAReloadAndARestartOfCuelineButNotItsOwner(Mode mode) throws Exception {
        start(mode);
        JavaPlugin owner = plugin("Owner");
        AnimationRegistration note = addNote(owner, "");
        reload(server.console);
        fire("note");
        restartCueline();
        fire("note");
        assertTrue(note.active());
        server.disable(owner);
        assertFalse(note.active());
        server.enable("Owner", owner);
        restartCueline();
        fire("note");
        expect(heard, "boss", "boss");
        expectWarnings("no stage is named `note`");
    }

    @Test
    void aStageThatIsClosedOrLosesItsOwnerWhileCuelineIsDisabledStaysAway() throws Exception {
        start(Mode.PAPER);
        JavaPlugin owner = plugin("Owner");
        AnimationRegistration note = addNote(client, "");
        CuelineApi.registerGate(owner, "open", call -> true);
        server.disable(cueline);
        note.close();
        server.disable(owner);
        server.enable("Cueline", cueline);
        fire("note");
        fire("open");
        expectWarnings("no stage is named `note`", "no stage is named `open`");
    }

    @Test
    void anOwnerReplacesItsOwnStageAndNobodyElses() throws Exception {
        start(Mode.PAPER);
        AnimationRegistration first = addNote(client, "first ");
        AnimationRegistration second = addNote(client, "second ");
        assertFalse(first.active());
        first.close();
        assertTrue(second.active());
        String duplicate = "action.register.duplicate_id";
        assertEquals(duplicate, addNote(plugin("Rival"), "").reasonKey());
        assertEquals(
                duplicate,
                CuelineApi.registerActionStage(client, new NamedStage("note", call -> {}))
                        .reasonKey());
        CuelineApi.registerActionStage(client, new NamedStage("older", call -> {}));
        assertEquals(
                duplicate,
                CuelineApi.registerGate(client, "older", call -> true).reasonKey());
        for (AnimationRegistration refused : List.of(
                CuelineApi.registerSource(client, "nearby", call -> List.of()),
                CuelineApi.registerGate(client, null, call -> true),
                CuelineApi.registerAction(client, "empty", null))) {
            assertEquals("action.register.invalid_id", refused.reasonKey());
        }
        fire("note");
        expect(heard, "second boss");
    }

    @OnEveryServer
    void theCallbackRunsNowAndWheneverCuelineIsEnabledAgain(Mode mode) throws Exception {
        start(mode);
        JavaPlugin faulty = plugin("Faulty");
        assertTrue(CuelineApi.whenEnabled(faulty, () -> {
            throw new IllegalStateException("broken callback");
        }));
        assertTrue(CuelineApi.whenEnabled(
                client, () -> heard.add("first " + define("wave", 2, false).active())));
        restartCueline();
        play(boss, "wave");
        expectWarnings("broken callback", "broken callback");

        server.disable(cueline);
        server.disable(faulty);
        assertFalse(CuelineApi.whenEnabled(faulty, () -> heard.add("disabled")));
        assertTrue(CuelineApi.whenEnabled(client, () -> heard.add("second")));
        expect(heard, "first true", "first true");
        server.enable("Cueline", cueline);
        server.disable(client);
        server.enable("Client", client);
        restartCueline();
        expect(heard, "first true", "first true", "second");
    }
}
