package dev.cueline.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.AnimationRegistration;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.CuelineResult;
import dev.cueline.simulation.Mode;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import org.bukkit.entity.EntityType;

/** Promises of the API that are easy to break, as the system that it is modelled on does. */
class PromisesTest extends ServerTest {
    @OnEveryServer
    void aPlaybackLastsItsDurationAndNotJustToItsLastKeyframe(Mode mode) throws Exception {
        start(mode);
        define("bare", 7, false);
        play(boss, "slam");
        play(server.world.spawn("pig", EntityType.PIG, 1), "bare");
        server.tick(40);
        expect(journal.of("stop"), "7 pig stop bare finished", "30 boss stop slam finished");
    }

    @OnEveryServer
    void aReplacementIsStillSubjectToArbitrationAndStop(Mode mode) throws Exception {
        start(mode);
        play(boss, "slam");
        play(boss, "hum");
        play(boss, "slam");
        assertTrue(CuelineApi.stopAnimation(client, boss, null));
        server.tick(1);
        expect(
                journal.of("stop"),
                "0 boss stop slam replaced",
                "0 boss stop hum replaced",
                "0 boss stop slam cancelled");
    }

    @OnEveryServer
    void aKeyframeAtTheEndDoesNotLengthenALoop(Mode mode) throws Exception {
        start(mode);
        define("loop", 10, true, key(10, "end"));
        play(boss, "loop");
        server.tick(31);
        expect(journal.of("key"), "10 boss key end", "20 boss key end", "30 boss key end");
    }

    @OnEveryServer
    void aCancelOnAnotherThreadIsHeardOnTheOwner(Mode mode) throws Exception {
        start(mode);
        AnimationPlaybackHandle handle = play(boss, "hum");
        server.tick(1);
        handle.cancel();
        handle.cancel();
        expect(journal.of("stop"));
        server.tick(2);
        expect(journal.of("stop"), "1 boss stop hum cancelled");
    }

    @OnEveryServer
    void aCancelInAKeyframeWithholdsItsActionAndItsNeighbours(Mode mode) throws Exception {
        start(mode);
        define("pair", 5, false, AnimationKeyframe.of(1, "play_sound sound=a", "first"), key(1, "second"));
        AnimationPlaybackHandle handle = play(boss, "pair");
        atKeyframe((entity, label) -> handle.cancel());
        server.tick(6);
        expect(journal.of("key"), "1 boss key first");
        expect(server.happenings);
    }

    @OnEveryServer
    void closingAStaleRegistrationLeavesItsReplacement(Mode mode) throws Exception {
        start(mode);
        AnimationRegistration stale = define("wave", 5, false);
        AnimationRegistration fresh = define("wave", 6, false);
        assertFalse(stale.active());
        stale.close();
        assertTrue(fresh.active() && play(boss, "wave").playing());
        server.disable(client);
        assertFalse(fresh.active());
    }

    @OnEveryServer
    void theFutureCompletesForAnEntityThatIsGone(Mode mode) throws Exception {
        start(mode);
        boss.remove();
        server.at(
                0,
                () -> assertEquals(
                        "animation.entity_invalid",
                        CuelineApi.playAnimationAsync(client, boss, "slam", null)
                                .join()
                                .reasonKey()));

        // From another thread only Folia's scheduler can tell at once.
        CuelineResult<AnimationPlaybackHandle> result =
                CuelineApi.playAnimationAsync(client, boss, "slam", null).join();
        assertEquals(mode == Mode.FOLIA, result.isFailure());
        expectNothingLeft(mode);
        assertFalse(result.optionalValue().map(AnimationPlaybackHandle::playing).orElse(false));
        expect(journal.of("key"));
    }

    @OnEveryServer
    void aLineRunsInItsKeyframesOwnTickAfterTheListeners(Mode mode) throws Exception {
        start(mode);
        atKeyframe((entity, label) -> server.happenings.add("listener"));
        fire("self | play_sound sound=a | spawn_particle particle=flame");
        expect(server.happenings, "listener", "0 sound minecraft:a at 0", "0 particle 1 FLAME at 0");
    }
}
