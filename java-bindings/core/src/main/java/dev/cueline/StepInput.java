package dev.cueline;

import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The entities and facts of a batch's next step.
 *
 * <p>They gather in arrays and are copied out in the step itself, so a host that fills a batch from the wrong thread
 * cannot change memory under the native call.
 */
final class StepInput {
    /** The position, the fact's key, and the bits of a Molang value. */
    private static final int WORDS_PER_UPDATE = 3;

    private static final long UNSET_BITS = 1L << 32;
    private static final long NO_ENTITY = -1;
    private static final int MAX_REMEMBERED_TEXTS = 4096;

    private final Map<String, Long> textBits = new HashMap<>();
    private final Engine engine;
    private long[] entities = new long[64];
    /** Whose ids those are. They outlast {@link #clear}, up to the next step. */
    private @Nullable Actor[] actors = new Actor[entities.length];

    /** How many of those are not null. */
    private int knownCount;

    private boolean isCopyStale;

    private long[] updates = new long[64 * WORDS_PER_UPDATE];
    private int entityCount;
    private int updateWords;
    private DirectWords directEntities = new DirectWords(entities.length);
    private DirectWords directUpdates = new DirectWords(updates.length);

    StepInput(Engine engine) {
        this.engine = engine;
    }

    /** A batch is mostly refilled as it was. Then this compares two references, and does not touch the actor. */
    int add(Actor actor) {
        int position = entityCount;
        if (position >= knownCount || actors[position] != actor) {
            place(position, actor);
        }
        entityCount = position + 1;
        return position;
    }

    int addAll(Actor[] added) {
        int first = entityCount;
        @Nullable Actor[] known = actors;
        int limit = Math.min(added.length, knownCount - first);
        int same = 0;
        while (same < limit && known[first + same] == added[same]) {
            same++;
        }
        entityCount = first + same;
        for (int index = same; index < added.length; index++) {
            add(added[index]);
        }
        return first;
    }

    private void place(int position, Actor actor) {
        engine.check(actor);
        if (position == actors.length) {
            actors = Arrays.copyOf(actors, 2 * position);
            entities = Arrays.copyOf(entities, 2 * position);
        }
        actors[position] = actor;
        entities[position] = actor.id;
        knownCount = Math.max(knownCount, position + 1);
        isCopyStale = true;
    }

    int entityCount() {
        return entityCount;
    }

    void clear() {
        entityCount = 0;
        updateWords = 0;
    }

    void addNumber(int position, Fact fact, float number) {
        if (!Float.isFinite(number)) {
            throw new CuelineException(CuelineException.Code.INVALID, "a value must be finite, not " + number);
        }
        addUpdate(position, fact, Integer.toUnsignedLong(Float.floatToRawIntBits(number)));
    }

    void addText(int position, Fact fact, String text) {
        Long bits = textBits.get(text);
        if (bits == null) {
            if (textBits.size() == MAX_REMEMBERED_TEXTS) {
                textBits.clear();
            }
            bits = Native.textBits(Request.of(text));
            textBits.put(text, bits);
        }
        addUpdate(position, fact, bits);
    }

    void addUnset(int position, Fact fact) {
        addUpdate(position, fact, UNSET_BITS);
    }

    private void addUpdate(int position, Fact fact, long valueBits) {
        if (position < 0 || position >= entityCount) {
            throw new CuelineException(CuelineException.Code.INVALID, "the batch has no actor at position " + position);
        }
        int start = updateWords;
        if (start == updates.length) {
            updates = Arrays.copyOf(updates, 2 * start);
        }
        updates[start] = position;
        updates[start + 1] = fact.key;
        updates[start + 2] = valueBits;
        updateWords = start + WORDS_PER_UPDATE;
    }

    /** Uses the facts up, and returns the number of rows written. */
    int step(long batch, Set<Long> passedOver, DirectWords rows, int rowCapacity) {
        int entitiesGiven = entityCount;
        int wordsGiven = updateWords;
        updateWords = 0;
        if (entitiesGiven < knownCount) {
            Arrays.fill(actors, entitiesGiven, knownCount, null);
            knownCount = entitiesGiven;
        }
        // The second test keeps the native call inside its buffer, even if another thread is adding.
        if (isCopyStale || entitiesGiven > directEntities.words.capacity()) {
            directEntities = directEntities.holding(entities, entitiesGiven);
        }
        isCopyStale = !passedOver.isEmpty();
        directUpdates = directUpdates.holding(updates, wordsGiven);
        for (int position = 0; !passedOver.isEmpty() && position < entitiesGiven; position++) {
            if (passedOver.contains(entities[position])) {
                directEntities.words.put(position, NO_ENTITY);
            }
        }
        try {
            return Native.step(
                    batch,
                    directEntities.address,
                    entitiesGiven,
                    directUpdates.address,
                    wordsGiven / WORDS_PER_UPDATE,
                    rows.address,
                    rowCapacity);
        } finally {
            Reference.reachabilityFence(this);
        }
    }
}
