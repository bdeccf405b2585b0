package dev.cueline.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.api.event.AnimationEvent;
import dev.cueline.api.event.AnimationKeyframeEvent;
import dev.cueline.api.event.AnimationPlayEvent;
import dev.cueline.api.event.AnimationPrePlayEvent;
import dev.cueline.api.event.AnimationStateEvent;
import dev.cueline.api.event.AnimationStopEvent;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedEntity;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.bukkit.Material;
import org.bukkit.block.Block;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.plugin.java.JavaPlugin;

/** The simulated server fails a test that calls an event on the wrong kind of thread. */
class BukkitEventsTest extends ServerTest {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    final class StepListener implements Listener {
        @EventHandler
        public void onPlay(AnimationPlayEvent event) {
            note(event, "play " + event.getPlayback().definition().id());
        }

        @EventHandler
        public void onKeyframe(AnimationKeyframeEvent event) {
            note(event, "key " + event.getKeyframe().label());
        }

        @EventHandler
        public void onStop(AnimationStopEvent event) {
            note(event, "stop " + event.getPlayback().definition().id() + " " + event.getReason());
        }

        @EventHandler
        public void onState(AnimationStateEvent event) {
            note(event, "state " + event.getLayer() + " " + event.getFrom() + " " + event.getTo());
        }

        private void note(AnimationEvent event, String what) {
            assertFalse(event.isAsynchronous());
            assertTrue(
                    event.getEntity() instanceof SimulatedEntity entity ? entity.isOwned() : event.getBlock() != null);
            heard.add(server.now() + " " + what);
        }
    }

    record RequestListener(Consumer<AnimationPrePlayEvent> callback) implements Listener {
        @EventHandler
        public void onRequest(AnimationPrePlayEvent event) {
            callback.accept(event);
        }
    }

    private void listen(JavaPlugin plugin) {
        server.getPluginManager().registerEvents(new StepListener(), plugin);
    }

    private void beforePlay(Consumer<AnimationPrePlayEvent> callback) {
        server.getPluginManager().registerEvents(new RequestListener(callback), client);
    }

    @OnEveryServer
    void aStepsEventsComeOnTheOwnerThreadAFollowersToo(Mode mode) throws Exception {
        start(mode);
        listen(client);
        SimulatedMob far = server.world.spawn("far", EntityType.ZOMBIE, FAR_X);
        AnimationDefinition.builder("lift").durationTicks(2).then("slam").register(client);
        play(far, "lift");
        server.tick(33);
        valueOf(on(far).attach("mob", "example_golem"));
        server.tick(1);
        expect(
                heard,
                "0 play lift",
                "2 stop lift finished",
                "2 play slam",
                "2 key windup",
                "14 key impact",
                "32 stop slam finished",
                "33 state main null idle",
                "33 play idle");
        server.disable(client);
    }

    @OnEveryServer
    void aBlocksEventsNameTheBlock(Mode mode) throws Exception {
        start(mode);
        listen(client);
        server.world.blocks.put(5, Material.STONE);
        Block[] chest = new Block[1];
        server.at(5, () -> chest[0] = server.world.getBlockAt(server.world.at(5, 64)));
        valueOf(CuelineApi.blockAnimator(client, chest[0])
                .play(PlayRequest.of("hum").keepTicks(2)));
        server.tick(3);
        expect(heard, "0 play hum", "0 key beat", "2 stop hum finished");
    }

    @OnEveryServer
    void aListenerStillHearsAfterCuelineIsEnabledAgain(Mode mode) throws Exception {
        start(mode);
        listen(client);
        server.disable(cueline);
        server.enable("Cueline", cueline);
        valueOf(on(boss).play(PlayRequest.of("example_golem/idle").keepTicks(1)));
        server.tick(2);
        expect(heard, "0 play example_golem/idle", "1 stop example_golem/idle finished");
    }

    @OnEveryServer
    void aStepPaysForThemOnlyWhileSomebodyListens(Mode mode) throws Exception {
        start(mode);
        play(boss, "hum");
        long unheard = ownerChecksInTwoPasses();
        JavaPlugin hooks = plugin("Hooks");
        listen(hooks);
        ownerChecksInTwoPasses();
        assertEquals(4, heard.size());
        server.disable(hooks);
        assertEquals(unheard, ownerChecksInTwoPasses());
        listen(client);
        long whileHeard = ownerChecksInTwoPasses();
        assertEquals(8, heard.size());
        // Only Folia is asked who owns an entity, once for each listener of each event.
        assertTrue(mode != Mode.FOLIA || whileHeard > unheard);
        server.disable(client);
    }

    private long ownerChecksInTwoPasses() {
        server.tick(20);
        long before = boss.ownerChecks.get();
        server.tick(20);
        return boss.ownerChecks.get() - before;
    }

    @OnEveryServer
    void everyKindOfRequestIsAnnouncedOnItsThreadAndCanBeCancelled(Mode mode) throws Exception {
        start(mode);
        beforePlay(event -> {
            PlayRequest request = event.getRequest();
            if (request.animation().equals("slam")) {
                assertEquals(boss, event.getEntity());
                heard.add(event.getCause() + " speed " + request.speed() + (event.isQueued() ? " queued" : "")
                        + (event.isAsynchronous() ? " async" : ""));
                event.setCancelled(true);
            }
        });
        assertEquals(
                "animation.cancelled", on(boss).play(PlayRequest.of("slam")).reasonKey());
        server.at(0, () -> on(boss).queue(PlayRequest.of("slam")));
        boss.z = 3;
        expect(
                command(server.world.join("ann", 0), "play look slam 2"),
                "Refused: a plugin cancelled it",
                "Done for 0 of 1.");
        fire("play_animation slam speed=3");
        server.tick(3);
        expect(heard, "API speed 1.0 async", "API speed 1.0 queued", "COMMAND speed 2.0", "ACTION speed 3.0");
        expect(sortedPlays(), "boss play line");
    }

    @OnEveryServer
    void aListenerOfARequestHoldsNoLockAndMayPlayAnotherAnimation(Mode mode) throws Exception {
        start(mode);
        beforePlay(event -> {
            if (event.getRequest().animation().equals("slam")) {
                event.setCancelled(true);
                CompletableFuture.runAsync(() -> play(boss, "hum")).join();
            }
        });
        fire("play_animation slam");
        server.tick(1);
        expect(journal.of("play"), "0 boss play line", "1 boss play hum");
    }
}
