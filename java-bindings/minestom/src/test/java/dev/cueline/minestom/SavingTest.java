package dev.cueline.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.ChangeEvent;
import dev.cueline.CuelineException;
import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.PlayEvent;
import dev.cueline.PlayOptions;
import dev.cueline.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityCreature;
import net.minestom.server.entity.EntityType;
import net.minestom.server.event.entity.EntityDespawnEvent;
import net.minestom.server.instance.InstanceContainer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sequences and saving, with the frozen ogre: it summons, enters phase 2, and swings once with a blow at tick 12. */
final class SavingTest {
    private static final Path FROZEN = Path.of(System.getProperty("cueline.compatibility"), "persist-1");
    private static final String TAG = "cueline:state";

    private final InstanceContainer world =
            MinecraftServer.updateProcess().instance().createInstanceContainer();
    private final List<String> heard = new CopyOnWriteArrayList<>();
    private final List<Throwable> failures = new CopyOnWriteArrayList<>();
    private MinestomHost cueline = MinestomHost.start();
    private int tick;

    @TempDir
    Path folder = Path.of("");

    @BeforeEach
    void start() throws IOException {
        MinecraftServer.getExceptionManager().setExceptionHandler(failures::add);
        MinecraftServer.process().dispatcher().start();
        for (String file : List.of("ogre.yml", "ogre_ai.yml")) {
            Files.copy(FROZEN.resolve(file), folder.resolve(file));
        }
        loadAndListen();
    }

    private void loadAndListen() {
        assertFalse(cueline.load(folder).hasErrors());
        cueline.addListener(new Listener() {
            @Override
            public void onPlay(PlayEvent event) {
                heard.add(tick + " play " + event.animation().id());
            }

            @Override
            public void onKeyframe(KeyframeEvent event) {
                heard.add(tick + " " + event.keyframe().label());
            }

            @Override
            public void onChange(ChangeEvent event) {
                heard.add(tick + " change to " + event.positionTicks());
            }
        });
    }

    @AfterEach
    void stop() {
        cueline.close();
        MinecraftServer.process().dispatcher().shutdown();
        assertEquals(List.of(), failures);
    }

    private EntityCreature spawn(CompoundBinaryTag tags) {
        EntityCreature mob = new EntityCreature(EntityType.ZOMBIE);
        mob.tagHandler().updateContent(tags);
        mob.heal();
        mob.setNoGravity(true);
        mob.setInstance(world, new Pos(8, 1, 8)).join();
        return mob;
    }

    private EntityCreature spawn() {
        return spawn(CompoundBinaryTag.empty());
    }

    private void run(int ticks) {
        for (int left = ticks; left > 0; left--, tick++) {
            MinecraftServer.process().ticker().tick(System.nanoTime());
        }
    }

    private void expect(String... lines) {
        assertEquals(List.of(lines), heard);
        heard.clear();
        tick = 0;
    }

    private EntityCreature ogreMidSwing(boolean isPersistent) {
        EntityCreature ogre = spawn();
        cueline.attach(ogre, "ogre_ai", "ogre");
        if (isPersistent) {
            cueline.setPersistent(ogre, true);
        }
        run(10);
        expect("0 play summon", "0 minions", "4 play smash");
        return ogre;
    }

    private void expectTheRestOfTheSwing() {
        EntityCreature victim = spawn();
        run(60);
        expect("0 play smash", "6 blow", "14 play idle");
        assertEquals(14, victim.getHealth());
    }

    @Test
    void aBossThatIsSavedAsItDespawnsComesBackMidSwing() {
        EntityCreature ogre = ogreMidSwing(false);
        List<byte[]> saved = new CopyOnWriteArrayList<>();
        MinecraftServer.getGlobalEventHandler()
                .addListener(EntityDespawnEvent.class, _ -> saved.add(cueline.save(ogre)));
        ogre.remove();
        assertEquals(CompoundBinaryTag.empty(), ogre.tagHandler().asCompound());
        assertEquals(List.of(), cueline.restore(spawn(), saved.getFirst()).diagnostics());
        expectTheRestOfTheSwing();
    }

    @Test
    void aPersistentBossComesBackFromItsTagsAfterARestart() {
        EntityCreature ogre = ogreMidSwing(true);
        cueline.close();
        CompoundBinaryTag tags = ogre.tagHandler().asCompound();
        ogre.remove();
        cueline = MinestomHost.start();
        loadAndListen();
        spawn(tags);
        expectTheRestOfTheSwing();
    }

    @Test
    void aRestoredBossIsPersistentToo() {
        EntityCreature ogre = ogreMidSwing(true);
        ogre.remove();
        ogre = spawn(ogre.tagHandler().asCompound());
        run(7);
        expect("0 play smash", "6 blow");
        CompoundBinaryTag justAfterTheBlow = ogre.tagHandler().asCompound();
        ogre.remove();
        spawn(justAfterTheBlow);
        run(30);
        expect("0 play smash", "7 play idle");
    }

    @Test
    void theTagOfAQuietEntityIsRefreshedEverySecond() {
        EntityCreature ogre = ogreMidSwing(true);
        run(30);
        CompoundBinaryTag before = ogre.tagHandler().asCompound();
        run(20);
        assertFalse(before.equals(ogre.tagHandler().asCompound()));
    }

    @Test
    void aReloadKeepsAPersistentBossMidSwing() throws IOException {
        ogreMidSwing(true);
        Path controller = folder.resolve("ogre_ai.yml");
        Files.writeString(controller, Files.readString(controller).replace("< 1", "< 0.5"));
        assertFalse(cueline.load(folder).hasErrors());
        run(60);
        heard.removeIf(line -> line.contains("play"));
        expect("6 blow");
    }

    @Test
    void switchingItOffOrDyingLeavesNoSwingInTheTag() {
        EntityCreature ogre = ogreMidSwing(true);
        assertTrue(ogre.tagHandler().asCompound().getByteArray(TAG).length > 0);
        cueline.setPersistent(ogre, false);
        assertEquals(CompoundBinaryTag.empty(), ogre.tagHandler().asCompound());

        cueline.setPersistent(ogre, true);
        ogre.kill();
        assertEquals(List.of(), cueline.playing(spawn(ogre.tagHandler().asCompound())));
    }

    @Test
    void damagedBytesAreRefusedAndChangeNothing() {
        EntityCreature ogre = ogreMidSwing(false);
        byte[] bytes = cueline.save(ogre);
        bytes[bytes.length / 2] ^= 1;
        assertThrows(CuelineException.class, () -> cueline.restore(ogre, bytes));
        run(7);
        expect("6 blow");
    }

    @Test
    void playbacksAreQueuedStartedLateAndMoved() {
        EntityCreature mob = spawn();
        Playback first = cueline.play(mob, "smash", PlayOptions.DEFAULT.withFromTicks(10))
                .playback();
        Playback second = cueline.queue(mob, "summon");
        run(3);
        assertEquals(12, first.positionTicks().orElseThrow());
        assertTrue(second.positionTicks().isEmpty());
        assertTrue(first.seek(19));
        run(2);
        expect("0 play smash", "2 blow", "3 change to 19.0", "4 play summon", "4 minions");
    }
}
