package dev.cueline.tests;

import com.ticxo.modelengine.api.ModelEngineAPI;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.tests.support.OnEveryServer;
import dev.cueline.tests.support.ServerTest;
import kr.toxicity.model.api.BetterModel;
import org.junit.jupiter.api.Test;

/** The bridges, against stand-ins that have the model plugins' signatures and record their calls. */
class BridgesTest extends ServerTest {
    private void playWithBothInstalled(Mode mode) throws Exception {
        BetterModel.CALLS.clear();
        ModelEngineAPI.CALLS.clear();
        server = new SimulatedServer(mode, folder);
        plugin("BetterModel");
        plugin("ModelEngine");
        enable(mode);
        valueOf(on(boss).play(PlayRequest.of("hum").speed(2).blendTicks(5)));
        server.tick(1);
        play(boss, "example_golem/damage");
        server.tick(12);
    }

    @OnEveryServer
    void playsAndInterruptionsAreForwarded(Mode mode) throws Exception {
        playWithBothInstalled(mode);
        expect(BetterModel.CALLS, "animate hum_clip 5 2.0 LOOP", "stop hum_clip", "animate damage 0 1.0 PLAY_ONCE");
        expect(ModelEngineAPI.CALLS, "play hum_clip 0.25 2.0", "stop hum_clip", "play damage 0.0 1.0");
    }

    @Test
    void theSettingsCanTurnThemOff() throws Exception {
        write("config.yml", "model-plugins: false");
        playWithBothInstalled(Mode.PAPER);
        expect(BetterModel.CALLS);
        expect(ModelEngineAPI.CALLS);
    }

    @Test
    void aSpeedSetBeforeTheFirstStepIsForwarded() throws Exception {
        playWithBothInstalled(Mode.PAPER);
        BetterModel.CALLS.clear();
        ModelEngineAPI.CALLS.clear();
        play(boss, "slam").setSpeed(3);
        server.tick(1);
        expect(BetterModel.CALLS, "animate slam_clip 0 3.0 PLAY_ONCE");
        expect(ModelEngineAPI.CALLS, "play slam_clip 0.0 3.0");
    }
}
