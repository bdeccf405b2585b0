package dev.cueline.host.sensing;

import dev.cueline.Fact;
import dev.cueline.Owner;
import dev.cueline.Value;
import dev.cueline.host.world.Sense;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The facts of one entity that plugins have set, and that are therefore not sensed. The entity's lock guards them. */
public final class FactOverrides {
    private final Map<Fact, Owner> setters = new HashMap<>();
    /** The senses whose fact a plugin has written since the sensors last looked, as {@link Sense#bit}s. */
    private long overwrittenSenses;

    /** Notes that an owner has set or unset a fact. Returns whether the sensors must select their senses again. */
    public boolean record(Owner setter, Fact fact, Value value) {
        if (!value.isSet()) {
            setters.remove(fact);
        } else if (setters.put(fact, setter) != null) {
            return false;
        }
        Sense sense = Sense.of(fact);
        if (sense != null) {
            overwrittenSenses |= sense.bit();
        }
        return sense != null;
    }

    public List<Fact> setBy(Owner setter) {
        return setters.keySet().stream()
                .filter(fact -> setter.equals(setters.get(fact)))
                .toList();
    }

    public boolean isEmpty() {
        return setters.isEmpty();
    }

    boolean covers(Sense sense) {
        return setters.containsKey(sense.fact());
    }

    long takeOverwrittenSenses() {
        long senses = overwrittenSenses;
        overwrittenSenses = 0;
        return senses;
    }
}
