package dev.cueline.benchmarks;

import dev.cueline.benchmarks.baseline.JavaPlayers;
import dev.cueline.benchmarks.baseline.JomlPoses;
import dev.cueline.benchmarks.baseline.MochaWalkers;
import dev.cueline.benchmarks.baseline.TaskTimelines;
import dev.cueline.benchmarks.engine.CuelineControllers;
import dev.cueline.benchmarks.engine.CuelinePoses;
import dev.cueline.benchmarks.engine.CuelineTimelines;
import dev.cueline.benchmarks.workload.EventSink;
import dev.cueline.benchmarks.workload.FactChanges;
import dev.cueline.benchmarks.workload.Poses;
import dev.cueline.benchmarks.workload.Workload;

/** One piece of work as Cueline does it and as a baseline does. Both must give the same events or poses. */
enum Comparison {
    LOOPS,
    PLAYER_MOCHA,
    PLAYER_HAND_WRITTEN,
    BUSY_PLAYER_MOCHA,
    BEDROCK_MOCHA,
    CALLS,
    LOCATOR,
    WHOLE_POSE;

    private static final int CHECKED_ENTITIES = 300;
    private static final int CHECKED_POSES = 10;

    private boolean isOfPoses() {
        return this == LOCATOR || this == WHOLE_POSE;
    }

    int timedEntities() {
        return this == CALLS || isOfPoses() ? 1_000 : 10_000;
    }

    Workload cueline(int entities, EventSink sink) {
        return switch (this) {
            case LOOPS -> new CuelineTimelines(entities, sink).looping();
            case PLAYER_MOCHA, PLAYER_HAND_WRITTEN, BUSY_PLAYER_MOCHA ->
                CuelineControllers.players(changes(entities), sink);
            case BEDROCK_MOCHA -> CuelineControllers.walkers(changes(entities), sink);
            case CALLS -> new CuelineTimelines(entities, sink).interrupted();
            case LOCATOR, WHOLE_POSE -> new CuelinePoses(entities, sink).askedFor(this == WHOLE_POSE);
        };
    }

    Workload baseline(int entities, EventSink sink) {
        return switch (this) {
            case LOOPS -> new TaskTimelines(entities, sink).looping();
            case PLAYER_MOCHA, BUSY_PLAYER_MOCHA -> JavaPlayers.onMocha(changes(entities), sink);
            case PLAYER_HAND_WRITTEN -> JavaPlayers.handWritten(changes(entities), sink);
            case BEDROCK_MOCHA -> new MochaWalkers(changes(entities), sink);
            case CALLS -> new TaskTimelines(entities, sink).interrupted();
            case LOCATOR, WHOLE_POSE -> new JomlPoses(entities).askedFor(this == WHOLE_POSE);
        };
    }

    private FactChanges changes(int entities) {
        return new FactChanges(entities, this == BUSY_PLAYER_MOCHA ? 100 : 5);
    }

    /** Throws unless both sides give the same events, or the same poses. */
    void checkSameResults() {
        if (isOfPoses()) {
            try (Poses cueline = new CuelinePoses(CHECKED_POSES, new EventChecksum())) {
                PoseCheck.checkSamePoses(cueline, new JomlPoses(CHECKED_POSES));
            }
            return;
        }
        EventLog.checkSameEvents(sink -> cueline(CHECKED_ENTITIES, sink), sink -> baseline(CHECKED_ENTITIES, sink));
    }

    /** The name of Cueline's figure in {@link Figures}. */
    String cuelineFigure() {
        return name() + "_cueline";
    }

    String baselineFigure() {
        return name() + "_baseline";
    }
}
