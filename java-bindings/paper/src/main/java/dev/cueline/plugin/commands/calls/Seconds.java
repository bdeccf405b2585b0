package dev.cueline.plugin.commands.calls;

import dev.cueline.host.tracking.TrackedEntity;
import java.util.List;

/** How long a subcommand goes on. */
public record Seconds(int count) {
    private static final int USUAL = 30;
    private static final int TICKS_PER_SECOND = 20;
    private static final int MAX_SECONDS = TrackedEntity.MAX_RECORDING_TICKS / TICKS_PER_SECOND;

    /** Reads the word after the target, if there is one. Throws IllegalArgumentException for a bad one. */
    public static Seconds afterTarget(List<String> words) {
        if (words.size() < 2) {
            return new Seconds(USUAL);
        }
        String word = words.get(1);
        int count = word.matches("[0-9]{1,4}") ? Integer.parseInt(word) : 0;
        if (count < 1 || count > MAX_SECONDS) {
            throw new IllegalArgumentException("the seconds must be from 1 to " + MAX_SECONDS + ", not `" + word + "`");
        }
        return new Seconds(count);
    }

    public int ticks() {
        return count * TICKS_PER_SECOND;
    }
}
