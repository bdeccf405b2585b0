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
    /** The position, the fact's key, and the bits of a Molang value. */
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

    int addEntity(long id) {
        int position = entityCount;
        if (position == entities.length) {
            entities = Arrays.copyOf(entities, 2 * position);
        }
        entities[position] = id;
        entityCount = position + 1;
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

    /** Uses the facts up, and returns the number of rows written. */
    int step(long batch, Set<Long> passedOver, DirectWords rows, int rowCapacity) {
        int entitiesGiven = entityCount;
        int wordsGiven = updateWords;
        updateWords = 0;
        directEntities = directEntities.holding(entities, entitiesGiven);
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
