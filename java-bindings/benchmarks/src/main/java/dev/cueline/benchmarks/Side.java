package dev.cueline.benchmarks;

import dev.cueline.simulation.SimulatedServer.TickEvents;
import org.jspecify.annotations.Nullable;

/** Each piece of work as Cueline does it, followed by the other ways that must give the same events. */
public enum Side {
    LOOP(null),
    LOOP_SHUFFLED(LOOP),
    LOOP_TASKS(LOOP),
    LOOP_SCHEDULER(LOOP),
    SHIFTING_LOOP(null),
    SHIFTING_LOOP_TASKS(SHIFTING_LOOP),
    CALLS(null),
    CALLS_TASKS(CALLS),
    SPACED_CALLS(null),
    SPACED_CALLS_TASKS(SPACED_CALLS),
    RARE_CALLS(null),
    RARE_CALLS_TASKS(RARE_CALLS),
    PLAYER(null),
    PLAYER_INTERPRETED(PLAYER),
    PLAYER_COMPILED(PLAYER),
    PLAYER_COMPILED_SKIPPING(PLAYER),
    PLAYER_BY_HAND(PLAYER),
    PLAYER_BY_HAND_SKIPPING(PLAYER),
    BUSY_PLAYER(null),
    BUSY_PLAYER_COMPILED(BUSY_PLAYER),
    WALKER(null),
    WALKER_INTERPRETED(WALKER),
    BUSY_WALKER(null),
    BUSY_WALKER_INTERPRETED(BUSY_WALKER),
    FOLIA(null),
    FOLIA_STEPPING_ALONE(FOLIA);

    /** Fewer than are timed, since Mocha's interpreter would take minutes over them all. */
    private static final int CHECKED_ENTITIES = 150;

    final @Nullable Side reference;

    Side(@Nullable Side reference) {
        this.reference = reference;
    }

    int timedEntities() {
        return name().contains("CALLS") || name().startsWith("FOLIA") ? 1_000 : 10_000;
    }

    Crowd crowd(int size, Audience audience) {
        Script script = new Script(size, name().startsWith("BUSY_") ? 100 : 5);
        return switch (this) {
            case LOOP -> new CuelineTimelines(size, audience).looping();
            case LOOP_SHUFFLED ->
                new CuelineTimelines(size, audience).shuffled().looping();
            case SHIFTING_LOOP ->
                new CuelineTimelines(size, audience).shifting().looping();
            case LOOP_TASKS, SHIFTING_LOOP_TASKS -> new TaskTimelines(size, audience).looping();
            case LOOP_SCHEDULER -> new SchedulerTimelines(size, audience).looping();
            case CALLS -> new CuelineTimelines(size, audience).interrupted(1);
            case CALLS_TASKS -> new TaskTimelines(size, audience).interrupted(1);
            case SPACED_CALLS -> new CuelineTimelines(size, audience).interrupted(2);
            case SPACED_CALLS_TASKS -> new TaskTimelines(size, audience).interrupted(2);
            case RARE_CALLS -> new CuelineTimelines(size, audience).interrupted(20);
            case RARE_CALLS_TASKS -> new TaskTimelines(size, audience).interrupted(20);
            case PLAYER, BUSY_PLAYER -> new CuelineControllers("player", "hero", script, audience);
            case PLAYER_INTERPRETED -> new JavaPlayers(new MochaSelector(Mocha.INTERPRETED), script, audience);
            case PLAYER_COMPILED, BUSY_PLAYER_COMPILED ->
                new JavaPlayers(new MochaSelector(Mocha.COMPILED), script, audience);
            case PLAYER_COMPILED_SKIPPING ->
                new JavaPlayers(new MochaSelector(Mocha.COMPILED), script, audience).skipping();
            case PLAYER_BY_HAND -> new JavaPlayers(new HandWrittenSelector(), script, audience);
            case PLAYER_BY_HAND_SKIPPING -> new JavaPlayers(new HandWrittenSelector(), script, audience).skipping();
            case WALKER, BUSY_WALKER -> new CuelineControllers("bench:walker", null, script, audience);
            case WALKER_INTERPRETED, BUSY_WALKER_INTERPRETED -> new MochaWalkers(script, audience);
            case FOLIA -> new FoliaTimelines(TickEvents.BOTH, size, audience);
            case FOLIA_STEPPING_ALONE -> new FoliaTimelines(TickEvents.NONE, size, audience);
        };
    }

    /** Throws unless it gives the same events as the side that it is compared with. */
    void check() {
        Side cueline = reference;
        if (cueline != null) {
            Transcript.checkSameEvents(
                    audience -> cueline.crowd(CHECKED_ENTITIES, audience),
                    audience -> crowd(CHECKED_ENTITIES, audience));
        }
    }
}
