package dev.cueline.host;

/** One stretch of time in which a performer has something to do. Waking it again begins a new one. */
public final class Shift {
    private final Performer performer;
    private volatile boolean isOver;

    Shift(Performer performer) {
        this.performer = performer;
    }

    public Performer performer() {
        return performer;
    }

    public boolean isOver() {
        return isOver;
    }

    void end() {
        isOver = true;
    }
}
