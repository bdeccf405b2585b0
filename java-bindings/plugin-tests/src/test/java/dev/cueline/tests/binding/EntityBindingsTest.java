package dev.cueline.tests.binding;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.manual.Page;
import dev.cueline.simulation.ItemLooks;
import dev.cueline.simulation.Misbehaviour;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.simulation.SimulatedWorld;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.bukkit.Material;
import org.bukkit.entity.EntityType;
import org.bukkit.inventory.ItemStack;
import org.junit.jupiter.api.BeforeEach;

/** What a binding sets on an entity, and when it is checked again. */
class EntityBindingsTest extends ServerTest {
    private static final String GUARD = "{id: guard, type: zombie, tag: guard, controller: guard, model: ogre";

    @BeforeEach
    void writeFiles() throws IOException {
        write("animations/models.yml", """
                models:
                  ogre: {idle: {duration: 900}, rage: {duration: 900}, doze: {duration: 900}}
                  troll: {nap: {duration: 900}}
                animations:
                  cleave: {duration: 900}
                  glint: {duration: 900}
                  draw:
                    duration: 2
                    keyframes:
                      - {tick: 0, action: after 10 | ignite duration=7}
                      - {tick: 0, action: play_animation glint channel=blade}
                """);
        write(
                "animations/guard.yml",
                "main: {states: {angry: {animation: rage, when: v.phase == 2}, idle: {animation: idle}}}");
        write("animations/sword.yml", "main: {states: {idle: {animation: draw, loop: once}}}");
    }

    private void startWith(Mode mode, String bindings) throws Exception {
        write("config.yml", "bindings: [" + bindings + "]");
        start(mode);
    }

    private void reloadWith(String bindings) throws Exception {
        write("config.yml", "bindings: [" + bindings + "]");
        expect(reload(server.console), "Reloaded.");
        server.tick(3);
    }

    private SimulatedMob spawnZombie(double x, String... tags) {
        SimulatedMob zombie = server.world.spawn("zed", EntityType.ZOMBIE, x, tags);
        server.tick(3);
        return zombie;
    }

    @OnEveryServer
    void theBindingsOfTheManualWork(Mode mode) throws Exception {
        write("animations/gate.yml", "main: {states: {idle: {animation: glint}}}");
        write("config.yml", new Page("owners/bindings.md").blocks("yaml").get(0));
        start(mode);
        command(server.console, "spawn chief");
        server.world.join("ann", 0).mainHand = new ItemStack(Material.TRIDENT);
        SimulatedWorld world = server.createWorld("world");
        world.placeDoor(5, 64);
        server.tick(6);
        expect(sortedPlays(), "ann play draw", "ann play glint", "block play glint", "zombie play cleave");
    }

    @OnEveryServer
    void variablesAndStatesHoldFromTheFirstStep(Mode mode) throws Exception {
        startWith(mode, GUARD + ", variables: {phase: 2, mood: calm}, states: {angry: cleave}}");
        SimulatedMob zombie = spawnZombie(0, "guard");
        expect(sortedPlays(), "zed play cleave");
        assertEquals("calm", on(zombie).variable("mood"));
    }

    @OnEveryServer
    void aReloadChangesOnlyTheVariablesAndStatesThatWereEdited(Mode mode) throws Exception {
        startWith(mode, GUARD + ", variables: {phase: 1, mood: calm, size: 1}, states: {idle: doze}}");
        SimulatedMob zombie = spawnZombie(0, "guard");
        on(zombie).setVariable("phase", 3);
        reloadWith(GUARD + ", variables: {phase: 1, size: 5}}");
        assertEquals(3.0, on(zombie).variable("phase"));
        assertEquals(5.0, on(zombie).variable("size"));
        assertEquals(null, on(zombie).variable("mood"));
        expect(sortedPlays(), "zed play doze", "zed play idle");
    }

    @OnEveryServer
    void aControllerThatAReloadRestartsHasItsVariablesAgain(Mode mode) throws Exception {
        String binding = GUARD + ", variables: {phase: 2}}";
        startWith(mode, binding);
        spawnZombie(0, "guard");
        write(
                "animations/guard.yml",
                "main: {states: {angry: {animation: doze, when: v.phase == 2}, idle: {animation: idle}}}");
        reloadWith(binding);
        expect(sortedPlays(), "zed play doze", "zed play rage");
    }

    @OnEveryServer
    void aRestoredVariableIsNotSetAgain(Mode mode) throws Exception {
        startWith(mode, GUARD + ", persist: true, variables: {phase: 1}}");
        SimulatedMob zombie = spawnZombie(40, "guard");
        on(zombie).setVariable("phase", 2);
        server.tick(2);
        server.world.chunkAt(40).unload();
        server.tick(2);
        reloadWith(GUARD + ", persist: true, variables: {phase: 1, size: 4}}");
        server.world.chunkAt(40).load();
        zombie = server.world.reload(zombie);
        server.tick(3);
        assertEquals(2.0, on(zombie).variable("phase"));
        assertEquals(4.0, on(zombie).variable("size"));
    }

    @OnEveryServer
    void aLaterTagOrNameIsNoticedWithinASecondInAnyRegion(Mode mode) throws Exception {
        startWith(mode, GUARD + "}, {type: zombie, name: Tom, controller: guard, model: ogre}");
        SimulatedMob zombie = spawnZombie(FAR_X);
        zombie.tags.add("guard");
        server.tick(22);
        assertEquals(Map.of("main", "idle"), on(zombie).states());
        zombie.tags.clear();
        server.tick(22);
        assertEquals(Map.of(), on(zombie).states());
        zombie.customName = "Tom";
        server.tick(22);
        assertEquals(Map.of("main", "idle"), on(zombie).states());

        expect(command(server.console, "detach " + zombie.getUniqueId()), "Done for 1 of 1.");
        server.tick(45);
        assertEquals(Map.of(), on(zombie).states());
        zombie.remove();
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void theChecksAreSpreadOverTheSecondAndSpareOtherTypes(Mode mode) throws Exception {
        startWith(mode, GUARD + "}");
        List<SimulatedMob> zombies = IntStream.range(0, 40)
                .mapToObj(index -> server.world.spawn("zed", EntityType.ZOMBIE, 0))
                .toList();
        server.tick(25);
        long ofGolem = boss.accesses.get() + boss.ownerChecks.get();
        for (int tick = 0; tick < 20; tick++) {
            zombies.forEach(zombie -> zombie.accesses.set(0));
            server.tick(1);
            assertEquals(
                    2,
                    zombies.stream().filter(zombie -> zombie.accesses.get() > 0).count());
        }
        assertEquals(ofGolem, boss.accesses.get() + boss.ownerChecks.get());

        reloadWith("{type: zombie, model: ogre}, " + GUARD + "}");
        server.tick(25);
        assertEquals(mode == Mode.FOLIA ? 0 : 1, server.pendingTasks());
    }

    @OnEveryServer
    void aWeaponEndsWithAllThatItStartedWhenItIsPutAway(Mode mode) throws Exception {
        startWith(mode, "{type: player, item: trident, controller: sword, model: ogre, variables: {combo: 1}}");
        SimulatedPlayer ann = server.world.join("ann", FAR_X);
        server.tick(3);
        ann.mainHand = new ItemStack(Material.TRIDENT);
        server.tick(7);
        expect(sortedPlays(), "ann play draw", "ann play glint");
        on(ann).setVariable("combo", 3);
        ann.swapHands();
        server.tick(3);
        assertTrue(
                journal.lines.stream().anyMatch(line -> line.endsWith("stop glint cancelled")),
                journal.lines::toString);
        assertEquals(Map.of(), on(ann).states());
        server.tick(20);
        assertEquals(0, ann.fireTicks);

        ann.swapHands();
        server.tick(15);
        assertEquals(1.0, on(ann).variable("combo"));
        assertTrue(ann.fireTicks > 0);
    }

    @OnEveryServer
    void anItemIsToldApartByItsModelAndItsData(Mode mode) throws Exception {
        startWith(
                mode,
                "{item-model: 'myns:katana', controller: guard, model: ogre, variables: {phase: 2}},"
                        + "{item: iron_sword, model-data: 7, controller: guard, model: ogre}");
        SimulatedMob zombie = spawnZombie(0);
        zombie.mainHand = new ItemStack(Material.IRON_SWORD);
        server.tick(22);
        assertEquals(Map.of(), on(zombie).states());
        zombie.mainHand = ItemLooks.item(Material.IRON_SWORD, "myns:katana");
        server.tick(22);
        assertEquals(Map.of("main", "angry"), on(zombie).states());
        zombie.mainHand = ItemLooks.item(Material.IRON_SWORD, null, 7f);
        server.tick(22);
        assertEquals(Map.of("main", "idle"), on(zombie).states());
    }

    @OnEveryServer
    void spawnMakesAnEntityThatIsBoundAtOnce(Mode mode) throws Exception {
        startWith(mode, GUARD + ", name: Tom, variables: {phase: 2}}");
        SimulatedPlayer ann = server.world.join("ann", 3);
        assertTrue(
                command(ann, "spawn guard ~2 70 4").get(0).startsWith("Spawned `guard` as "), ann.messages::toString);
        SimulatedEntity near = (SimulatedEntity) server.world.getEntities().get(2);
        assertEquals(2.0, on(near).variable("phase"));
        assertEquals(List.of(5.0, 70.0, 4.5), List.of(near.x, near.y, near.z));
        assertEquals(Set.of("guard"), near.tags);
        assertEquals("Tom", near.customName);

        command(server.console, "spawn guard " + FAR_X + ",64,0,overworld");
        server.tick(3);
        expect(sortedPlays(), "zombie play rage", "zombie play rage");
    }

    @OnEveryServer
    void spawnSaysWhyItCannot(Mode mode) throws Exception {
        startWith(
                mode,
                GUARD + "}, {id: any, tag: a, model: ogre}, {id: hero, type: player, model: ogre},"
                        + "{id: archer, type: zombie, item: bow, model: ogre}, {id: odd, type: gryphon, model: ogre}");
        expectWarnings("no entity type `gryphon`");
        server.world.chunkAt(100).unload();
        server.misbehaviours.add(Misbehaviour.CANCELS_SPAWNS);
        Map.of(
                        "gard", "no binding has the id `gard`; config.yml has guard, any, hero, archer, odd",
                        "any", "the binding `any` has no `type`, so it cannot be spawned",
                        "hero", "the binding `hero` is for players, so it cannot be spawned",
                        "archer", "the binding `archer` asks for a held item, so it cannot be spawned",
                        "odd", "this server has no entity type `gryphon`",
                        "guard here", "`here` is not a place; write `x y z` or `x,y,z,world`",
                        "guard 0,64,0,mars", "no world is named `mars`",
                        "guard 100 64 0", "the chunk of 100 64 0 is not loaded",
                        "guard", "the server or another plugin did not let it spawn")
                .forEach((words, cause) -> {
                    List<String> replies = command(server.console, "spawn " + words);
                    server.tick(2);
                    expect(replies, "Refused: " + cause);
                });
    }
}
