package dev.cueline.tests;

import static com.ticxo.modelengine.api.ModelEngineAPI.CALLS;

import com.ticxo.modelengine.api.ModelEngineAPI;
import com.ticxo.modelengine.api.model.ActiveModel;
import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import org.junit.jupiter.api.Test;

/** The bridge to ModelEngine, against a stand-in that records its calls. BetterModel has a module of its own. */
class BridgesTest extends ServerTest {
    private void install(Mode mode) throws Exception {
        ModelEngineAPI.reset();
        server = new SimulatedServer(mode, folder);
        plugin("ModelEngine");
        enable(mode);
    }

    private void installWithModel(Mode mode) throws Exception {
        install(mode);
        ModelEngineAPI.getOrCreateModeledEntity(boss).addModel(new ActiveModel("example_golem"), true);
        CALLS.clear();
    }

    private void playAndInterrupt() {
        valueOf(on(boss).play(PlayRequest.of("hum").speed(2).blendTicks(5)));
        server.tick(1);
        play(boss, "example_golem/damage");
        server.tick(12);
    }

    @OnEveryServer
    void playsAndStopsAreForwarded(Mode mode) throws Exception {
        installWithModel(mode);
        playAndInterrupt();
        expect(CALLS, "play hum_clip 0.25 2.0", "stop hum_clip", "play damage 0.0 1.0", "stop damage");
    }

    @Test
    void theSettingsCanTurnThemOff() throws Exception {
        write("config.yml", "model-plugins: false");
        installWithModel(Mode.PAPER);
        playAndInterrupt();
        expect(CALLS);
    }

    @Test
    void aSpeedIsForwardedBeforeTheFirstStepAndAfterIt() throws Exception {
        installWithModel(Mode.PAPER);
        AnimationPlaybackHandle slam = play(boss, "slam");
        slam.setSpeed(3);
        server.tick(1);
        slam.setSpeed(0.5);
        server.tick(1);
        slam.setPaused(true);
        server.tick(1);
        expect(CALLS, "play slam_clip 0.0 3.0", "speed slam_clip 3.0", "speed slam_clip 0.5", "speed slam_clip 0.0");
    }

    @OnEveryServer
    void aStartPositionAndASeekSetTheTime(Mode mode) throws Exception {
        installWithModel(mode);
        AnimationPlaybackHandle slam =
                valueOf(on(boss).play(PlayRequest.of("slam").fromTicks(10)));
        server.tick(3);
        slam.seek(0);
        server.tick(1);
        expect(
                CALLS,
                "play slam_clip 0.0 1.0",
                "seek slam_clip 0.5 PLAY",
                "speed slam_clip 1.0",
                "seek slam_clip 0.0 PLAY");
    }

    @Test
    void aChangeDuringABlendDoesNotCutItShort() throws Exception {
        installWithModel(Mode.PAPER);
        AnimationPlaybackHandle slam =
                valueOf(on(boss).play(PlayRequest.of("slam").blendTicks(10)));
        server.tick(4);
        slam.setSpeed(2);
        server.tick(1);
        expect(CALLS, "play slam_clip 0.5 1.0", "speed slam_clip 2.0");
    }

    @Test
    void aClipOnTwoChannelsStopsWithTheLastOfThem() throws Exception {
        installWithModel(Mode.PAPER);
        AnimationPlaybackHandle first = play(boss, "hum");
        AnimationPlaybackHandle second =
                valueOf(on(boss).play(PlayRequest.of("hum").channel("arms")));
        server.tick(1);
        CALLS.clear();
        first.cancel();
        server.tick(1);
        expect(CALLS);
        second.cancel();
        server.tick(1);
        expect(CALLS, "stop hum_clip");
    }

    @OnEveryServer
    void aNamedModelIsPutOnAndTakenOff(Mode mode) throws Exception {
        install(mode);
        valueOf(on(boss).setModel("example_golem"));
        server.tick(2);
        on(boss).detach();
        server.tick(2);
        expect(
                CALLS,
                "add example_golem",
                "visible false",
                "remove example_golem",
                "destroy example_golem",
                "visible true");
    }

    @Test
    void aModelFromAnotherPluginStays() throws Exception {
        installWithModel(Mode.PAPER);
        valueOf(on(boss).setModel("example_golem"));
        server.tick(2);
        on(boss).detach();
        server.tick(2);
        expect(CALLS);
    }

    @Test
    void aPluginThatDoesNotFitGivesOneWarning() throws Exception {
        server = new SimulatedServer(Mode.PAPER, folder);
        plugin("BetterModel");
        enable(Mode.PAPER);
        playAndInterrupt();
        expectWarnings("This version of BetterModel is not supported");
    }

    @Test
    void askingForTheFolderOfAnAbsentBetterModelGivesAWarning() throws Exception {
        write("config.yml", "load-bettermodel-folder: true");
        start(Mode.PAPER);
        expectWarnings("BetterModel is not installed");
    }
}
