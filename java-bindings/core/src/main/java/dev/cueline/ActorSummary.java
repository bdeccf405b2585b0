package dev.cueline;

import java.util.List;

/** What an actor had when {@link Actor#summary} was called, and which facts it read. */
public final class ActorSummary {
    private final boolean hasController;
    private final boolean hasModel;
    private final boolean hasVariables;
    private final List<String> factsRead;

    ActorSummary(Reply reply) {
        hasController = reply.flag();
        hasModel = reply.flag();
        hasVariables = reply.flag();
        factsRead = reply.list(Reply::text);
    }

    /** Whether a controller is attached, even one that has no states to report. */
    public boolean hasController() {
        return hasController;
    }
    /** Whether it has a model, which stays when a controller is detached. */
    public boolean hasModel() {
        return hasModel;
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
