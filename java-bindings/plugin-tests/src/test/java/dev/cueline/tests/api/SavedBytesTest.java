package dev.cueline.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.PlayRequest;
import dev.cueline.api.event.AnimationPlayEvent;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.entity.EntityType;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;

/** Saving and restoring through an animator. */
class SavedBytesTest extends ServerTest {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    final class PlayListener implements Listener {
        @EventHandler
        public void onPlay(AnimationPlayEvent event) {
            heard.add(event.getPlayback().definition().id() + " from "
                    + event.getPlayback().positionTicks());
        }
    }

    @OnEveryServer
    void aRestoredSwingLandsOnceAndIsHeardLikeAnyOther(Mode mode) throws Exception {
        start(mode);
        AnimationDefinition.builder("swing")
                .durationTicks(10)
                .keyframe(2, "lift")
                .keyframe(7, "blow")
                .run(call -> heard.add("lambda"))
                .register(client);
        on(boss).setVariable("phase", 2);
        play(boss, "swing");
        valueOf(on(boss).queue(PlayRequest.of("hum").keepTicks(1)));
        server.tick(5);
        byte[] saved = valueOf(on(boss).save());
        server.at(0, boss::remove);
        server.tick(3);
        journal.lines.clear();

        server.getPluginManager().registerEvents(new PlayListener(), client);
        SimulatedMob heir = server.world.spawn("heir", EntityType.IRON_GOLEM, FAR_X);
        expect(valueOf(on(heir).restore(saved)));
        server.tick(12);
        assertEquals(2.0, on(heir).variable("phase"));
        expect(journal.of("key"), "10 heir key blow", "13 heir key beat");
        expect(heard, "swing from 4.0", "lambda", "hum from 0.0");
    }

    @OnEveryServer
    @SuppressWarnings("NullAway") // Plugins do pass null.
    void damagedBytesAreRefusedAndChangeNothing(Mode mode) throws Exception {
        start(mode);
        byte[] saved = valueOf(on(boss).save());
        expectNothingLeft(mode);
        saved[saved.length / 2] ^= 1;
        play(boss, "slam");
        assertEquals("animation.input_invalid", on(boss).restore(saved).reasonKey());
        assertEquals("animation.input_invalid", on(boss).restore(null).reasonKey());
        server.tick(31);
        expect(journal.of("stop"), "33 boss stop slam finished");
    }

    @OnEveryServer
    void anAnimationThatIsGoneIsAWarning(Mode mode) throws Exception {
        start(mode);
        play(boss, "slam");
        server.tick(2);
        byte[] saved = valueOf(on(boss).save());
        server.disable(client);
        List<String> warnings =
                valueOf(CuelineApi.animator(plugin("Other"), boss).restore(saved));
        assertEquals(1, warnings.stream().filter(line -> line.contains("slam")).count(), warnings::toString);
    }

    @OnEveryServer
    void aPersistentEntityComesBackUntilThatIsTurnedOff(Mode mode) throws Exception {
        start(mode);
        on(boss).setVariable("phase", 2);
        assertEquals("", on(boss).setPersistent(true).reasonKey());
        unloadAndLoad();
        assertEquals(2.0, on(boss).variable("phase"));
        assertEquals("", on(boss).setPersistent(false).reasonKey());
        unloadAndLoad();
        assertNull(on(boss).variable("phase"));
    }

    private void unloadAndLoad() {
        server.tick(2);
        server.world.chunkAt(0).unload();
        server.tick(2);
        server.world.chunkAt(0).load();
        boss = server.world.reload(boss);
        server.tick(3);
    }
}
