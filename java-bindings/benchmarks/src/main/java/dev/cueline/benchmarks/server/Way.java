package dev.cueline.benchmarks.server;

/** One way of animating all of a server's entities. It is started and stopped many times. */
public interface Way {
    /** Starts every entity's animation, with the phases spread evenly. It may tick the server. */
    void start(Keyframes keyframes);

    /** Leaves nothing of this way in the server. It may tick the server. */
    void stop();
}
