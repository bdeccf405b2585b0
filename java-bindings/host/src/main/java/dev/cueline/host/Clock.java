package dev.cueline.host;

/** Has performers stepped once a tick, on the threads that own them. */
public interface Clock {
    /**
     * Begins to pass a shift to {@link Director#step} each tick, until it is over. Any thread may call this, with the
     * performer locked, so it must not step here and now.
     *
     * @return false if the body is known to be gone
     */
    boolean start(Shift shift);
}
