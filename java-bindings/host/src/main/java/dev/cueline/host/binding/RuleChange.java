package dev.cueline.host.binding;

import dev.cueline.CuelineException;
import dev.cueline.Owner;
import dev.cueline.Report;
import dev.cueline.Value;
import dev.cueline.host.config.BindingRule;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.tracking.TrackedEntity;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes one entity from the rule that it has to another, or to none. The caller holds the entity's lock. */
final class RuleChange {
    private final TrackedEntity tracked;
    private final Owner owner;
    private final ProblemLog problems;
    private final @Nullable BindingRule old;
    /** Each call warns of all the clips that are missing, and a later call may supply them. */
    private @Nullable Report latestReport;

    RuleChange(TrackedEntity tracked, Owner owner, ProblemLog problems) {
        this.tracked = tracked;
        this.owner = owner;
        this.problems = problems;
        old = tracked.rule();
    }

    /** Does nothing if a plugin or a command has chosen the controller. */
    void to(@Nullable BindingRule wanted, boolean isJustRestored) {
        if (Objects.equals(old, wanted)
                || (old == null && tracked.actor().summary().hasController())) {
            return;
        }
        boolean isPutAway = old != null && Rules.readsItem(old) && (wanted == null || !asksForSameItem(old, wanted));
        if (isPutAway) {
            tracked.stopAllOf(owner);
        }
        if (wanted == null) {
            tracked.detach();
            changeVariables(Map.of(), isJustRestored);
            return;
        }
        boolean keepsController = changeController(wanted, isPutAway);
        tracked.setRule(wanted);
        changeVariables(wanted.variables(), isJustRestored);
        if (wanted.controller() != null) {
            changeStates(keepsController && old != null ? old.states() : Map.of(), wanted.states());
        }
        problems.warnOnce(latestReport);
    }

    private static boolean asksForSameItem(BindingRule one, BindingRule other) {
        return Objects.equals(one.item(), other.item())
                && Objects.equals(one.itemModel(), other.itemModel())
                && Objects.equals(one.modelData(), other.modelData());
    }

    /** Returns whether the layers keep their states. */
    private boolean changeController(BindingRule wanted, boolean startsAfresh) {
        BindingRule continued = startsAfresh ? null : old;
        if (continued != null && continued.givesTheSameAs(wanted)) {
            return true;
        }
        if (wanted.controller() == null) {
            tracked.detach();
            latestReport = tracked.setModel(owner, Objects.requireNonNull(wanted.model()));
            return false;
        }
        if (continued != null && tracked.isPersistent() && wanted.controller().equals(continued.controller())) {
            latestReport = wanted.model() == null ? null : tracked.setModel(owner, wanted.model());
            return true;
        }
        latestReport = tracked.attach(owner, wanted.controller(), wanted.model());
        if (wanted.model() == null && old != null && old.model() != null) {
            tracked.modelChoice().withdraw();
        }
        return false;
    }

    /** A variable that both rules give the same value keeps what the controller has made of it since. */
    private void changeVariables(Map<String, Object> wanted, boolean isJustRestored) {
        Map<String, Object> given = old == null ? Map.of() : old.variables();
        for (String name : given.keySet()) {
            if (!wanted.containsKey(name)) {
                tracked.setVariable(name, Value.UNSET);
            }
        }
        wanted.forEach((name, value) -> {
            if (!isJustRestored && !value.equals(given.get(name))) {
                tracked.setVariable(name, Value.UNSET);
            }
        });
        tracked.supplyVariablesOfRule();
    }

    private void changeStates(Map<String, String> given, Map<String, String> wanted) {
        for (String state : given.keySet()) {
            if (!wanted.containsKey(state)) {
                remap(state, null);
            }
        }
        wanted.forEach((state, clip) -> {
            if (!clip.equals(given.get(state))) {
                remap(state, clip);
            }
        });
    }

    private void remap(String state, @Nullable String clip) {
        try {
            latestReport = tracked.remapClip(state, clip);
        } catch (CuelineException refusal) {
            problems.warnOnce("`" + state + "` in a binding's `states` was left out: " + refusal.getMessage());
        }
    }
}
