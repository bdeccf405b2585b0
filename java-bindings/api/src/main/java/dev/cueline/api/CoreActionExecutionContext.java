package dev.cueline.api;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.jspecify.annotations.Nullable;

/** What the action lines of one playback see. It is immutable. */
public final class CoreActionExecutionContext {
    static final CoreActionExecutionContext EMPTY = builder().build();

    private final @Nullable Entity caster;
    private final List<Entity> targets;
    private final @Nullable Location origin;
    private final String phase;
    private final Map<String, String> variables;

    private CoreActionExecutionContext(Builder builder) {
        caster = builder.caster;
        targets = builder.targets;
        origin = builder.origin;
        phase = builder.phase;
        variables = Map.copyOf(builder.variables);
    }

    /** Starts an empty context. */
    public static Builder builder() {
        return new Builder();
    }

    /** The source {@code self}. Null means whatever is animated. */
    public @Nullable Entity caster() {
        return caster;
    }

    /** The source {@code inherited}. */
    public List<Entity> targets() {
        return targets;
    }

    /** The source {@code origin}, and the centre of searches. Null means where the caster is. */
    public @Nullable Location origin() {
        return origin == null ? null : origin.clone();
    }

    /** The placeholder {@code %phase%}. */
    public String phase() {
        return phase;
    }

    /** The placeholders {@code %var.name%}. */
    public Map<String, String> variables() {
        return variables;
    }

    /** Collects the parts of a context. All are optional. */
    public static final class Builder {
        private @Nullable Entity caster;
        private List<Entity> targets = List.of();
        private @Nullable Location origin;
        private String phase = "default";
        private final Map<String, String> variables = new HashMap<>();

        private Builder() {}

        /** Sets who performs the lines; by default, whatever is animated. */
        public Builder caster(@Nullable Entity caster) {
            this.caster = caster;
            return this;
        }

        /** Sets the source {@code inherited} to a copy of these entities; none by default. */
        public Builder targets(Collection<? extends Entity> targets) {
            this.targets = List.copyOf(targets);
            return this;
        }

        /** Sets the source {@code origin} to a copy of this place; by default, where the caster is. */
        public Builder origin(@Nullable Location origin) {
            this.origin = origin == null ? null : origin.clone();
            return this;
        }

        /** Sets the placeholder {@code %phase%}, which is otherwise {@code default}. */
        public Builder phase(String phase) {
            this.phase = phase;
            return this;
        }

        /** Adds a variable. Its name is trimmed and lower-cased, and its value becomes text. */
        public Builder variable(String name, Object value) {
            variables.put(name.trim().toLowerCase(Locale.ROOT), String.valueOf(value));
            return this;
        }

        /** Makes a context of the parts so far. The builder can be used again. */
        public CoreActionExecutionContext build() {
            return new CoreActionExecutionContext(this);
        }
    }
}
