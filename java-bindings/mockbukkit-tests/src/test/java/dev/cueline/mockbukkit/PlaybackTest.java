package dev.cueline.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.AnimationPriority;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.mockbukkit.support.PluginTest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.Entity;
import org.bukkit.entity.ItemDisplay;
import org.junit.jupiter.api.Test;

/** The API's playbacks: their ticks, their conflicts and their one stop. */
class PlaybackTest extends PluginTest {
    private List<String> timeline() {
        return journal.of("play", "key", "stop");
    }

    @Test
    void keyframesComeOnTheirExactTicks() {
        AnimationPlaybackHandle handle = valueOf(
                CuelineApi.playAnimationAsync(client, boss, "slam", null).join());
        tick(30);
        assertTrue(handle.playing());
        tick(10);
        expect(timeline(), "0 play slam", "0 key windup", "12 key impact", "30 stop slam finished");
        assertEquals(AnimationPlaybackHandle.State.FINISHED, handle.state());
    }

    @Test
    void aPlayFromAnotherThreadIsHeardOnTheMainThread() {
        CompletableFuture.runAsync(() -> play(boss, "slam")).join();
        tick(13);
        expect(timeline(), "0 play slam", "0 key windup", "12 key impact");
    }

    @Test
    void aLoopKeepsItsPeriodUntilItIsCancelled() {
        define("hum", 10, true, AnimationPriority.AMBIENT, key(3, "beat"));
        AnimationPlaybackHandle handle = play(boss, "hum");
        tick(25);
        handle.cancel();
        handle.cancel();
        tick(25);
        expect(timeline(), "0 play hum", "3 key beat", "13 key beat", "23 key beat", "25 stop hum cancelled");
    }

    @Test
    void speedAndPausesMoveTheKeyframes() {
        AnimationPlaybackHandle handle =
                valueOf(on(boss).play(PlayRequest.of("slam").speed(2)));
        tick(3);
        assertTrue(handle.setPaused(true));
        tick(10);
        assertTrue(handle.setPaused(false));
        tick(10);
        expect(journal.of("key"), "0 key windup", "16 key impact");
    }

    @Test
    void aHigherPriorityPreemptsAndTheImpactNeverLands() {
        define("stagger", 10, false, AnimationPriority.REACTIVE);
        play(boss, "slam");
        tick(5);
        play(boss, "stagger");
        tick(30);
        expect(
                timeline(),
                "0 play slam",
                "0 key windup",
                "5 stop slam preempted",
                "5 play stagger",
                "15 stop stagger finished");
    }

    @Test
    void aTakenChannelRefusesAndAnotherIsFree() {
        define("hum", 10, true, AnimationPriority.AMBIENT);
        play(boss, "slam");
        assertEquals(
                "animation.conflict_lower_priority",
                on(boss).play(PlayRequest.of("hum")).reasonKey());
        assertEquals(
                "animation.conflict_rejected",
                on(boss).play(PlayRequest.of("slam")).reasonKey());
        valueOf(on(boss).play(PlayRequest.of("hum").channel("voice")));
        tick(1);
        expect(journal.of("play", "stop"), "0 play slam", "0 play hum");
    }

    @Test
    void badCallsGetTheirReasons() {
        assertEquals(
                "animation.definition_unknown",
                on(boss).play(PlayRequest.of("nothing")).reasonKey());
        assertEquals(
                "animation.input_invalid",
                on(boss).play(PlayRequest.of("slam").speed(-1)).reasonKey());
        assertEquals(
                "animation.entity_required",
                CuelineApi.playAnimationAsync(client, null, "slam", null).join().reasonKey());
        Entity display = world.spawn(at(3, 0), ItemDisplay.class);
        display.remove();
        assertEquals(
                "animation.entity_invalid",
                on(display).play(PlayRequest.of("slam")).reasonKey());
    }

    @Test
    void aBlockPlaysUntilItTurnsToAir() {
        Block chest = world.getBlockAt(at(2, 2));
        chest.setType(Material.CHEST);
        chest.getChunk().load();
        valueOf(CuelineApi.blockAnimator(client, chest).play(PlayRequest.of("slam")));
        tick(5);
        chest.setType(Material.AIR);
        tick(20);
        expect(timeline(), "0 play slam", "0 key windup", "5 stop slam entity_removed");
    }
}
