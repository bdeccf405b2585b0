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
    private record Setting(Owner setter, Value value) {}

    private final Map<Fact, Setting> settings = new HashMap<>();
    /** The senses whose fact a plugin has written since the sensors last looked, as {@link Sense#bit}s. */
    private long overwrittenSenses;

    /** Notes that an owner has set or unset a fact. Returns whether the sensors must select their senses again. */
    public boolean record(Owner setter, Fact fact, Value value) {
        if (!value.isSet()) {
            settings.remove(fact);
        } else if (settings.put(fact, new Setting(setter, value)) != null) {
            return false;
        }
        Sense sense = Sense.of(fact);
        if (sense != null) {
            overwrittenSenses |= sense.bit();
        }
        return sense != null;
    }

    public List<Fact> setBy(Owner setter) {
        return settings.entrySet().stream()
                .filter(entry -> setter.equals(entry.getValue().setter()))
                .map(Map.Entry::getKey)
                .toList();
    }

    public Value valueOf(Fact fact) {
        Setting setting = settings.get(fact);
        return setting == null ? Value.UNSET : setting.value();
    }

    public boolean isEmpty() {
        return settings.isEmpty();
    }

    boolean covers(Sense sense) {
        return settings.containsKey(sense.fact());
    }

    long takeOverwrittenSenses() {
        long senses = overwrittenSenses;
        overwrittenSenses = 0;
        return senses;
    }
}
