package dev.cueline.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.cueline.api.CuelineApi;
import dev.cueline.mockbukkit.support.PluginTest;
import dev.cueline.mockbukkit.support.TestMob;
import dev.cueline.mockbukkit.support.TestPlayer;
import dev.cueline.mockbukkit.support.TestWolf;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import org.bukkit.GameMode;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.entity.Boat;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Pose;
import org.bukkit.entity.boat.OakBoat;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerAnimationType;
import org.bukkit.event.vehicle.VehicleCreateEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.CrossbowMeta;
import org.bukkit.util.Vector;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.mockbukkit.mockbukkit.entity.EntityMock;

/** Bindings, what the server tells controllers, and what controllers do to the server. */
class ControllerTest extends PluginTest {
    private @Nullable String stateOf(Entity entity) {
        return on(entity).states().get("main");
    }

    private void attach(Entity entity, String controller) throws IOException {
        write("probe.yml", controller);
        valueOf(CuelineApi.loadFiles(client, file("probe.yml")));
        valueOf(on(entity).attach("probe", "example_golem"));
    }

    private void watch(Entity entity, String condition) throws IOException {
        attach(
                entity,
                "main: {states: {met: {animation: walk, when: \"" + condition + "\"}, idle: {animation: idle}}}");
        tick(1);
        assertEquals("idle", stateOf(entity), condition);
    }

    /** The condition is false before the change, and true in the tick after it. */
    private <T extends Entity> void expectSensed(T entity, String condition, Consumer<T> change) throws IOException {
        watch(entity, condition);
        change.accept(entity);
        tick(1);
        assertEquals("met", stateOf(entity), condition);
        on(entity).detach();
    }

    private void expectOfMob(String condition, Consumer<TestMob> change) throws IOException {
        expectSensed(spawn(at(0, 0)), condition, change);
    }

    private void expectOfPlayer(String condition, Consumer<TestPlayer> change) throws IOException {
        expectSensed(join("Player" + server.getCurrentTick(), at(0, 0)), "q.is_player && " + condition, change);
    }

    @Test
    void theDefaultBindingDrivesATaggedMobThroughItsLife() throws Exception {
        boss.addScoreboardTag("cueline_example");
        boss.setOnGround(true);
        bindTheExampleToZombies();
        TestMob untagged = spawn(at(5, 0));
        tick(3);
        boss.setLocation(at(0, 0.25));
        tick(2);
        boss.damage(1);
        tick(15);
        boss.setHealth(0);
        tick(1);
        expect(
                journal.of("state"),
                "2 state idle",
                "4 state walk",
                "5 state idle",
                "6 state damage",
                "16 state idle",
                "21 state die");
        assertNull(stateOf(untagged));
    }

    @Test
    void bindingsMatchByTypeAndNameOnAReloadAJoinAndALoad() throws Exception {
        boss.customName(Component.text("Old Tom", NamedTextColor.RED));
        TestMob nameless = spawn(at(5, 0));
        install("config.yml", """
                bindings:
                  - {type: zombie, name: Old Tom, controller: mob, model: example_golem}
                  - {type: player, controller: mob, model: example_golem}
                """);
        TestPlayer ann = join("Ann", at(9, 0));
        tick(2);
        assertNotNull(stateOf(boss));
        assertNotNull(stateOf(ann));
        nameless.customName(Component.text("Old Tom"));
        tick(2);
        assertNull(stateOf(nameless));
        new EntitiesLoadEvent(nameless.getChunk(), List.of(nameless)).callEvent();
        tick(2);
        assertNotNull(stateOf(nameless));
    }

    @Test
    void aBoatIsBoundThoughItFiresNoSpawnEvent() throws Exception {
        install("config.yml", "bindings: [{type: oak_boat, controller: item, model: example_golem}]");
        Boat boat = world.createEntity(at(3, 0), OakBoat.class);
        server.registerEntity((EntityMock) boat);
        new VehicleCreateEvent(boat).callEvent();
        tick(2);
        assertNotNull(stateOf(boat));
    }

    @Test
    void aMobsBodyIsSensed() throws IOException {
        expectOfMob("q.hurt && q.health == 15 && q.max_health == 20", mob -> mob.damage(5));
        expectOfMob("!q.is_alive", mob -> mob.setHealth(0));
        expectOfMob("q.is_baby", TestMob::setBaby);
        expectOfMob("q.is_on_fire", mob -> mob.setFireTicks(9));
        expectOfMob("q.is_crawling", mob -> mob.setPose(Pose.SWIMMING));
        expectOfMob("q.is_moving && q.ground_speed == 5", mob -> mob.setLocation(at(0, 0.25)));
        expectOfMob(
                "q.main_hand == 'sword'",
                mob -> mob.getEquipment().setItemInMainHand(ItemStack.of(Material.IRON_SWORD)));
    }

    @Test
    void aMobsSurroundingsAreSensed() throws IOException {
        expectOfMob("q.is_on_ground", mob -> mob.setOnGround(true));
        expectOfMob("q.is_in_water", mob -> mob.setInWater(true));
        expectOfMob("q.is_in_lava", TestMob::enterLava);
        expectOfMob("q.is_in_water_or_rain", mob -> world.setStorm(true));
        expectOfMob("q.is_leashed", mob -> mob.setLeashHolder(boss));
        expectOfMob("q.has_target", mob -> mob.setTarget(boss));
        expectOfMob("q.swing_main_hand", mob -> boss.damage(1, mob));
        expectOfMob("q.has_rider", mob -> mob.addPassenger(boss));
        expectOfMob(
                "q.is_riding && q.vehicle == 'boat'",
                mob -> world.spawn(at(0, 0), OakBoat.class).addPassenger(mob));
    }

    @Test
    void aPetIsSensed() throws IOException {
        expectSensed(spawn(at(0, 0), new TestWolf(server)), "q.is_tamed && q.is_sitting", wolf -> {
            wolf.setTamed(true);
            wolf.setSitting(true);
        });
    }

    @Test
    void aPlayersMovesAreSensed() throws IOException {
        expectOfPlayer("q.is_sneaking", player -> player.setSneaking(true));
        expectOfPlayer("q.is_sprinting", player -> player.setSprinting(true));
        expectOfPlayer("q.is_swimming", player -> player.setSwimming(true));
        expectOfPlayer("q.is_gliding", player -> player.setGliding(true));
        expectOfPlayer("q.is_flying", player -> {
            player.setAllowFlight(true);
            player.setFlying(true);
        });
    }

    @Test
    void aPlayersHandsAreSensed() throws IOException {
        expectOfPlayer(
                "q.swing_main_hand",
                player -> new PlayerAnimationEvent(player, PlayerAnimationType.ARM_SWING).callEvent());
        expectOfPlayer(
                "q.swing_off_hand",
                player -> new PlayerAnimationEvent(player, PlayerAnimationType.OFF_ARM_SWING).callEvent());
        expectOfPlayer("q.is_using_item && q.using_hand == 'off' && q.off_hand == 'food'", player -> {
            player.getInventory().setItemInOffHand(ItemStack.of(Material.BREAD));
            player.startUsingItem(EquipmentSlot.OFF_HAND);
        });
        expectOfPlayer("q.main_hand == 'charged_crossbow'", player -> {
            ItemStack crossbow = ItemStack.of(Material.CROSSBOW);
            crossbow.editMeta(CrossbowMeta.class, meta -> meta.addChargedProjectile(ItemStack.of(Material.ARROW)));
            player.getInventory().setItemInMainHand(crossbow);
        });
    }

    @Test
    void aPluginsFactsAndVariablesReachTheController() throws IOException {
        expectOfMob("q.is_enraged", mob -> on(mob).setFact("is_enraged", true));
        expectOfMob("v.phase == 2", mob -> on(mob).setVariable("phase", 2));
    }

    @Test
    void playerDistanceCountsNeitherTheDeadNorSpectators() throws IOException {
        join("Dead", at(1, 0)).setHealth(0);
        join("Ghost", at(2, 0)).setGameMode(GameMode.SPECTATOR);
        watch(boss, "q.player_distance < 5");
        join("Ann", at(4, 0));
        tick(5);
        assertEquals("met", stateOf(boss));
    }

    @Test
    void aMoveLimitScalesTheSpeedUntilThePluginIsDisabled() throws IOException {
        AttributeInstance speed = Objects.requireNonNull(boss.getAttribute(Attribute.MOVEMENT_SPEED));
        attach(boss, "main: {states: {idle: {animation: idle, moveLimit: 0.5}}}");
        tick(1);
        assertEquals(speed.getBaseValue() / 2, speed.getValue());
        assertNotNull(speed.getModifier(new NamespacedKey("cueline", "limit")));
        server.getPluginManager().disablePlugin(cueline);
        assertEquals(speed.getBaseValue(), speed.getValue());
    }

    @Test
    void rootMotionFollowsTheBodyAndNotTheHead() throws Exception {
        install("animations/charge.yml", """
                charge:
                  layers: [{name: base, default: run}]
                  states: [{name: run, clip: run, loop: loop, rootMotion: true}]
                  clips: {run: {length: 1, rootMotion: {mode: velocity, velocity: [0, 0, 10]}}}
                """);
        boss.setRotation(30, 0);
        boss.setBodyYaw(90);
        valueOf(on(boss).attach("charge", null));
        on(boss).setVariable("applyRootMotion", true);
        tick(2);
        assertEquals(new Vector(-0.5, 0, 0), boss.getVelocity());
    }
}
