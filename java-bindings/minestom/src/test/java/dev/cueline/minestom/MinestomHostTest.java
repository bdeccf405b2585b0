package dev.cueline.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.Definition;
import dev.cueline.Event;
import dev.cueline.Fact;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.LoopMode;
import dev.cueline.PlayEvent;
import dev.cueline.PlayOptions;
import dev.cueline.Report;
import dev.cueline.StateOptions;
import dev.cueline.StopEvent;
import dev.cueline.Value;
import dev.cueline.host.world.Sense;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.command.CommandSender;
import net.minestom.server.command.builder.SimpleCommand;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityDeathEvent;
import net.minestom.server.event.entity.EntityTickEvent;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.Material;
import net.minestom.server.potion.PotionEffect;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Minestom itself with two tick threads, ticked by the test and with no socket. */
final class MinestomHostTest {
    private static final Pos WEST = new Pos(15, 1, 8);
    /** Two blocks away, in the next chunk and so on the other thread. */
    private static final Pos EAST = new Pos(17, 1, 8);

    private static final String FILE = """
            animations:
              slam:
                duration: 5
                keyframes:
                  - {tick: 2, label: hit, action: "nearby radius=3 | damage amount=6 | ignite duration=40"}
                  - {tick: 3, action: "nearby radius=3 | heal amount=1 | give_potion_effect type=speed level=1 duration=9"}
            models:
              ogre:
                idle: {duration: 9, loop: loop}
                walk: {duration: 9, loop: loop}
                swim: {duration: 9, loop: loop}
                damage: {duration: 2}
                die: {duration: 30, keyframes: [{tick: 30, label: thud, action: "nearby radius=3 | damage amount=2"}]}
            """;

    private final InstanceContainer world =
            MinecraftServer.updateProcess().instance().createInstanceContainer();
    private final MinestomHost cueline = MinestomHost.start();
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    private int tick;

    @TempDir
    Path folder = Path.of("");

    @BeforeEach
    void start() throws IOException {
        MinecraftServer.getExceptionManager().setExceptionHandler(failures::add);
        MinecraftServer.process().dispatcher().start();
        world.setGenerator(unit -> unit.modifier().fillHeight(0, 1, Block.STONE));
        world.loadChunk(WEST).join();
        world.loadChunk(EAST).join();
        load("ogre.yml", FILE);
        cueline.addListener(new Listener() {
            @Override
            public void onPlay(PlayEvent event) {
                note(event, "play " + event.animation().id());
            }

            @Override
            public void onKeyframe(KeyframeEvent event) {
                note(event, "keyframe " + event.keyframe().label());
            }

            @Override
            public void onStop(StopEvent event) {
                note(event, "stop " + event.animation().id() + " " + event.reason());
            }
        });
    }

    @AfterEach
    void stop() {
        cueline.close();
        MinecraftServer.process().dispatcher().shutdown();
        assertEquals(List.of(), failures);
    }

    private void note(Event event, String what) {
        Entity entity = MinestomHost.entityOf(event.actor());
        boolean isAtHome = entity.isRemoved() || entity.acquirable().isLocal();
        threads.add(Thread.currentThread());
        heard.add(tick + " " + what + (isAtHome ? "" : " on the wrong thread"));
    }

    private void load(String name, String text) throws IOException {
        Report report = cueline.load(Files.writeString(folder.resolve(name), text));
        assertFalse(report.hasErrors(), report.toString());
    }

    private EntityCreature spawn(Pos position) {
        EntityCreature mob = new EntityCreature(EntityType.ZOMBIE);
        mob.heal();
        mob.setInstance(world, position).join();
        return mob;
    }

    private void run(int ticks) {
        for (int left = ticks; left > 0; left--, tick++) {
            MinecraftServer.process().ticker().tick(System.nanoTime());
        }
    }

    private void expect(String... lines) {
        assertEquals(List.of(lines), heard);
        heard.clear();
    }

    @Test
    void anEntityThatKeepsChangingThreadsIsSteppedOnceATick() {
        cueline.register(Definition.builder("drum")
                .durationTicks(1)
                .loopMode(LoopMode.LOOP)
                .keyframe(0.5, "beat")
                .build());
        spawn(WEST);
        spawn(EAST);
        EntityCreature drummer = spawn(WEST);
        cueline.play(drummer, "drum");
        run(1);
        expect("0 play drum");
        for (int hop = 0; hop < 200; hop++) {
            Pos next = hop % 3 == 0 ? EAST : WEST;
            drummer.scheduleNextTick(it -> it.refreshPosition(next));
            run(1);
        }
        expect(IntStream.rangeClosed(1, 200)
                .mapToObj(it -> it + " keyframe beat")
                .toArray(String[]::new));
        assertEquals(2, threads.size());
        assertEquals(1, cueline.stopAll(drummer));
    }

    @Test
    void aLoopLosesNoTickWhenTheChunksThatWereTickedFirstUnload() {
        cueline.register(Definition.builder("drum")
                .durationTicks(1)
                .loopMode(LoopMode.LOOP)
                .keyframe(0.5, "beat")
                .build());
        spawn(WEST);
        spawn(EAST);
        run(3);
        assertFalse(MinecraftServer.getGlobalEventHandler().hasListener(EntityTickEvent.class));
        Pos far = new Pos(200, 1, 8);
        world.loadChunk(far).join();
        cueline.play(spawn(far), "drum");
        run(1);
        expect("3 play drum");
        world.unloadChunk(Objects.requireNonNull(world.getChunkAt(WEST)));
        world.scheduleNextTick(_ -> world.unloadChunk(Objects.requireNonNull(world.getChunkAt(EAST))));
        run(6);
        expect(IntStream.rangeClosed(4, 9).mapToObj(it -> it + " keyframe beat").toArray(String[]::new));
    }

    @Test
    void everyMobOfACrowdIsSensedInEachTick() {
        List<EntityCreature> crowd =
                Stream.generate(() -> spawn(WEST)).limit(75).toList();
        crowd.forEach(mob -> mob.setNoGravity(true));
        crowd.forEach(mob -> cueline.attach(mob, "mob", "ogre"));
        run(3);
        heard.clear();
        crowd.forEach(mob -> mob.refreshPosition(mob.getPosition().add(0, 0, 0.5)));
        run(2);
        assertEquals(
                75, heard.stream().filter(line -> line.endsWith(" play walk")).count());
    }

    @Test
    void anActionReachesAnotherThreadsEntityInItsTickAndOwnsIt() {
        EntityCreature boss = spawn(WEST);
        EntityCreature victim = spawn(EAST);
        victim.eventNode()
                .addListener(
                        EntityDamageEvent.class,
                        event -> heard.add(
                                tick + " hurt, owned " + victim.acquirable().isOwned() + ", local "
                                        + victim.acquirable().isLocal()));
        cueline.play(boss, "slam");
        run(3);
        expect("0 play slam", "2 keyframe hit", "2 hurt, owned true, local false");
        assertEquals(14, victim.getHealth());
        assertTrue(victim.isOnFire());
        run(1);
        assertEquals(15, victim.getHealth());
        assertTrue(victim.hasEffect(PotionEffect.SPEED));
    }

    @Test
    void twoThreadsThatHitEachOthersEntitiesDoNotDeadlock() {
        cueline.register(Definition.builder("spar")
                .durationTicks(1)
                .loopMode(LoopMode.LOOP)
                .keyframe(0.5, "", "nearby radius=3 | damage amount=0.0625")
                .build());
        List<EntityCreature> pair = List.of(spawn(WEST), spawn(EAST));
        pair.forEach(mob -> cueline.play(mob, "spar"));
        run(161);
        assertEquals(
                List.of(10f, 10f), pair.stream().map(EntityCreature::getHealth).toList());
    }

    @Test
    void sensedFactsDriveAPreset() {
        EntityCreature ogre = spawn(WEST);
        cueline.attach(ogre, "mob", "ogre");
        run(2);
        ogre.damage(DamageType.GENERIC, 1);
        run(4);
        ogre.refreshPosition(WEST.sub(1, 0, 0));
        run(3);
        world.setBlock(ogre.getPosition(), Block.WATER);
        run(1);
        cueline.setFact(ogre, Fact.named("is_in_water"), Value.of(0));
        run(1);
        assertEquals(
                List.of(
                        "0 play idle",
                        "2 play damage",
                        "4 play idle",
                        "6 play walk",
                        "7 play idle",
                        "9 play swim",
                        "10 play idle"),
                heard.stream().filter(line -> line.contains("play")).toList());
        assertTrue(cueline.detach(ogre));
    }

    /** The first entity of each thread sets off its step, so these make the others as most are: polled after it. */
    private void spawnTheFirstOfEachThread() {
        spawn(WEST);
        spawn(EAST);
    }

    @Test
    void aStrideOfOneTickReachesTheNextStepOnEitherThread() {
        spawnTheFirstOfEachThread();
        for (Pos home : List.of(WEST, EAST)) {
            EntityCreature ogre = spawn(home);
            cueline.attach(ogre, "mob", "ogre");
            run(3);
            heard.clear();
            int start = tick;
            ogre.scheduleNextTick(it -> it.refreshPosition(home.add(0, 0, 1)));
            run(4);
            expect(
                    start + 1 + " stop idle STATE_LEFT",
                    start + 1 + " play walk",
                    start + 2 + " stop walk STATE_LEFT",
                    start + 2 + " play idle");
        }
    }

    @Test
    void aFarMobIsSensedLessOftenAndStillFlinchesAndDiesOnTheTick() {
        spawnTheFirstOfEachThread();
        EntityCreature ogre = spawn(WEST);
        cueline.attach(ogre, "mob", "ogre");
        cueline.setLevelOfDetail(ogre, 32, 10);
        run(2);
        world.setBlock(ogre.getPosition(), Block.WATER);
        run(11);
        world.setBlock(ogre.getPosition(), Block.AIR);
        ogre.damage(DamageType.GENERIC, 1);
        run(1);
        ogre.kill();
        run(1);
        assertEquals(
                List.of("0 play idle", "11 play swim", "13 play damage", "14 play die"),
                heard.stream().filter(line -> line.contains("play")).toList());
        assertThrows(IllegalArgumentException.class, () -> cueline.setLevelOfDetail(ogre, 32, 0));
    }

    @Test
    void theOtherSensesReadTheEntity() {
        EntityCreature ogre = spawn(WEST);
        EntityObject object = new EntityObject(ogre);
        assertEquals(0, object.number(Sense.IS_ON_LADDER));
        world.setBlock(WEST, Block.LADDER.withProperty("facing", "south"));
        ogre.setItemInMainHand(ItemStack.of(Material.IRON_SWORD));
        ogre.setItemInOffHand(ItemStack.of(Material.BREAD));
        ogre.refreshActiveHand(true, true, false);
        assertEquals(1, object.number(Sense.IS_ON_LADDER));
        assertEquals(
                List.of("sword", "food", "off", ""),
                Stream.of("MAIN_HAND", "OFF_HAND", "USING_HAND", "VEHICLE")
                        .map(name -> object.text(Sense.valueOf(name)))
                        .toList());
    }

    @Test
    void aDeathPreemptsWhatPlaysOnlyOnceThatIsAskedFor() {
        EntityCreature first = spawn(WEST);
        EntityCreature second = spawn(EAST);
        cueline.play(first, "ogre/walk");
        cueline.play(second, "ogre/swim", PlayOptions.DEFAULT.withChannel("aura"));
        run(2);
        heard.clear();
        first.kill();
        run(1);
        expect();
        cueline.setStopOnDeath(true);
        MinecraftServer.getGlobalEventHandler()
                .addListener(EntityDeathEvent.class, event -> cueline.play(event.getEntity(), "ogre/damage"));
        second.kill();
        run(3);
        expect("3 play ogre/damage", "3 stop ogre/swim PREEMPTED", "5 stop ogre/damage FINISHED");
    }

    @Test
    void aDeathPlaysOnAfterTheMobIsRemoved() {
        EntityCreature ogre = spawn(WEST);
        EntityCreature bystander = spawn(EAST);
        cueline.attach(ogre, "mob", "ogre");
        run(1);
        ogre.setRemovalAnimationDelay(0);
        ogre.kill();
        run(31);
        expect("0 play idle", "1 stop idle STATE_LEFT", "1 play die", "31 keyframe thud");
        assertEquals(18, bystander.getHealth());
    }

    @Test
    void aRemovalJustBeforeTheStepDoesNotLengthenADeath() {
        EntityCreature ogre = spawn(WEST);
        ogre.setRemovalAnimationDelay(Integer.MAX_VALUE);
        cueline.attach(ogre, "mob", "ogre");
        ogre.kill();
        run(5);
        ogre.scheduleNextTick(Entity::remove);
        run(26);
        expect("0 play die", "30 keyframe thud");
    }

    @Test
    void removingTheLastEntityStillGivesItsStop() {
        EntityCreature boss = spawn(WEST);
        cueline.play(boss, "slam");
        run(1);
        boss.remove();
        run(5);
        expect("0 play slam", "1 stop slam ENTITY_REMOVED");
        assertEquals(List.of(), cueline.playing(boss));
        assertThrows(IllegalStateException.class, () -> cueline.play(boss, "slam"));
    }

    @Test
    void limitsScaleTheSpeedUntilTheirStateOrTheHostEnds() throws IOException {
        load(
                "squire.yml",
                "body: {states: {bow: {animation: damage, when: false, moveLimit: 0.5}, idle: {animation: idle}}}");
        EntityCreature ogre = spawn(WEST);
        double speed = ogre.getAttributeValue(Attribute.MOVEMENT_SPEED);
        cueline.attach(ogre, "squire", "ogre");
        cueline.setState(ogre, "body", "bow", StateOptions.DEFAULT);
        run(1);
        assertEquals(speed / 2, ogre.getAttributeValue(Attribute.MOVEMENT_SPEED));
        run(3);
        assertEquals(speed, ogre.getAttributeValue(Attribute.MOVEMENT_SPEED));

        cueline.setState(ogre, "body", "bow", StateOptions.DEFAULT);
        run(1);
        assertEquals(speed / 2, ogre.getAttributeValue(Attribute.MOVEMENT_SPEED));
        cueline.close();
        assertEquals(speed, ogre.getAttributeValue(Attribute.MOVEMENT_SPEED));
    }

    @Test
    void rootMotionMovesTheMob() throws IOException {
        load("mover.yml", """
                mover:
                  layers: [{name: base, default: walk}]
                  states: [{name: walk, layer: base, clip: walk, loop: loop, rootMotion: true}]
                  clips: {walk: {length: 1, rootMotion: {mode: velocity, velocity: [0, 0, 2]}}}
                """);
        EntityCreature ogre = spawn(WEST);
        cueline.attach(ogre, "mover", "ogre");
        cueline.setVariable(ogre, "applyRootMotion", Value.of(1));
        run(5);
        double startZ = ogre.getPosition().z();
        run(20);
        assertEquals(2, ogre.getPosition().z() - startZ, 1e-3);
    }

    @Test
    void onlyAllowedCommandsRun() {
        MinecraftServer.getCommandManager().register(new SimpleCommand("shout") {
            @Override
            public boolean process(CommandSender sender, String command, String[] arguments) {
                return heard.add("shouted " + arguments[0]);
            }

            @Override
            public boolean hasAccess(CommandSender sender, @Nullable String command) {
                return true;
            }
        });
        cueline.register(Definition.builder("cry")
                .durationTicks(1)
                .keyframe(0, "", "run_command_as_console command='shout %caster%'")
                .build());
        EntityCreature ogre = spawn(WEST);
        cueline.play(ogre, "cry");
        run(2);
        cueline.allowCommands(Set.of("shout"));
        cueline.play(ogre, "cry");
        run(2);
        assertEquals(
                List.of("shouted zombie"),
                heard.stream().filter(line -> line.startsWith("shouted")).toList());
    }

    @Test
    void theApiIsTheRecordedOne() throws IOException {
        assertEquals(
                Files.readString(Path.of(System.getProperty("cueline.compatibility"), "minestom-api.txt")),
                String.join(
                                "\n",
                                Stream.concat(
                                                Stream.of(MinestomHost.class, EntityPose.class)
                                                        .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                                                        .filter(method -> Modifier.isPublic(method.getModifiers()))
                                                        .map(Method::toGenericString),
                                                Stream.of(MinestomHost.class.getFields())
                                                        .map(Field::toGenericString))
                                        .sorted()
                                        .toList())
                        + "\n");
    }
}
