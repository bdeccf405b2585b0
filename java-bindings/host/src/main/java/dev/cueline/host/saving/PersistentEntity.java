package dev.cueline.host.saving;

import dev.cueline.ActorSummary;
import dev.cueline.CuelineException;
import dev.cueline.Owner;
import dev.cueline.host.config.BindingRule;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.ModelChoice;
import dev.cueline.host.world.WorldObject;
import org.jspecify.annotations.Nullable;

/** Whether one entity is to be saved, and the reading and writing of its bytes. The tracked entity's lock guards it. */
final class PersistentEntity {
    private final TrackedEntity tracked;
    private final ProblemLog problems;
    /** What a call has asked for, which outranks the binding. Null if none has. */
    private @Nullable Boolean isWantedByCall;

    private boolean isWantedByBinding;
    /** Nothing is written while the entity's count of steps stands at this. */
    private long heldStep = -1;

    PersistentEntity(TrackedEntity tracked, ProblemLog problems) {
        this.tracked = tracked;
        this.problems = problems;
    }

    private boolean isWanted() {
        return isWantedByCall == null ? isWantedByBinding : isWantedByCall;
    }

    void setByCall(boolean isWanted) {
        isWantedByCall = isWanted;
        tracked.setSaver(this::save);
    }

    void setByBinding(boolean isWanted) {
        isWantedByBinding = isWanted;
        tracked.setSaver(this::save);
    }

    /** Leaves the stored bytes as they are until the entity's next step. */
    void holdUntilNextStep() {
        heldStep = tracked.requestedSteps();
    }

    /** Restores the entity if it is still to be persistent. Bytes that cannot be restored change nothing. */
    void restore(Owner owner, byte[] bytes) {
        try {
            StoredState stored = StoredState.decode(bytes);
            if (isWantedByCall == null && stored.isWantedByCall()) {
                isWantedByCall = true;
            }
            if (isWanted() && stored.engineBytes().length > 0 && !tracked.isDead()) {
                problems.warnOnce(tracked.restore(owner, stored.engineBytes()));
                restoreChoices(stored);
            }
        } catch (IllegalArgumentException | CuelineException refusal) {
            problems.warnOnce("`" + tracked.subject().name() + "` starts afresh, since its saved animation cannot be "
                    + "restored: " + refusal.getMessage());
        }
    }

    /** What the engine has had to leave out counts as never given, so that a binding gives it again. */
    private void restoreChoices(StoredState stored) {
        ActorSummary summary = tracked.actor().summary();
        if (stored.boundController() != null || stored.boundModel() != null) {
            String controller = summary.hasController() ? stored.boundController() : null;
            String model = summary.hasModel() ? stored.boundModel() : null;
            tracked.setRule(new BindingRule(null, null, null, controller, model, null, true));
        }
        if (summary.hasModel()) {
            tracked.modelChoice().restore(stored.model(), stored.modelChooser());
        }
    }

    private void save() {
        WorldObject subject = tracked.subject();
        if (!subject.mayStore() || tracked.actor().isRemoved()) {
            return;
        }
        try {
            if (!isWanted()) {
                subject.store(null);
                tracked.setSaver(null);
            } else if (tracked.requestedSteps() != heldStep && tracked.unrestoredBytes() == null) {
                StoredState state = state();
                subject.store(state == null ? null : state.encode());
            }
        } catch (RuntimeException | LinkageError failure) {
            problems.failed("Saving", failure);
        }
    }

    /** Null if there is nothing to remember. */
    private @Nullable StoredState state() {
        if (tracked.isDead()) {
            return isWantedByCall == null ? null : StoredState.SETTING_ONLY;
        }
        BindingRule rule = tracked.rule();
        ModelChoice choice = tracked.modelChoice();
        return new StoredState(
                isWantedByCall != null,
                rule == null ? null : rule.controller(),
                rule == null ? null : rule.model(),
                choice.named(),
                choice.chooserName(),
                tracked.actor().save());
    }
}
