package dev.cueline;

import java.util.Arrays;

/** The boxes that a shape may hit, of which a search takes at most 4,096. One thread can fill it again and again. */
public final class Targets {
    private static final int WORDS_EACH = 7;

    private long[] words = new long[8 * WORDS_EACH];
    private int wordCount;

    /** An empty list. */
    public Targets() {}

    /** Empties it. */
    public Targets clear() {
        wordCount = 0;
        return this;
    }

    /**
     * Adds a bounding box, in the world's blocks.
     *
     * @param id the host's own number for the target, by which {@link Actor#hitsOnce} remembers it
     */
    public Targets add(long id, double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
        if (wordCount == words.length) {
            words = Arrays.copyOf(words, 2 * wordCount);
        }
        words[wordCount++] = id;
        addCorner(minX, minY, minZ);
        addCorner(maxX, maxY, maxZ);
        return this;
    }

    private void addCorner(double x, double y, double z) {
        words[wordCount++] = Double.doubleToRawLongBits(x);
        words[wordCount++] = Double.doubleToRawLongBits(y);
        words[wordCount++] = Double.doubleToRawLongBits(z);
    }

    /** How many boxes it has. */
    public int size() {
        return wordCount / WORDS_EACH;
    }

    Request writeTo(Request request) {
        request.integer(size());
        for (int index = 0; index < wordCount; index++) {
            request.word(words[index]);
        }
        return request;
    }
}
