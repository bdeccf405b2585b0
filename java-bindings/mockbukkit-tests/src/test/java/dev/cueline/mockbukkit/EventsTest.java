package dev.cueline.mockbukkit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.api.PlayRequest;
import dev.cueline.api.event.AnimationEvent;
import dev.cueline.api.event.AnimationKeyframeEvent;
import dev.cueline.api.event.AnimationPlayEvent;
import dev.cueline.api.event.AnimationPrePlayEvent;
import dev.cueline.api.event.AnimationStateEvent;
import dev.cueline.api.event.AnimationStopEvent;
import dev.cueline.mockbukkit.support.PluginTest;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.event.EventHandler;
import org.bukkit.event.EventPriority;
import org.bukkit.event.HandlerList;
import org.bukkit.event.Listener;
import org.junit.jupiter.api.Test;

/** Cueline's events, through Paper's own handler lists. */
class EventsTest extends PluginTest {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    public final class StepListener implements Listener {
        @EventHandler
        public void onPlay(AnimationPlayEvent event) {
            heard.add("play " + event.getPlayback().definition().id());
        }

        @EventHandler
        public void onKeyframe(AnimationKeyframeEvent event) {
            heard.add("key " + event.getKeyframe().label());
        }

        @EventHandler
        public void onStop(AnimationStopEvent event) {
            heard.add("stop " + event.getReason());
        }

        @EventHandler
        public void onState(AnimationStateEvent event) {
            heard.add("state " + event.getTo());
        }
    }

    public final class Veto implements Listener {
        @EventHandler
        public void cancel(AnimationPrePlayEvent event) {
            heard.add(event.getCause() + (event.isAsynchronous() ? " async" : " sync"));
            event.setCancelled(true);
        }

        @EventHandler(priority = EventPriority.MONITOR, ignoreCancelled = true)
        public void watch(AnimationPrePlayEvent event) {
            heard.add("not cancelled");
        }
    }

    @Test
    void eventsAreCalledOnlyWhileSomebodyListens() {
        play(boss, "slam");
        tick(31);
        assertEquals(List.of(), fired(AnimationEvent.class));

        Listener listener = new StepListener();
        server.getPluginManager().registerEvents(listener, client);
        play(boss, "slam");
        tick(31);
        valueOf(on(boss).attach("mob", "example_golem"));
        tick(1);
        expect(heard, "play slam", "key windup", "key impact", "stop finished", "state idle", "play idle");

        HandlerList.unregisterAll(listener);
        play(boss, "slam");
        tick(31);
        assertEquals(heard.size(), fired(AnimationEvent.class).size());
    }

    /** Skript and other script engines register in this way. */
    @Test
    void anExecutorHearsThemToo() {
        server.getPluginManager()
                .registerEvent(
                        AnimationKeyframeEvent.class,
                        new Listener() {},
                        EventPriority.NORMAL,
                        (listener, event) -> heard.add(event.getEventName()),
                        client);
        play(boss, "slam");
        tick(1);
        expect(heard, "AnimationKeyframeEvent");
    }

    @Test
    void aRequestCanBeCancelledOnAnyThread() {
        server.getPluginManager().registerEvents(new Veto(), client);
        PlayRequest slam = PlayRequest.of("slam");
        assertEquals("animation.cancelled", on(boss).play(slam).reasonKey());
        assertEquals(
                "animation.cancelled",
                CompletableFuture.supplyAsync(() -> on(boss).play(slam)).join().reasonKey());
        tick(2);
        expect(heard, "API sync", "API async");
        expect(journal.of("play"));
    }
}
