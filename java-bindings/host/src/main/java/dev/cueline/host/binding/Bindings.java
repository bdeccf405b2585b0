package dev.cueline.host.binding;

import dev.cueline.CuelineException;
import dev.cueline.Owner;
import dev.cueline.host.config.BindingRule;
import dev.cueline.host.log.ProblemLog;
import dev.cueline.host.saving.Persistence;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.tracking.TrackedEntity;
import dev.cueline.host.world.ObjectGoneException;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Applies the bindings to the entities and blocks that a server tells it of, and again when their rule changes. */
public final class Bindings {
    private static final int MAX_BOUND_BLOCKS = 4096;

    private final EntityTracker entities;
    private final Persistence persistence;
    private final Owner owner;
    private final ProblemLog problems;
    private final Watchlist watchlist;
    private final BlockSearch search;
    private volatile Rules rules = new Rules(List.of());
    private volatile boolean hasSettings;
    private UnaryOperator<Runnable> startTimer = task -> () -> {};
    /** Null while there is nothing to watch or to search for. */
    private @Nullable Runnable cancelTimer;

    public Bindings(EntityTracker entities, Persistence persistence, Owner owner, ProblemLog problems) {
        this.entities = entities;
        this.persistence = persistence;
        this.owner = owner;
        this.problems = problems;
        watchlist = new Watchlist(object -> rules.matching(object), this::bind, problems);
        search = new BlockSearch(this::bindFound, problems);
        entities.watchFirstSteps(this::restoreBeforeFirstStep);
    }

    /** {@code everyTick} has a task run in each tick from the next on, and returns what cancels it. Any thread calls it. */
    public synchronized void useTimer(UnaryOperator<Runnable> everyTick) {
        startTimer = everyTick;
    }

    public Rules rules() {
        return rules;
    }

    /** The server must then {@link #bind} its entities, and {@link #searchChunk search} its chunks. */
    public void replaceRules(List<BindingRule> read) {
        if (read.stream().anyMatch(BindingRule::persists)) {
            persistence.startUsing();
        }
        rules = new Rules(read);
        hasSettings = true;
        watchlist.blocks().forEach(block -> search.addBlock((WorldBlock) block));
        keepTicking();
    }

    /**
     * Restores an object that has bytes stored with it, and gives it what the first rule that matches it asks for. Call
     * it on the owner thread.
     */
    public void bind(WorldObject object) {
        if (object.presence() == WorldObject.Presence.GONE) {
            forget(object.key());
            return;
        }
        Rules current = rules;
        BindingRule wanted = current.matching(object);
        watchlist.put(object, wanted, current.paceFor(object, wanted));
        keepTicking();
        if (wanted != null
                || entities.find(object.key()) != null
                || (persistence.isInUse() && object.stored() != null)) {
            try {
                entities.change(object, tracked -> bind(tracked, wanted));
            } catch (CuelineException | ObjectGoneException failure) {
                warnOf(failure);
            }
        }
    }

    private void bind(TrackedEntity tracked, @Nullable BindingRule wanted) {
        boolean hasStoredBytes = persistence.isInUse() && tracked.unrestoredBytes() != null;
        if (hasSettings) {
            persistence.bind(tracked, wanted != null && wanted.persists());
            new RuleChange(tracked, owner, problems).to(wanted, hasStoredBytes);
        } else if (hasStoredBytes) {
            // A slip in config.yml must not be taken for the end of every binding, which would erase what is stored.
            persistence.bind(tracked, true);
        }
    }

    /** A plugin may get to an entity before it is restored, and a fresh controller must not take a step meanwhile. */
    private void restoreBeforeFirstStep(TrackedEntity tracked) {
        if (persistence.isInUse() && !tracked.hasLeft()) {
            synchronized (tracked) {
                try {
                    if (tracked.unrestoredBytes() != null) {
                        bind(tracked, rules.matching(tracked.subject()));
                    }
                } catch (CuelineException failure) {
                    warnOf(failure);
                }
            }
        }
    }

    private void warnOf(RuntimeException failure) {
        problems.warnOnce("A binding was not applied: " + failure.getMessage());
    }

    /** Stops watching an entity that has left the server. Any thread may call this. */
    public void forget(Object key) {
        watchlist.remove(key);
    }

    /** Has the blocks of a loaded chunk bound within the next ticks. Any thread may call this. */
    public void searchChunk(BlockGrid grid, int chunkX, int chunkZ) {
        List<BindingRule> forBlocks = rules.forBlocks();
        if (!forBlocks.isEmpty()) {
            search.addChunk(grid, chunkX, chunkZ, forBlocks);
            keepTicking();
        }
    }

    /** Has a block that was just placed bound within the next ticks. Any thread may call this. */
    public void notePlaced(WorldBlock block, String type) {
        if (!rules.forBlocks(type).isEmpty()) {
            search.addBlock(block);
            keepTicking();
        }
    }

    private void bindFound(WorldBlock block) {
        if (hasRoomFor(block)) {
            bind(block);
        } else {
            problems.warnOnce("Some blocks were not bound: at most " + MAX_BOUND_BLOCKS + " may be at once");
        }
    }

    private boolean hasRoomFor(WorldBlock block) {
        return watchlist.blockCount() < MAX_BOUND_BLOCKS || watchlist.contains(block.key());
    }

    /**
     * Gives a block the binding with this id, and has its chunk remember that. Call it on the owner thread. Throws
     * IllegalArgumentException, with the cause, if the two do not fit.
     */
    public void mark(WorldBlock named, String id) {
        Rules current = rules;
        BindingRule rule = current.named(id);
        if (!Rules.isForBlocks(rule)) {
            throw new IllegalArgumentException("the binding `" + id + "` is for entities");
        }
        WorldBlock block = named.loadedBase();
        String type = block.grid().typeAt(block.x(), block.y(), block.z());
        if (!current.forBlocks(type).contains(rule)) {
            String wantedType = Objects.requireNonNullElse(rule.block(), "a block");
            throw new IllegalArgumentException(
                    "the binding `" + id + "` is for " + wantedType + ", and that block is " + type);
        }
        if (!hasRoomFor(block)) {
            throw new IllegalArgumentException("at most " + MAX_BOUND_BLOCKS + " blocks may be bound at once");
        }
        ChunkMarks.around(block).mark(block, id);
        bind(block);
    }

    /** Undoes {@link #mark}. Returns false if there was nothing to undo. An area may still take the block. */
    public boolean unmark(WorldBlock named) {
        WorldBlock block = named.loadedBase();
        boolean wasMarked = ChunkMarks.around(block).unmark(block);
        if (wasMarked) {
            bind(block);
        }
        return wasMarked;
    }

    private void tick() {
        search.tick();
        watchlist.tick();
        synchronized (this) {
            if (isIdle()) {
                cancelTimer();
            }
        }
    }

    private boolean isIdle() {
        return watchlist.isEmpty() && search.isDone();
    }

    private synchronized void keepTicking() {
        if (cancelTimer == null && !isIdle()) {
            cancelTimer = startTimer.apply(this::tick);
        }
    }

    private void cancelTimer() {
        if (cancelTimer != null) {
            cancelTimer.run();
            cancelTimer = null;
        }
    }

    /** Ends all watching and searching, for good. */
    public synchronized void close() {
        cancelTimer();
        startTimer = task -> () -> {};
    }
}
