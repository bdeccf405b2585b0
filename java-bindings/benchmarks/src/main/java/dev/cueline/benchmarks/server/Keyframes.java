package dev.cueline.benchmarks.server;

/** Consumes the keyframes of one turn. The server's threads must take turns at it. */
public final class Keyframes {
    private long count;
    /** Uses each entity and label, so that the JIT cannot drop the work of finding them. */
    private long checksum;

    public void accept(int entityId, String label) {
        count++;
        checksum += entityId + label.length();
    }

    long count() {
        return count;
    }

    @Override
    public String toString() {
        return count + " keyframes with checksum " + checksum;
    }
}
