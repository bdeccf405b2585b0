package dev.cueline.tests.bettermodel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.api.AnimationDefinition;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.tests.support.OnEveryServer;
import java.util.Collections;

/** A model follows a playback that is moved, that starts part way, or that no call began. */
class SteeringTest extends BetterModelTest {
    @OnEveryServer
    void aPlayFromAPositionStartsThereAndSkipsEarlierScripts(Mode mode) throws Exception {
        installWithModel(mode);
        begin(PlayRequest.of("slam").fromTicks(15));
        tick(4);
        expectPose("slam_clip", 19);
        assertEquals(0, Collections.frequency(betterModel.scripts, "slam_clip"));
    }

    @OnEveryServer
    void aSeekMovesTheModelEitherWayAndWhileItIsPaused(Mode mode) throws Exception {
        installWithModel(mode);
        AnimationPlaybackHandle slam = begin(PlayRequest.of("slam"));
        tick(4);
        slam.seek(20);
        tick(4);
        expectPose("slam_clip", 23);
        slam.seek(5);
        tick(4);
        expectPose("slam_clip", 8);
        slam.setPaused(true);
        tick(3);
        slam.seek(17);
        tick(10);
        expectPose("slam_clip", 17);
    }

    @OnEveryServer
    void aFollowerIsShown(Mode mode) throws Exception {
        installWithModel(mode);
        AnimationDefinition.builder("intro")
                .clip("hum_clip")
                .durationTicks(10)
                .then("slam")
                .register(client);
        begin(PlayRequest.of("intro"));
        tick(16);
        expectPose("slam_clip", 6);
    }

    @OnEveryServer
    void aRestoredPlaybackIsShownWhereItStands(Mode mode) throws Exception {
        installWithModel(mode);
        AnimationPlaybackHandle slam = begin(PlayRequest.of("slam"));
        tick(10);
        byte[] moving = valueOf(on(boss).save());
        tick(10);
        slam.setPaused(true);
        byte[] paused = valueOf(on(boss).save());
        valueOf(on(boss).restore(moving));
        tick(5);
        expectPose("slam_clip", 15);
        valueOf(on(boss).restore(paused));
        tick(8);
        expectPose("slam_clip", 20);
    }
}
