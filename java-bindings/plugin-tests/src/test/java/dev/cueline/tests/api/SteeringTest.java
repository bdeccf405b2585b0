package dev.cueline.tests.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationKeyframe;
import dev.cueline.api.AnimationListener;
import dev.cueline.api.AnimationPlayback;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.AnimationPlaybackHandle.State;
import dev.cueline.api.AnimationTarget;
import dev.cueline.api.Animator;
import dev.cueline.api.CoreActionExecutionContext;
import dev.cueline.api.CuelineApi;
import dev.cueline.api.CuelineResult;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedMob;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;

/** Queues, seeks, and the future of a handle. */
class SteeringTest extends ServerTest {
    private final List<String> heard = new CopyOnWriteArrayList<>();

    private AnimationPlaybackHandle queue(Entity entity, String id) {
        return valueOf(on(entity).queue(PlayRequest.of(id)));
    }

    @OnEveryServer
    void aQueuedPlaybackStartsInTheStepWhereTheLastOneFinishes(Mode mode) throws Exception {
        start(mode);
        define("jab", 5, false, key(2, "hit"));
        queue(boss, "hum");
        server.tick(3);
        AnimationPlaybackHandle jab = queue(boss, "jab");
        assertTrue(jab.playing());
        assertEquals(OptionalDouble.empty(), jab.positionTicks());
        server.tick(9);
        assertEquals(OptionalDouble.of(1), jab.positionTicks());
        assertEquals(1, journal.balance.get(jab.playbackId()));
        server.tick(9);
        expect(
                journal.lines,
                "0 boss play hum",
                "0 boss key beat",
                "10 boss stop hum finished",
                "10 boss play jab",
                "12 boss key hit",
                "15 boss stop jab finished");
        assertEquals(OptionalDouble.empty(), jab.positionTicks());
    }

    @OnEveryServer
    void aQueuedPlaybackKeepsItsContextAndAFollowerItsLeaders(Mode mode) throws Exception {
        start(mode);
        CuelineApi.registerAction(
                client, "note", call -> heard.add(call.context().phase()));
        define("last", 2, false, AnimationKeyframe.of(0, "note", ""));
        AnimationDefinition.builder("first")
                .durationTicks(2)
                .keyframe(0, "", "note")
                .then("last")
                .register(client);
        play(boss, "slam");
        CoreActionExecutionContext context =
                CoreActionExecutionContext.builder().phase("two").build();
        valueOf(on(boss).queue(PlayRequest.of("first").context(context)));
        server.tick(40);
        expect(journal.of("play"), "0 boss play slam", "30 boss play first", "32 boss play last");
        expect(heard, "two", "two");
    }

    @OnEveryServer
    void aQueueRefusesAnUnknownNameAndHasALimit(Mode mode) throws Exception {
        start(mode);
        assertEquals(
                "animation.definition_unknown",
                on(boss).queue(PlayRequest.of("nothing")).reasonKey());
        play(boss, "slam");
        for (int count = 0; count < 64; count++) {
            queue(boss, "slam");
        }
        assertEquals(
                "animation.limit_exceeded",
                on(boss).queue(PlayRequest.of("slam")).reasonKey());
    }

    @OnEveryServer
    void aStartPositionAndASeekSkipWhatTheyPassOver(Mode mode) throws Exception {
        start(mode);
        AnimationPlaybackHandle slam =
                valueOf(on(boss).play(PlayRequest.of("slam").fromTicks(10)));
        server.tick(5);
        assertEquals(OptionalDouble.of(14), slam.positionTicks());
        assertTrue(slam.seek(12));
        server.tick(1);
        assertFalse(slam.seek(Double.NaN));
        assertFalse(slam.seek(-1));
        assertTrue(slam.seek(99));
        server.tick(1);
        expect(
                journal.lines,
                "0 boss play slam",
                "2 boss key impact",
                "5 boss key impact",
                "6 boss stop slam finished");
        assertFalse(slam.seek(0));
        assertEquals(
                "animation.input_invalid",
                on(boss).play(PlayRequest.of("slam").fromTicks(Double.NaN)).reasonKey());
    }

    @OnEveryServer
    void aListenerHearsWhereAPlayBeginsAndEachChange(Mode mode) throws Exception {
        start(mode);
        CuelineApi.addAnimationListener(client, new AnimationListener() {
            @Override
            public void onPlay(AnimationTarget target, AnimationPlayback playback) {
                heard.add("from " + playback.positionTicks());
            }

            @Override
            public void onChange(
                    AnimationTarget target, AnimationPlayback playback, double ticks, double speed, boolean isPaused) {
                heard.add(
                        playback.definition().id() + " " + ticks + " " + speed + " " + isPaused + " " + boss.isOwned());
            }
        });
        AnimationPlaybackHandle slam =
                valueOf(on(boss).play(PlayRequest.of("slam").fromTicks(3)));
        server.tick(2);
        slam.setPaused(true);
        assertTrue(slam.isPaused());
        slam.setSpeed(2);
        slam.seek(20);
        server.tick(3);
        slam.setPaused(false);
        assertFalse(slam.isPaused());
        server.tick(1);
        expect(
                heard,
                "from 3.0",
                "slam 4.0 1.0 true true",
                "slam 4.0 2.0 true true",
                "slam 20.0 2.0 true true",
                "slam 20.0 2.0 false true");
    }

    @OnEveryServer
    void theFutureCompletesOnTheOwnerThreadAndMayPlayAgain(Mode mode) throws Exception {
        start(mode);
        SimulatedMob far = server.world.spawn("far", EntityType.ZOMBIE, FAR_X);
        AnimationPlaybackHandle slam = play(far, "slam");
        slam.whenStopped().complete("forged");
        CompletableFuture<String> next = slam.whenStopped().thenCompose(reason -> {
            heard.add(server.now() + " " + reason + " " + far.isOwned());
            return on(far).playUntilStopped(PlayRequest.of("hum").keepTicks(3));
        });
        server.tick(40);
        expect(heard, "30 finished true");
        assertEquals("finished", next.getNow("pending"));
        assertEquals("finished", slam.whenStopped().getNow("pending"));
    }

    @OnEveryServer
    void theFutureTellsOfEveryOtherEnd(Mode mode) throws Exception {
        start(mode);
        AnimationPlaybackHandle replaced = play(boss, "slam");
        AnimationPlaybackHandle dropped = queue(boss, "hum");
        AnimationPlaybackHandle cancelled = play(boss, "slam");
        AnimationPlaybackHandle withdrawn = queue(boss, "hum");
        withdrawn.cancel();
        cancelled.cancel();
        server.tick(1);
        expect(reasonsOf(replaced, dropped, cancelled, withdrawn), "replaced", "dropped", "cancelled", "dropped");
        assertEquals(State.CANCELLED, dropped.state());
        expect(journal.of("play"), "0 boss play slam", "0 boss play slam");
        expectNothingLeft(mode);
    }

    @OnEveryServer
    void noFutureHangsWhenItsEntityItsOwnerOrCuelineGoes(Mode mode) throws Exception {
        start(mode);
        SimulatedMob doomed = server.world.spawn("doomed", EntityType.ZOMBIE, 0);
        AnimationPlaybackHandle[] removed = {play(doomed, "slam"), queue(doomed, "hum")};
        server.at(0, doomed::remove);
        server.tick(3);
        expect(reasonsOf(removed), "entity_removed", "dropped");

        SimulatedMob far = server.world.spawn("far", EntityType.ZOMBIE, FAR_X);
        AnimationPlaybackHandle[] revoked = {play(far, "slam"), queue(far, "hum")};
        server.disable(client);
        server.tick(3);
        expect(reasonsOf(revoked), "owner_revoked", "dropped");

        client = plugin("Client");
        AnimationPlaybackHandle[] closed = {play(far, "example_slam"), queue(far, "example_slam")};
        Animator stale = on(far);
        server.at(FAR_X, () -> server.disable(cueline));
        expect(reasonsOf(closed), "entity_removed", "dropped");
        assertEquals(OptionalDouble.empty(), closed[0].positionTicks());
        assertFalse(closed[0].isPaused() || closed[0].seek(1) || closed[0].setPaused(true));
        for (Animator animator : List.of(stale, on(far))) {
            assertEquals(
                    "cueline.unavailable",
                    animator.playUntilStopped(PlayRequest.of("slam")).getNow("pending"));
            for (CuelineResult<?> result : List.of(
                    animator.queue(PlayRequest.of("slam")),
                    animator.save(),
                    animator.restore(new byte[0]),
                    animator.setPersistent(true))) {
                assertEquals("cueline.unavailable", result.reasonKey());
            }
        }
    }

    @OnEveryServer
    void aRefusedRequestCompletesItsFutureAtOnce(Mode mode) throws Exception {
        start(mode);
        AnimationDefinition.builder("yawn").durationTicks(5).register(client);
        play(boss, "slam");
        assertEquals(
                "animation.conflict_lower_priority",
                on(boss).playUntilStopped(PlayRequest.of("yawn")).getNow("pending"));
    }

    private static List<String> reasonsOf(AnimationPlaybackHandle... handles) {
        return List.of(handles).stream()
                .map(handle -> handle.whenStopped().getNow("pending"))
                .toList();
    }
}
