package dev.cueline.host.actions;

import dev.cueline.ActionException;
import dev.cueline.ActionLine;
import dev.cueline.Owner;
import dev.cueline.Stage;
import dev.cueline.host.posing.PoseView;
import dev.cueline.host.tracking.PlaybackContext;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The stages that plugins have added, by name. */
public final class CustomStages {
    /** One use of a stage, on the thread that owns its target. */
    public record Call(
            WorldObject target,
            WorldObject caster,
            Map<String, String> arguments,
            PlaybackContext context,
            PoseView pose) {}

    /** What a stage does. */
    public sealed interface Body {}

    /** Picks the targets. The call's target is the origin. */
    public record Source(Function<Call, List<WorldObject>> select) implements Body {}

    /** Keeps or drops one target. */
    public record Gate(Predicate<Call> admits) implements Body {}

    /** Acts on one target. */
    public record Action(Consumer<Call> perform) implements Body {}

    /** One registration. */
    public final class Entry {
        private final Owner owner;
        private final String name;
        private final Body body;

        private Entry(Owner owner, String name, Body body) {
            this.owner = owner;
            this.name = name;
            this.body = body;
        }

        public boolean isActive() {
            return open.get(name) == this || lasting.get(name) == this;
        }

        public void remove() {
            open.remove(name, this);
            live.remove(name, this);
            lasting.remove(name, this);
        }
    }

    /** The stages that a rebuild leaves alone. Its lock keeps one name out of two tables. */
    private final Map<String, Entry> lasting = new ConcurrentHashMap<>();

    private volatile Map<String, Entry> live = new ConcurrentHashMap<>();
    /** The table that takes registrations. It differs from {@link #live} only during a rebuild. */
    private volatile Map<String, Entry> open = live;

    /** Whether a line would read this name as a stage that a plugin may have. */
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

    /** Adds a stage until the next {@link #rebuild}. Returns null if the name is taken. */
    public @Nullable Entry add(Owner owner, String name, Body body) {
        Entry entry = new Entry(owner, name, body);
        synchronized (lasting) {
            return !lasting.containsKey(name) && open.putIfAbsent(name, entry) == null ? entry : null;
        }
    }

    /** Adds a stage that outlasts rebuilds, in place of the owner's own such stage. Returns null if the name is taken. */
    public @Nullable Entry addLasting(Owner owner, String name, Body body) {
        Entry entry = new Entry(owner, name, body);
        synchronized (lasting) {
            Entry earlier = lasting.get(name);
            if (open.containsKey(name) || (earlier != null && earlier.owner != owner)) {
                return null;
            }
            lasting.put(name, entry);
        }
        return entry;
    }

    @Nullable
    Body find(String name) {
        Entry entry = lasting.getOrDefault(name, live.get(name));
        return entry == null ? null : entry.body;
    }

    public void removeAll(Owner owner) {
        Stream.of(live, open, lasting).forEach(table -> table.values().removeIf(entry -> entry.owner == owner));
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
