package dev.cueline.host.world;

import dev.cueline.Owner;
import org.jspecify.annotations.Nullable;

/**
 * The model that a renderer should put on an entity. The engine keeps a model for good, but it is shown only until a
 * detach, or until whoever named it is revoked.
 */
public final class ModelChoice {
    private final Runnable onChange;
    private @Nullable String model;
    private @Nullable Owner chooser;

    public ModelChoice(Runnable onChange) {
        this.onChange = onChange;
    }

    public synchronized @Nullable String shown() {
        return chooser == null ? null : model;
    }

    /** Null stands for the model that the entity has. */
    public synchronized void choose(Owner owner, @Nullable String named) {
        if (named != null || (model != null && chooser == null)) {
            model = named == null ? model : named.strip();
            chooser = owner;
            onChange.run();
        }
    }

    public synchronized void withdraw() {
        if (chooser != null) {
            chooser = null;
            onChange.run();
        }
    }

    public synchronized void forget(Owner revoked) {
        if (revoked.equals(chooser)) {
            withdraw();
        }
    }
}
