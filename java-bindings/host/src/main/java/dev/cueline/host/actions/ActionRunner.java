package dev.cueline.host.actions;

import dev.cueline.ActionLine;
import dev.cueline.Engine;
import dev.cueline.KeyframeEvent;
import dev.cueline.host.config.CommandPolicy;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.tracking.TrackedEntity;

/** Runs the action lines of keyframes, and holds what every line needs. */
public record ActionRunner(
        Engine engine, EntityTracker entities, CustomStages stages, CommandPolicy commands, ProblemLog problems) {
    /** Call it on the thread that is delivering {@code event}. A stage that fails is logged, never thrown. */
    public void run(KeyframeEvent event, ActionLine line, PlaybackContext context) {
        new LineExecution(this, TrackedEntity.of(event.actor()), event, line, context).start();
    }
}
