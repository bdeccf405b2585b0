package dev.cueline.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.cueline.Bone;
import dev.cueline.BoneLocation;
import dev.cueline.Definition;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.Shape;
import dev.cueline.host.world.ParticleData;
import dev.cueline.host.world.Position;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import net.kyori.adventure.sound.Sound;
import net.minestom.server.MinecraftServer;
import net.minestom.server.color.AlphaColor;
import net.minestom.server.color.Color;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.Damage;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityVelocityEvent;
import net.minestom.server.instance.EntityTracker;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.packet.server.ServerPacket;
import net.minestom.server.network.packet.server.play.ParticlePacket;
import net.minestom.server.network.packet.server.play.SoundEffectPacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import net.minestom.server.particle.Particle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Action lines on Minestom itself, with no socket. The boss stands at x=8, z=8 and faces +z. */
final class MinestomActionsTest {
    private final InstanceContainer world =
            MinecraftServer.updateProcess().instance().createInstanceContainer();
    private final MinestomHost cueline = MinestomHost.start();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final List<ServerPacket> packets = new CopyOnWriteArrayList<>();
    private final LivingEntity boss = new LivingEntity(EntityType.ZOMBIE);

    @BeforeEach
    void start() {
        MinecraftServer.getExceptionManager().setExceptionHandler(failures::add);
        MinecraftServer.process().dispatcher().start();
        world.setGenerator(unit -> unit.modifier().fillHeight(0, 1, Block.STONE));
        place(boss, 8, 8);
    }

    @AfterEach
    void stop() {
        cueline.close();
        MinecraftServer.process().dispatcher().shutdown();
        assertEquals(List.of(), failures);
    }

    private LivingEntity place(LivingEntity entity, double x, double z) {
        entity.heal();
        entity.setInstance(world, new Pos(x, 1, z)).join();
        return entity;
    }

    /** Makes a viewer of the boss's chunk, whose packets are kept. */
    private void watch() {
        PlayerConnection connection = new PlayerConnection() {
            @Override
            public void sendPacket(SendablePacket packet) {
                packets.add(SendablePacket.extractServerPacket(ConnectionState.PLAY, packet));
            }

            @Override
            public SocketAddress getRemoteAddress() {
                return InetSocketAddress.createUnresolved("viewer", 0);
            }
        };
        Player viewer = new Player(connection, new GameProfile(UUID.randomUUID(), "ann"));
        world.getEntityTracker().register(viewer, boss.getPosition(), EntityTracker.Target.ENTITIES, null);
    }

    private <T> List<T> sent(Class<T> kind) {
        return packets.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    private void fire(String line) {
        cueline.register(Definition.builder("line")
                .durationTicks(1)
                .keyframe(0, "line", line)
                .build());
        cueline.play(boss, "line");
        tick(3);
    }

    @Test
    void damageHasItsTypeAndItsAttacker() {
        List<Damage> hits = new CopyOnWriteArrayList<>();
        place(new LivingEntity(EntityType.PIG), 9, 8)
                .eventNode()
                .addListener(EntityDamageEvent.class, event -> hits.add(event.getDamage()));
        fire("nearby radius=3 | damage amount=1 | damage amount=1 type=magic ignore_immunity=true");
        assertEquals(
                List.of(DamageType.MOB_ATTACK.key(), DamageType.MAGIC.key()),
                hits.stream().map(hit -> hit.getType().key()).toList());
        assertEquals(List.of(boss, boss), hits.stream().map(Damage::getAttacker).toList());
    }

    @Test
    void knockbackYieldsToResistance() {
        List<Double> blocksPerSecond = new CopyOnWriteArrayList<>();
        LivingEntity pig = place(new LivingEntity(EntityType.PIG), 9, 8);
        pig.getAttribute(Attribute.KNOCKBACK_RESISTANCE).setBaseValue(0.75);
        pig.eventNode()
                .addListener(
                        EntityVelocityEvent.class,
                        event -> blocksPerSecond.add(event.getVelocity().x()));
        fire("nearby radius=3 | knockback strength=2");
        assertEquals(List.of(10.0), blocksPerSecond);
    }

    @Test
    void sightFollowsTheHeadAndPassesThroughArmourStands() {
        place(new LivingEntity(EntityType.ARMOR_STAND), 7, 8);
        LivingEntity watched = place(new LivingEntity(EntityType.ZOMBIE), 5, 8);
        LivingEntity faced = place(new LivingEntity(EntityType.ZOMBIE), 8, 11);
        boss.setView(0, 0, 90);
        fire("looking_at | damage amount=5");
        assertEquals(List.of(15f, 20f), List.of(watched.getHealth(), faced.getHealth()));
    }

    @Test
    void viewersGetTheCategoryOfASoundAndTheDataOfAParticle() {
        watch();
        fire("play_sound sound=a category=hostile | spawn_particle particle=dust color=#ff8800 size=2"
                + " | spawn_particle particle=flash color=#00ff00 | spawn_particle particle=item item=bread"
                + " | spawn_particle particle=block block='oak_log[axis=x]'");
        assertEquals(
                List.of(Sound.Source.HOSTILE),
                sent(SoundEffectPacket.class).stream()
                        .map(SoundEffectPacket::source)
                        .toList());
        assertEquals(
                List.of(
                        Particle.DUST.withProperties(new Color(0xff8800), 2),
                        Particle.FLASH.withColor(new AlphaColor(0xff00ff00)),
                        Particle.ITEM.withItem(ItemStack.of(Material.BREAD)),
                        Particle.BLOCK.withBlock(Block.OAK_LOG.withProperty("axis", "x"))),
                sent(ParticlePacket.class).stream()
                        .map(ParticlePacket::particle)
                        .toList());
    }

    @Test
    void everyParticleOfTheGameCanBeShownWithNoDataWritten() {
        watch();
        Particle.values().forEach(particle -> fire("spawn_particle particle=" + particle.key()));
        assertEquals(
                Particle.values().stream().map(Particle::key).toList(),
                sent(ParticlePacket.class).stream()
                        .map(packet -> packet.particle().key())
                        .toList());
    }

    @Test
    void aMalformedBlockAndAnEmptyItemAreRefused() {
        ParticleData data = new ParticleData(0, 0, 1, "no such block", "air", new Position(world, 0, 0, 0, 0, 0), 1);
        assertThrows(IllegalArgumentException.class, () -> Particles.withData(Particle.BLOCK, data));
        assertThrows(IllegalArgumentException.class, () -> Particles.withData(Particle.ITEM, data));
    }

    /** In tick 4 of {@code strike} the smith's hammer falls, and its tip ends 2 blocks ahead and 1 up. */
    private void makeSmith() {
        assertEquals(
                List.of(),
                cueline.load(Path.of("../../tests/data/bones/smith.bbmodel")).diagnostics());
        cueline.setModel(boss, "smith");
    }

    private static void tick(int ticks) {
        for (int tick = 0; tick < ticks; tick++) {
            MinecraftServer.process().ticker().tick(System.nanoTime());
        }
    }

    @Test
    void theHammerHurtsWhatIsUnderItOnceOnTheImpactTickAndItsFlameIsAtTheTip() {
        makeSmith();
        List<String> heard = new CopyOnWriteArrayList<>();
        for (int z : new int[] {10, 6}) {
            place(new LivingEntity(EntityType.PIG), 8, z)
                    .eventNode()
                    .addListener(EntityDamageEvent.class, _ -> heard.add("hurt at " + z));
        }
        cueline.addListener(new Listener() {
            @Override
            public void onKeyframe(KeyframeEvent event) {
                heard.add("tick " + (int) event.keyframe().tick());
            }
        });
        cueline.register(Definition.builder("blow")
                .clip("smith/strike")
                .keyframe(3, "swing", "hitbox bone=hammer | damage amount=1")
                .repeatEvery(1, 6)
                .build());
        watch();
        cueline.play(boss, "blow");
        tick(14);
        assertEquals(List.of("tick 3", "tick 4", "hurt at 10", "tick 5", "tick 6"), heard);
        ParticlePacket flame = sent(ParticlePacket.class).getFirst();
        assertEquals(0, new Pos(8, 2, 10).distance(flame.x(), flame.y(), flame.z()), 1e-3);
    }

    @Test
    void thePoseFollowsYawAndScaleAndFindsAGiantByItsBox() {
        makeSmith();
        boss.setView(90, 0);
        boss.getAttribute(Attribute.SCALE).setBaseValue(3);
        LivingEntity giant = place(new LivingEntity(EntityType.GIANT), 1, 8);
        cueline.play(boss, "strike");
        tick(8);
        EntityPose pose = cueline.poseOf(boss);
        BoneLocation tip = new BoneLocation();
        pose.locate(Bone.named("tip"), tip);
        assertEquals(0, new Pos(2, 4, 8).distance(tip.x(), tip.y(), tip.z()), 1e-3);
        assertEquals(List.<Entity>of(giant), pose.hits(Shape.sphere(Bone.named("tip"), 0.1)));
        float[] matrices = new float[36];
        assertEquals(pose.skeleton().nodes().size(), pose.matrices(matrices));
        assertEquals(-32, matrices[35], 1e-3);
    }

    @Test
    void aBoneMovesTheEntity() {
        makeSmith();
        cueline.register(Definition.builder("dash")
                .clip("smith/lunge")
                .rootMotion("root")
                .build());
        cueline.play(boss, "dash");
        tick(12);
        assertEquals(10, boss.getPosition().z(), 0.5);
    }
}
