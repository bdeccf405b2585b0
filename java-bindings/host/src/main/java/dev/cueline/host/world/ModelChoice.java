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
    /** The owner's name, which outlasts a restart. Null while the model is not shown. */
    private @Nullable String chooser;

    public ModelChoice(Runnable onChange) {
        this.onChange = onChange;
    }

    public synchronized @Nullable String shown() {
        return chooser == null ? null : model;
    }

    /** The model that was named last, whether or not it is shown. */
    public synchronized @Nullable String named() {
        return model;
    }

    public synchronized @Nullable String chooserName() {
        return chooser;
    }

    /** Takes on what {@link #named} and {@link #chooserName} gave for a saved entity. */
    public synchronized void restore(@Nullable String named, @Nullable String chooserName) {
        model = named;
        chooser = chooserName;
        onChange.run();
    }

    /** Null stands for the model that the entity has. */
    public synchronized void choose(Owner owner, @Nullable String named) {
        if (named != null || (model != null && chooser == null)) {
            model = named == null ? model : named.strip();
            chooser = owner.name();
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
        if (revoked.name().equals(chooser)) {
            withdraw();
        }
    }
}
