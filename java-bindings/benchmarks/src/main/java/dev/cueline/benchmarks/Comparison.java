package dev.cueline.benchmarks;

import dev.cueline.benchmarks.baseline.JavaPlayers;
import dev.cueline.benchmarks.baseline.MochaWalkers;
import dev.cueline.benchmarks.baseline.TaskTimelines;
import dev.cueline.benchmarks.engine.CuelineControllers;
import dev.cueline.benchmarks.engine.CuelineTimelines;
import dev.cueline.benchmarks.workload.EventSink;
import dev.cueline.benchmarks.workload.FactChanges;
import dev.cueline.benchmarks.workload.Workload;

/** One piece of work as Cueline does it and as a baseline does. Both must give the same events. */
enum Comparison {
    LOOPS,
    PLAYER_MOCHA,
    PLAYER_HAND_WRITTEN,
    BUSY_PLAYER_MOCHA,
    BEDROCK_MOCHA,
    CALLS;

    private static final int CHECKED_ENTITIES = 300;

    int timedEntities() {
        return this == CALLS ? 1_000 : 10_000;
    }

    Workload cueline(int entities, EventSink sink) {
        return switch (this) {
            case LOOPS -> new CuelineTimelines(entities, sink).looping();
            case PLAYER_MOCHA, PLAYER_HAND_WRITTEN, BUSY_PLAYER_MOCHA ->
                CuelineControllers.players(changes(entities), sink);
            case BEDROCK_MOCHA -> CuelineControllers.walkers(changes(entities), sink);
            case CALLS -> new CuelineTimelines(entities, sink).interrupted();
        };
    }

    Workload baseline(int entities, EventSink sink) {
        return switch (this) {
            case LOOPS -> new TaskTimelines(entities, sink).looping();
            case PLAYER_MOCHA, BUSY_PLAYER_MOCHA -> JavaPlayers.onMocha(changes(entities), sink);
            case PLAYER_HAND_WRITTEN -> JavaPlayers.handWritten(changes(entities), sink);
            case BEDROCK_MOCHA -> new MochaWalkers(changes(entities), sink);
            case CALLS -> new TaskTimelines(entities, sink).interrupted();
        };
    }

    private FactChanges changes(int entities) {
        return new FactChanges(entities, this == BUSY_PLAYER_MOCHA ? 100 : 5);
    }

    /** Throws unless both sides give the same events. */
    void checkSameEvents() {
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
