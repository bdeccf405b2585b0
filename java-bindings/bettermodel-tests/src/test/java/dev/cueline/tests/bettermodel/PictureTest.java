package dev.cueline.tests.bettermodel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.destroystokyo.paper.event.entity.EntityJumpEvent;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.tests.support.OnEveryServer;
import java.util.Collections;
import org.junit.jupiter.api.Test;

/** A model shows the clip that Cueline plays, at the tick where Cueline stands. */
class PictureTest extends BetterModelTest {
    @OnEveryServer
    void aBlendDoesNotDelayThePicture(Mode mode) throws Exception {
        installWithModel(mode);
        begin(PlayRequest.of("slam").blendTicks(5));
        tick(12);
        assertEquals(2, journal.of("key").size(), journal.lines::toString);
        expectPose("slam_clip", 12);
    }

    @Test
    void aBlendStillEasesIn() throws Exception {
        installWithModel(Mode.PAPER);
        begin(PlayRequest.of("slam").blendTicks(6));
        tick(3);
        // Halfway from idle to the slam, the bone is at the height of this clip.
        assertEquals("damage", pose().clip());
        tick(4);
        expectPose("slam_clip", 7);
    }

    @Test
    void aLoopThatBlendsForLongerThanAPassKeepsTime() throws Exception {
        installWithModel(Mode.PAPER);
        begin(PlayRequest.of("hum").blendTicks(13));
        tick(17);
        expectPose("hum_clip", 7);
        tick(5);
        expectPose("hum_clip", 2);
    }

    @OnEveryServer
    void theFirstViewerSeesTheLoopThatPlays(Mode mode) throws Exception {
        install(mode);
        betterModel.addModel(boss, "golem");
        begin(PlayRequest.of("hum"));
        tick(22);
        betterModel.watch(boss);
        tick(5);
        expectPose("hum_clip", 7);
    }

    @OnEveryServer
    void aModelThatIsAddedLaterJoinsTheClipThatPlays(Mode mode) throws Exception {
        install(mode);
        betterModel.watch(boss);
        begin(PlayRequest.of("slam"));
        tick(10);
        betterModel.addModel(boss, "golem");
        tick(8);
        expectPose("slam_clip", 18);
        assertEquals(0, Collections.frequency(betterModel.scripts, "slam_clip"));
    }

    @Test
    void aKeepTimeCutsAClipShort() throws Exception {
        installWithModel(Mode.PAPER);
        begin(PlayRequest.of("slam").keepTicks(5));
        tick(15);
        assertEquals("idle", pose().clip());
    }

    @Test
    void aKeepTimeHoldsTheLastFrame() throws Exception {
        installWithModel(Mode.PAPER);
        begin(PlayRequest.of("golem/damage").keepTicks(40));
        tick(35);
        expectPose("damage", 10);
        tick(15);
        assertEquals("idle", pose().clip());
    }

    @Test
    void aDetachLeavesBetterModelItsOwnIdle() throws Exception {
        installWithModel(Mode.PAPER);
        valueOf(on(boss).attach("mob", "golem"));
        tick(5);
        on(boss).detach();
        tick(15);
        assertEquals("idle", pose().clip());
    }

    @Test
    void aClipOnTwoChannelsGoesOnWhenOneIsCancelled() throws Exception {
        installWithModel(Mode.PAPER);
        begin(PlayRequest.of("slam"));
        tick(4);
        AnimationPlaybackHandle second = begin(PlayRequest.of("slam").channel("arms"));
        tick(4);
        second.cancel();
        tick(6);
        expectPose("slam_clip", 15);
    }

    @OnEveryServer
    void aChangeOfStateDoesNotCoverAnAttack(Mode mode) throws Exception {
        installWithModel(mode);
        valueOf(on(boss).attach("mob", "golem"));
        begin(PlayRequest.of("slam").channel("arms"));
        for (int step = 0; step < 12; step++) {
            boss.x = 0.1 * (step + 1);
            tick(1);
        }
        assertEquals("walk", on(boss).states().get("main"));
        expectPose("slam_clip", 12);
        assertEquals(1, Collections.frequency(betterModel.scripts, "slam_clip"));
    }

    @Test
    void builtInReactionsDoNotCoverAnAttack() throws Exception {
        installWithModel(Mode.PAPER);
        begin(PlayRequest.of("slam"));
        tick(4);
        boss.hit(1, null);
        tick(4);
        expectPose("slam_clip", 8);
        server.at(boss.x, () -> server.call(new EntityJumpEvent(boss)));
        tick(4);
        expectPose("slam_clip", 12);
    }

    @Test
    void builtInReactionsStayWhileCuelinePlaysNothing() throws Exception {
        installWithModel(Mode.PAPER);
        valueOf(on(boss).setModel("golem"));
        tick(2);
        boss.hit(1, null);
        tick(5);
        assertEquals("damage", pose().clip());
    }

    @Test
    void aNewSpeedAndAPauseReachTheModel() throws Exception {
        installWithModel(Mode.PAPER);
        AnimationPlaybackHandle slam = begin(PlayRequest.of("slam"));
        tick(4);
        slam.setSpeed(0.5);
        tick(12);
        expectPose("slam_clip", 10);
        slam.setPaused(true);
        tick(20);
        expectPose("slam_clip", 10);
        slam.setPaused(false);
        tick(10);
        expectPose("slam_clip", 15);
    }

    @Test
    void aScriptRunsOnceAndOnTimeThoughBothPluginsPlayItsClip() throws Exception {
        installWithModel(Mode.PAPER);
        valueOf(on(boss).attach("mob", "golem"));
        tick(5);
        boss.hit(1, null);
        tick(4);
        assertEquals(1, Collections.frequency(betterModel.scripts, "damage"));
        tick(30);
        assertEquals(1, Collections.frequency(betterModel.scripts, "damage"));
    }

    @OnEveryServer
    void theModelGoesAfterItsDeathThoughAStatePlaysThatClip(Mode mode) throws Exception {
        installWithModel(mode);
        valueOf(on(boss).attach("mob", "golem"));
        valueOf(on(boss).remapClip("die", "death"));
        tick(5);
        boss.kill();
        tick(25);
        assertEquals("death", pose().clip());
        tick(10);
        expectModels();
        assertEquals(1, Collections.frequency(betterModel.scripts, "death"));
    }
}
