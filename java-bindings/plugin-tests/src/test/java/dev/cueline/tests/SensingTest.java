package dev.cueline.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.api.CuelineApi;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedEntity.Flag;
import dev.cueline.simulation.SimulatedLivingEntity;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.simulation.SimulatedPlayer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Pose;
import org.bukkit.event.player.PlayerAnimationType;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.CrossbowMeta;
import org.bukkit.util.Vector;

/** What the server tells controllers, and what controllers do to the server. */
class SensingTest extends ServerTest {
    /** The condition is false before the change, and true in the step after it. */
    private <T extends SimulatedEntity> void check(T entity, String condition, Consumer<T> change) throws IOException {
        Path file = Files.writeString(
                folder.resolve("probe.yml"),
                "main: {states: {met: {animation: walk, when: \"" + condition + "\"}, idle: {animation: idle}}}");
        valueOf(CuelineApi.loadFiles(client, file));
        valueOf(on(entity).attach("probe", "example_golem"));
        server.tick(1);
        assertEquals("idle", on(entity).states().get("main"), condition);
        change.accept(entity);
        server.tick(1);
        assertEquals("met", on(entity).states().get("main"), condition);
        entity.discard();
    }

    private void player(String condition, Consumer<SimulatedPlayer> change) throws IOException {
        check(server.world.join("ann", 0), "q.is_player && " + condition, change);
    }

    private void mob(String condition, Consumer<SimulatedMob> change) throws IOException {
        check(server.world.spawn("pig", EntityType.PIG, 0), condition, change);
    }

    @OnEveryServer
    void everyFactIsSensed(Mode mode) throws Exception {
        start(mode);
        for (var flag : Map.of(
                        "!q.is_on_ground",
                        Flag.AIRBORNE,
                        "q.is_on_ladder",
                        Flag.CLIMBING,
                        "q.is_flying",
                        Flag.FLYING,
                        "q.is_gliding",
                        Flag.GLIDING,
                        "q.is_in_water",
                        Flag.IN_WATER,
                        "q.is_sleeping",
                        Flag.SLEEPING,
                        "q.is_sneaking",
                        Flag.SNEAKING,
                        "q.is_sprinting",
                        Flag.SPRINTING,
                        "q.is_swimming",
                        Flag.SWIMMING,
                        "q.has_rider",
                        Flag.RIDDEN)
                .entrySet()) {
            player(flag.getKey(), it -> it.flags.add(flag.getValue()));
        }
        player("q.is_crawling", it -> it.pose = Pose.SWIMMING);
        player(
                "q.is_riding && q.vehicle == 'boat'",
                it -> it.vehicle = server.world.spawn("boat", EntityType.OAK_BOAT, 0));
        player("q.main_hand == 'sword'", it -> it.mainHand = new ItemStack(Material.IRON_SWORD));
        player("q.main_hand == 'charged_crossbow'", it -> {
            it.mainHand = new ItemStack(Material.CROSSBOW);
            it.mainHand.setItemMeta((CrossbowMeta) () -> true);
        });
        player("q.is_using_item && q.using_hand == 'off' && q.off_hand == 'food'", it -> {
            it.offHand = new ItemStack(Material.BREAD);
            it.usedHand = EquipmentSlot.OFF_HAND;
        });
        player("q.swing_main_hand", it -> it.swing(PlayerAnimationType.ARM_SWING));
        player("q.swing_off_hand", it -> it.swing(PlayerAnimationType.OFF_ARM_SWING));
        player("q.is_jumping && q.vertical_speed == 10", it -> {
            it.flags.add(Flag.AIRBORNE);
            it.y = 64.5;
        });
        mob(
                "q.is_moving && q.ground_speed == 5 && q.modified_move_speed > 0.3 && q.modified_distance_moved > 0.3",
                it -> it.z = 0.25);
        mob("q.hurt && q.health == 15 && q.max_health == 20", it -> it.hit(5, null));
        mob("!q.is_alive", SimulatedMob::kill);
        mob("q.is_baby", it -> it.flags.add(Flag.BABY));
        mob("q.is_leashed", it -> it.flags.add(Flag.LEASHED));
        mob("q.has_target", it -> it.target = boss);
        mob("q.is_on_fire", it -> it.fireTicks = 9);
        mob("q.is_in_water_or_rain", it -> server.world.isRaining = true);
        mob("q.is_in_lava", it -> {
            it.flags.add(Flag.IN_LAVA);
            server.world.blocks.put(0, Material.LAVA);
        });
    }

    @OnEveryServer
    void onlyWhatTheControllerReadsIsSensed(Mode mode) throws Exception {
        start(mode);
        valueOf(on(boss).attach("item", "example_golem"));
        server.tick(2);
        long accesses = boss.accesses.get();
        server.tick(10);
        assertEquals(
                mode == Mode.SPIGOT ? 10 : 40,
                boss.accesses.get() - accesses,
                "its location, or its world, x, y and z");
    }

    @OnEveryServer
    void aPlayersBunchedPacketsAreNoHaltAndATeleportIsNoWalk(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = server.world.join("ann", 0);
        valueOf(on(ann).attach("mob", "example_golem"));
        for (double x : new double[] {0, 0.2, 0.2, 0.2, 0.8, 0.8, 0.8, 0.8, 100, 100}) {
            ann.x = x;
            server.tick(1);
        }
        expect(journal.of("state"), "0 ann state idle", "1 ann state walk", "7 ann state idle");
    }

    private <T extends SimulatedLivingEntity> T slowed(T entity) throws IOException {
        valueOf(CuelineApi.loadFiles(client, Files.writeString(folder.resolve("heavy.yml"), """
                main:
                  states:
                    idle: {animation: idle, moveLimit: 0.5}
                    root: {animation: walk, clientLock: {input: [DIRECTION], action: [MOVE, JUMP]}}
                """)));
        valueOf(on(entity).attach("heavy", "example_golem"));
        server.tick(1);
        expectFactors(entity, 0.5, 1);
        return entity;
    }

    private static void expectFactors(SimulatedLivingEntity entity, double speed, double jump) {
        assertEquals(
                List.of(speed, jump),
                List.of(
                        entity.attribute(Attribute.MOVEMENT_SPEED).getValue(),
                        entity.attribute(Attribute.JUMP_STRENGTH).getValue()));
    }

    @OnEveryServer
    void limitsAreEnforcedAndLifted(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer ann = slowed(server.world.join("ann", 0));
        on(ann).setState("main", "root");
        server.tick(1);
        expectFactors(ann, 0, 0);
        on(ann).detach();
        server.tick(1);
        expectFactors(ann, 1, 1);
        expect(
                journal.of("limits"),
                "0 ann limits 0.5 []",
                "1 ann limits 1.0 [DIRECTION, JUMP, MOVE]",
                "2 ann limits 1.0 []");
    }

    @OnEveryServer
    void noModifierOutlivesAQuitACrashAnUnloadOrAShutdown(Mode mode) throws Exception {
        start(mode);
        SimulatedPlayer quitter = slowed(server.world.join("ann", 0));
        quitter.quit();
        assertEquals(0, quitter.attribute(Attribute.MOVEMENT_SPEED).savedModifiers());

        SimulatedPlayer crashed = slowed(server.world.join("bob", 0));
        crashed.save();
        crashed.discard();
        assertEquals(
                mode == Mode.SPIGOT ? 1 : 0,
                crashed.attribute(Attribute.MOVEMENT_SPEED).savedModifiers());
        expectFactors(server.world.rejoin(crashed), 1, 1);

        slowed(boss).remove();
        expectFactors(server.world.reload(boss), 1, 1);

        SimulatedPlayer last = slowed(server.world.join("cy", 0));
        server.shutDown();
        expectFactors(last, 1, 1);
    }

    @OnEveryServer
    void rootMotionMovesAndTurnsAMobInItsOwnFrame(Mode mode) throws Exception {
        write("animations/charge.yml", """
                charge:
                  layers: [{name: base, default: run}]
                  states: [{name: run, clip: run, loop: loop, rootMotion: true}]
                  clips: {run: {length: 1, rootMotion: {mode: velocity, velocity: [0, 0, 10], yawSpeed: 20}}}
                """);
        start(mode);
        boss.yaw = 90;
        boss.velocity = new Vector(0, -0.08, 0);
        valueOf(on(boss).attach("charge", null));
        on(boss).setVariable("applyRootMotion", true);
        server.tick(2);
        assertEquals(-0.5, boss.velocity.getX(), 1e-3);
        assertEquals(-0.08, boss.velocity.getY());
        assertEquals(91, boss.yaw, 1e-3);
    }
}
