package dev.cueline;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an actor had when {@link Actor#summary} was called, and which facts it read. */
public final class ActorSummary {
    private final boolean hasController;
    private final boolean hasModel;
    private final boolean hasVariables;
    private final List<String> factsRead;
    private final @Nullable String controller;
    private final @Nullable String model;

    ActorSummary(Reply reply) {
        hasController = reply.flag();
        hasModel = reply.flag();
        hasVariables = reply.flag();
        factsRead = reply.list(Reply::text);
        controller = reply.optionalText();
        model = reply.optionalText();
    }

    /** Whether a controller is attached, even one that has no states to report. */
    public boolean hasController() {
        return hasController;
    }
    /** Whether it has a model, which stays when a controller is detached. */
    public boolean hasModel() {
        return hasModel;
    }
    /** The name under which its controller was attached. */
    public Optional<String> controller() {
        return Optional.ofNullable(controller);
    }
    /** The name under which it was last given a model. */
    public Optional<String> model() {
        return Optional.ofNullable(model);
    }
    /** Whether any variable is set, by the host or by Molang. */
    public boolean hasVariables() {
        return hasVariables;
    }
    /** The names of the facts that its controller and playbacks read, sorted. */
    public List<String> factsRead() {
        return factsRead;
    }
}
