package dev.cueline.tests.bettermodel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.PlayRequest;
import dev.cueline.manual.Page;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.bukkit.entity.EntityType;
import org.junit.jupiter.api.Test;

/** Cueline puts the model that is named on the entity, and takes off only what it put on. */
class OwnershipTest extends BetterModelTest {
    private static final String BINDING = "bindings: [{type: iron_golem, controller: mob, model: golem}]";

    private void reloadWith(String config) throws Exception {
        write("config.yml", config);
        reload(server.console);
        tick(3);
    }

    @OnEveryServer
    void aBindingPutsItsModelOnAndTakesItOff(Mode mode) throws Exception {
        write("config.yml", BINDING);
        install(mode);
        betterModel.watch(boss);
        tick(20);
        expectModels("golem");
        expectPose("idle", 18);
        reloadWith("");
        expectModels();
        assertEquals(Set.of(), boss.tags);
    }

    @OnEveryServer
    void callsPutAModelOnSwapItAndTakeItOff(Mode mode) throws Exception {
        install(mode);
        valueOf(on(boss).setModel("golem"));
        tick(2);
        expectModels("golem");
        valueOf(on(boss).attach("mob", "troll"));
        tick(2);
        expectModels("troll");
        on(boss).detach();
        tick(2);
        expectModels();
        valueOf(on(boss).attach("mob", null));
        tick(2);
        expectModels("troll");
        server.globally(() -> server.disable(client));
        tick(2);
        expectModels();
    }

    @Test
    void theModelsOfOtherPluginsStay() throws Exception {
        installWithModel(Mode.PAPER);
        betterModel.addModel(boss, "hat");
        valueOf(on(boss).attach("mob", "golem"));
        tick(2);
        valueOf(on(boss).setModel("troll"));
        tick(2);
        expectModels("golem", "hat", "troll");
        on(boss).detach();
        tick(2);
        expectModels("golem", "hat");
    }

    @OnEveryServer
    void aModelThatWasSavedWithItsEntityIsStillCuelines(Mode mode) throws Exception {
        write("config.yml", BINDING);
        install(mode);
        tick(3);
        boss.remove();
        tick(2);
        boss = server.world.reload(boss);
        tick(3);
        expectModels("golem");
        boss.remove();
        reloadWith("");
        boss = server.world.reload(boss);
        tick(3);
        betterModel.addModel(boss, "hat");
        expectModels("hat");
    }

    @OnEveryServer
    void aRestoredEntityHasItsModelUntilWhoeverNamedItLeaves(Mode mode) throws Exception {
        install(mode);
        valueOf(on(boss).attach("mob", "golem"));
        assertTrue(on(boss).setPersistent(true).isSuccess());
        tick(10);
        unloadAndLoadBoss();
        tick(2);
        betterModel.watch(boss);
        tick(8);
        expectModels("golem");
        expectPose("idle", 19);
        server.globally(() -> server.disable(client));
        tick(2);
        expectModels();
    }

    @OnEveryServer
    void aModelThatWasTakenOffStaysOffWhenItsEntityIsRestored(Mode mode) throws Exception {
        install(mode);
        valueOf(on(boss).attach("mob", "golem"));
        assertTrue(on(boss).setPersistent(true).isSuccess());
        tick(2);
        on(boss).detach();
        tick(2);
        unloadAndLoadBoss();
        tick(3);
        expectModels();
        valueOf(on(boss).attach("mob", null));
        tick(2);
        expectModels("golem");
    }

    private void unloadAndLoadBoss() {
        server.world.chunkAt(0).unload();
        tick(2);
        server.world.chunkAt(0).load();
        boss = server.world.reload(boss);
    }

    @Test
    void theSettingsCanTurnModelsOff() throws Exception {
        write("config.yml", BINDING);
        install(Mode.PAPER);
        tick(3);
        expectModels("golem");
        reloadWith(BINDING + "\nmodel-plugins: false");
        expectModels();
    }

    @Test
    void aModelThatBetterModelLacksOnlyKeepsTime() throws Exception {
        write("animations/more.yml", "models: {ogre: {idle: {duration: 40, loop: loop}}}");
        install(Mode.PAPER);
        valueOf(on(boss).attach("mob", "ogre"));
        tick(3);
        expectModels();
        assertEquals(Set.of(), boss.tags);
    }

    @Test
    void theManualsConfigPutsAModelFromBetterModelsFolderOn() throws Exception {
        install(Mode.PAPER);
        write("../BetterModel/models/golem.bbmodel", """
                {"meta": {"format_version": "4.10"}, "animations": [{"name": "idle", "loop": "loop", "length": 1}]}
                """);
        try (Stream<Path> own = Files.list(folder.resolve("Cueline/animations"))) {
            for (Path file : own.toList()) {
                Files.delete(file);
            }
        }
        boss.tags.add("boss");
        reloadWith(new Page("owners/model-plugins.md").blocks("yaml").get(0));
        expectModels("golem");
    }

    @Test
    void aPlayerWhoPlaysNothingGetsTheirModelBackOnRespawning() throws Exception {
        install(Mode.PAPER);
        SimulatedPlayer ann = server.world.join("ann", 0);
        valueOf(on(ann).setModel("golem"));
        tick(3);
        assertEquals(1, betterModel.trackersOf(ann).size());
        ann.kill();
        betterModel.dropModels(ann);
        tick(40);
        assertEquals(0, betterModel.trackersOf(ann).size());
        ann.respawn();
        tick(2);
        assertEquals(1, betterModel.trackersOf(ann).size());
    }

    @Test
    void betterModelsFolderIsLoadedOnlyWhileTheSettingsAskForIt() throws Exception {
        install(Mode.PAPER);
        Path models =
                Files.createDirectories(betterModel.getDataFolder().toPath().resolve("models"));
        Files.copy(
                Path.of(System.getProperty("cueline.examples"), "boss-fight/animations/colossus.bbmodel"),
                models.resolve("Colossus.bbmodel"));
        betterModel.load("colossus");
        reloadWith("");
        assertFalse(on(boss).setModel("Colossus").optionalValue().isPresent());

        write("animations/more.yml", "animations: {rest: {clip: Colossus/idle}}");
        reloadWith("load-bettermodel-folder: true");
        valueOf(on(boss).setModel("Colossus"));
        assertTrue(on(boss).play(PlayRequest.of("rest")).optionalValue().isPresent());
        tick(2);
        expectModels("colossus");

        write("animations/more.yml", "animations: {}");
        reloadWith("");
        assertFalse(on(server.world.spawn("other", EntityType.IRON_GOLEM, 0))
                .setModel("Colossus")
                .optionalValue()
                .isPresent());
    }

    @OnEveryServer
    void aModelCostsTheServerNothingWhileNothingChanges(Mode mode) throws Exception {
        install(mode);
        betterModel.watch(boss);
        valueOf(on(boss).setModel("golem"));
        tick(5);
        expectModels("golem");
        long accesses = boss.accesses.get();
        tick(100);
        assertEquals(accesses, boss.accesses.get());
        assertEquals(mode == Mode.FOLIA ? 0 : 1, server.pendingTasks());
    }
}
