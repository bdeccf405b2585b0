package dev.cueline.host.actions;

import dev.cueline.ActionException;
import dev.cueline.ActionLine;
import dev.cueline.Owner;
import dev.cueline.Stage;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The actions that plugins have added, by name. */
public final class CustomStages {
    /** Acts on one target, on its owner thread. */
    public interface Action {
        void execute(WorldObject target, WorldObject caster, Map<String, String> arguments, PlaybackContext context);
    }

    /** One registration. */
    public final class Entry {
        private final Owner owner;
        private final String name;
        private final Action action;

        private Entry(Owner owner, String name, Action action) {
            this.owner = owner;
            this.name = name;
            this.action = action;
        }

        public boolean isActive() {
            return open.get(name) == this;
        }

        public void remove() {
            open.remove(name, this);
            live.remove(name, this);
        }
    }

    private volatile Map<String, Entry> live = new ConcurrentHashMap<>();
    /** The table that takes registrations. It differs from {@link #live} only during a rebuild. */
    private volatile Map<String, Entry> open = live;

    /** Whether a line would read this name as a stage that is not built in. */
    public static boolean isCustomName(String name) {
        try {
            List<Stage> stages = ActionLine.parse(name).stages();
            return stages.size() == 1
                    && stages.get(0).kind() == Stage.Kind.CUSTOM
                    && stages.get(0).name().equals(name);
        } catch (ActionException builtInOrMalformed) {
            return false;
        }
    }

    /** Returns null if the name is taken. */
    public @Nullable Entry add(Owner owner, String name, Action action) {
        Entry entry = new Entry(owner, name, action);
        return open.putIfAbsent(name, entry) == null ? entry : null;
    }

    @Nullable
    Action find(String name) {
        Entry entry = live.get(name);
        return entry == null ? null : entry.action;
    }

    public void removeAll(Owner owner) {
        Stream.of(live, open).forEach(table -> table.values().removeIf(entry -> entry.owner == owner));
    }

    /** Starts afresh with what {@code replay} registers. Other threads use the old table until then. */
    public synchronized void rebuild(Runnable replay) {
        open = new ConcurrentHashMap<>();
        try {
            replay.run();
        } finally {
            live = open;
        }
    }
}
