package dev.cueline.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.Definition;
import dev.cueline.host.world.Sense;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Aiming on Minestom itself, with no socket. The boss stands at x=8, z=8 and faces +z. */
final class MinestomAimTest {
    private final InstanceContainer world =
            MinecraftServer.updateProcess().instance().createInstanceContainer();
    private final MinestomHost cueline = MinestomHost.start();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final EntityCreature boss = new EntityCreature(EntityType.IRON_GOLEM);
    private final LivingEntity prey = new LivingEntity(EntityType.VILLAGER);

    @BeforeEach
    void start() {
        MinecraftServer.getExceptionManager().setExceptionHandler(failures::add);
        MinecraftServer.process().dispatcher().start();
        world.setGenerator(unit -> unit.modifier().fillHeight(0, 1, Block.STONE));
        for (int x = 0; x < 4; x++) {
            world.loadChunk(x, 0).join();
        }
        boss.setInstance(world, new Pos(8, 1, 8)).join();
        prey.setInstance(world, new Pos(12, 1, 8)).join();
        boss.heal();
        prey.heal();
        boss.setTarget(prey);
        cueline.allowActions(Set.of("face", "launch_projectile", "summon minecraft:zombie", "teleport"));
    }

    @AfterEach
    void stop() {
        cueline.close();
        MinecraftServer.process().dispatcher().shutdown();
        assertEquals(List.of(), failures);
    }

    private static void tick(int ticks) {
        for (int done = 0; done < ticks; done++) {
            MinecraftServer.process().ticker().tick(System.nanoTime());
        }
    }

    private void fire(String line) {
        cueline.register(Definition.builder("line")
                .durationTicks(1)
                .keyframe(0, "line", line)
                .build());
        cueline.play(boss, "line");
        tick(3);
    }

    private List<Entity> all(EntityType type) {
        return world.getEntities().stream()
                .filter(it -> it.getEntityType().equals(type))
                .toList();
    }

    @Test
    void projectilesReachTheTargetAndDealTheirDamageOnce() {
        for (String shot : List.of("arrow", "snowball speed=0.3", "snowball gravity=false", "small_fireball")) {
            for (double x : List.of(10.0, 15.9, 48.0)) {
                prey.teleport(new Pos(x, 1, 8)).join();
                prey.heal();
                fire("target | launch_projectile damage=7 type=" + shot);
                tick(70);
                assertEquals(13, prey.getHealth(), shot + " at " + x);
                assertEquals(
                        boss, Objects.requireNonNull(prey.getLastDamageSource()).getAttacker());
            }
        }
        assertEquals(2, world.getEntities().size());
    }

    @Test
    void aProjectileEndsWithItsShooter() {
        prey.teleport(new Pos(40, 1, 8)).join();
        fire("target | launch_projectile damage=7 type=arrow");
        assertEquals(1, all(EntityType.ARROW).size());
        boss.kill();
        tick(40);
        assertEquals(20, prey.getHealth());
        assertEquals(List.of(), all(EntityType.ARROW));
    }

    @Test
    void summonsAreTaggedAndCapped() {
        String call = "summon type=zombie count=5 max_alive=2 tags=minion spread=2";
        fire(call + " | " + call);
        assertEquals(2, all(EntityType.ZOMBIE).size());
        EntityCreature first = (EntityCreature) all(EntityType.ZOMBIE).get(0);
        assertEquals(List.of("minion"), first.getTag(EntityObject.TAGS));
        first.kill();
        fire(call + " | summon type=pig");
        assertEquals(List.of(), all(EntityType.PIG));
        assertEquals(
                2,
                all(EntityType.ZOMBIE).stream()
                        .filter(it -> !((LivingEntity) it).isDead())
                        .count());
    }

    @Test
    void theBossFacesItsAttackerAndGoesToItsTarget() {
        boss.damage(Damage.fromEntity(prey, 1));
        fire("target | where q.target_distance > 100 | damage amount=1");
        assertEquals(19, prey.getHealth());
        assertEquals(90, new EntityObject(boss).number(Sense.TARGET_ANGLE), 1e-3);
        assertEquals(4, new EntityObject(boss).number(Sense.TARGET_DISTANCE), 1e-3);
        fire("attacker | face");
        assertEquals(List.of(-90f, -90f), List.of(boss.getPosition().yaw(), boss.getHeadRotation()));
        fire("target | teleport");
        assertEquals(12, boss.getPosition().x());
    }
}
