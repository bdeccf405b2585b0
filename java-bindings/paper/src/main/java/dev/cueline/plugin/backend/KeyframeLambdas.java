package dev.cueline.plugin.backend;

import dev.cueline.Owner;
import dev.cueline.api.internal.AnimationDraft;
import dev.cueline.host.actions.CustomStages;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The code that one plugin's keyframes run. Each lambda is a stage with a name of its own, at the end of its keyframe's
 * line, so it follows every rule of an action.
 *
 * <p>A running playback keeps the definition that it began with, so a definition's stages must outlast it. They are
 * kept for a bounded while, since a plugin may well register a new one for each cast.
 */
final class KeyframeLambdas {
    private static final int MAX_RETIRED_DEFINITIONS = 1024;
    private static final AtomicLong SERIALS = new AtomicLong();

    /** The stages of one registration. */
    final class Group {
        private final List<CustomStages.Entry> entries = new ArrayList<>();

        /** Adds a keyframe's lambdas as stages, and returns its line with their names. */
        String lineOf(AnimationDraft.Keyframe keyframe) {
            StringJoiner line = new StringJoiner(" | ");
            if (!keyframe.actionLine.isBlank()) {
                line.add(keyframe.actionLine);
            }
            keyframe.actions.forEach(action -> {
                String name = "cueline_lambda_" + SERIALS.incrementAndGet();
                Objects.requireNonNull(action, "a keyframe's lambda is null");
                entries.add(Objects.requireNonNull(stages.addLasting(owner, name, PluginStage.action(action))));
                line.add(name);
            });
            return line.toString();
        }

        void remove() {
            entries.forEach(CustomStages.Entry::remove);
        }
    }

    private final CustomStages stages;
    private final Owner owner;
    private final Map<String, Group> byDefinitionId = new HashMap<>();
    private final Deque<Group> retired = new ArrayDeque<>();

    KeyframeLambdas(CustomStages stages, Owner owner) {
        this.stages = stages;
        this.owner = owner;
    }

    /** Notes that a definition has replaced any earlier one of its id. */
    synchronized void adopt(String definitionId, Group group) {
        Group replaced = byDefinitionId.get(definitionId);
        if (replaced != null) {
            retire(definitionId, replaced);
        }
        if (!group.entries.isEmpty()) {
            byDefinitionId.put(definitionId, group);
        }
    }

    synchronized void retire(String definitionId, Group group) {
        if (byDefinitionId.remove(definitionId, group)) {
            retired.add(group);
            if (retired.size() > MAX_RETIRED_DEFINITIONS) {
                retired.remove().remove();
            }
        }
    }
}
