package dev.cueline.tests.bettermodel;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.cueline.api.AnimationPlaybackHandle;
import dev.cueline.api.PlayRequest;
import dev.cueline.simulation.Mode;
import dev.cueline.simulation.SimulatedServer;
import dev.cueline.tests.support.ServerTest;
import java.util.List;
import kr.toxicity.model.api.tracker.Tracker;

/** A server on which both plugins have the models {@code golem} and {@code troll}, and only BetterModel {@code hat}. */
@SuppressWarnings("NullAway.Init")
abstract class BetterModelTest extends ServerTest {
    /** BetterModel moves in half ticks, and spends one on the first frame of a clip or of a pass. */
    private static final double TOLERANCE_TICKS = 1.01;

    BetterModelPlugin betterModel;

    void install(Mode mode) throws Exception {
        write("animations/models.yml", """
                models:
                  golem:
                    idle: {duration: 40, loop: loop}
                    walk: {duration: 20, loop: loop}
                    damage: {duration: 10}
                    death: {duration: 30}
                  troll:
                    idle: {duration: 40, loop: loop}
                """);
        server = new SimulatedServer(mode, folder);
        betterModel = server.enable("BetterModel", new BetterModelPlugin());
        List.of("golem", "troll", "hat").forEach(betterModel::load);
        enable(mode);
    }

    /** The boss has {@code golem} from a third plugin, and a player has watched it idle for a while. */
    void installWithModel(Mode mode) throws Exception {
        install(mode);
        betterModel.watch(boss);
        betterModel.addModel(boss, "golem");
        tick(14);
        betterModel.scripts.clear();
    }

    /** Time passes for BetterModel, and then the server ticks. */
    void tick(int count) {
        for (int done = 0; done < count; done++) {
            betterModel.tick();
            server.tick(1);
        }
    }

    /** Plays, and ticks until the playback stands at 0. */
    AnimationPlaybackHandle begin(PlayRequest request) {
        AnimationPlaybackHandle handle = valueOf(on(boss).play(request));
        tick(1);
        return handle;
    }

    Models.Pose pose() {
        return Models.poseOf(betterModel.trackersOf(boss).getFirst());
    }

    void expectPose(String clip, double tick) {
        assertEquals(clip, pose().clip());
        assertEquals(tick, pose().tick(), TOLERANCE_TICKS);
    }

    void expectModels(String... names) {
        expect(betterModel.trackersOf(boss).stream().map(Tracker::name).toList(), names);
    }
}
