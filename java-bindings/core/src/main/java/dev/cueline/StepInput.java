package dev.cueline;

import java.lang.ref.Reference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * The entities and facts of a batch's next step.
 *
 * <p>They gather in arrays and are copied out in the step itself, so a host that fills a batch from the wrong thread
 * cannot change memory under the native call.
 */
final class StepInput {
    /** An update is the position, the fact's key, and the bits of a Molang value. */
    private static final int WORDS_PER_UPDATE = 3;

    private static final long UNSET_BITS = 1L << 32;
    private static final long NO_ENTITY = -1;
    private static final int MAX_REMEMBERED_TEXTS = 4096;

    private final Map<String, Long> textBits = new HashMap<>();
    private long[] entities = new long[64];
    private long[] updates = new long[64 * WORDS_PER_UPDATE];
    private int entityCount;
    private int updateWords;
    private DirectWords directEntities = new DirectWords(entities.length);
    private DirectWords directUpdates = new DirectWords(updates.length);
    /** Whether {@link #directEntities} differs from {@link #entities}. A batch that stays filled copies nothing. */
    private boolean isCopyStale;

    int add(Actor actor) {
        int position = entityCount;
        if (position == entities.length) {
            entities = Arrays.copyOf(entities, 2 * position);
        }
        entities[position] = actor.id;
        entityCount = position + 1;
        isCopyStale = true;
        return position;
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

    /** Uses the facts up, and returns the number of event records written. */
    int step(long batch, Set<Long> skippedIds, DirectWords records, int recordCapacity) {
        int entitiesGiven = entityCount;
        int wordsGiven = updateWords;
        updateWords = 0;
        // The second test keeps the native call inside its buffer, even if another thread is adding.
        if (isCopyStale || entitiesGiven > directEntities.words.capacity()) {
            directEntities = directEntities.holding(entities, entitiesGiven);
        }
        isCopyStale = !skippedIds.isEmpty();
        directUpdates = directUpdates.holding(updates, wordsGiven);
        for (int position = 0; !skippedIds.isEmpty() && position < entitiesGiven; position++) {
            if (skippedIds.contains(entities[position])) {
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
                    records.address,
                    recordCapacity);
        } finally {
            Reference.reachabilityFence(this);
        }
    }
}
