package dev.cueline.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.Animator;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.mockbukkit.support.PluginTest;
import dev.cueline.mockbukkit.support.TestMob;
import java.util.List;
import java.util.Set;
import org.bukkit.Chunk;
import org.bukkit.Material;
import org.bukkit.NamespacedKey;
import org.bukkit.block.Block;
import org.bukkit.event.world.ChunkLoadEvent;
import org.bukkit.event.world.ChunkUnloadEvent;
import org.bukkit.event.world.EntitiesLoadEvent;
import org.bukkit.event.world.EntitiesUnloadEvent;
import org.bukkit.persistence.PersistentDataType;
import org.junit.jupiter.api.Test;

/** Persistent entities and blocks, in Bukkit's persistent data. */
class SavingTest extends PluginTest {
    private static final NamespacedKey KEY = new NamespacedKey("cueline", "state");

    private TestMob unloadAndLoadBoss() {
        Chunk chunk = boss.getChunk();
        new EntitiesUnloadEvent(chunk, List.of(boss)).callEvent();
        boss.remove();
        tick(20);
        TestMob loaded = spawn(at(0, 0));
        boss.getPersistentDataContainer().copyTo(loaded.getPersistentDataContainer(), true);
        new EntitiesLoadEvent(chunk, List.of(loaded)).callEvent();
        return loaded;
    }

    @Test
    void anUnloadedBossGoesOnMidSlam() {
        assertTrue(on(boss).setPersistent(true).isSuccess());
        assertTrue(on(boss).setVariable("phase", 2).isSuccess());
        play(boss, "slam");
        tick(5);
        TestMob loaded = unloadAndLoadBoss();
        tick(30);
        expect(journal.of("key"), "0 key windup", "32 key impact");
        assertEquals(2.0, on(loaded).variable("phase"));

        assertEquals(Set.of(KEY), loaded.getPersistentDataContainer().getKeys());
        assertTrue(on(loaded).setPersistent(false).isSuccess());
        assertTrue(loaded.getPersistentDataContainer().isEmpty());
    }

    @Test
    void aBoundBossGoesOnWhenThePluginIsEnabledAgain() throws Exception {
        write("animations/fuse.yml", "animations: {fuse: {duration: 20, keyframes: [{tick: 10, label: bang}]}}");
        boss.addScoreboardTag("boss");
        install("config.yml", "bindings: [{tag: boss, model: example_golem, persist: true}]");
        tick(1);
        play(boss, "fuse");
        tick(5);
        server.getPluginManager().disablePlugin(cueline);
        enable();
        tick(30);
        expectFragments(journal.of("key", "stop"), "stop fuse entity_removed", "key bang", "stop fuse finished");
    }

    @Test
    void damagedBytesGiveOneWarning() {
        assertTrue(on(spawn(at(9, 9))).setPersistent(true).isSuccess());
        tick(1);
        boss.getPersistentDataContainer().set(KEY, PersistentDataType.BYTE_ARRAY, new byte[] {1});
        TestMob loaded = unloadAndLoadBoss();
        tick(2);
        expectWarnings("starts afresh");
        assertTrue(loaded.getPersistentDataContainer().isEmpty());
    }

    @Test
    void aBlockGoesOnWithItsChunk() {
        Block block = at(-3, 21).getBlock();
        block.setType(Material.STONE);
        Chunk chunk = block.getChunk();
        chunk.load();
        Animator animator = CuelineApi.blockAnimator(client, block);
        assertTrue(animator.setPersistent(true).isSuccess());
        valueOf(animator.play(PlayRequest.of("slam")));
        tick(5);
        new ChunkUnloadEvent(chunk).callEvent();
        assertEquals(
                Set.of(new NamespacedKey("cueline", "13.64.5")),
                chunk.getPersistentDataContainer().getKeys());
        tick(20);
        new ChunkLoadEvent(chunk, false).callEvent();
        tick(30);
        expect(journal.of("key"), "0 key windup", "32 key impact");
    }
}
