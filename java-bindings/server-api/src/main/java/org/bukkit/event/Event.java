package org.bukkit.event;

public abstract class Event {
    private final boolean isAsynchronous;

    public Event() {
        this(false);
    }

    public Event(boolean isAsynchronous) {
        this.isAsynchronous = isAsynchronous;
    }

    /** Abstract on a server. Here only the events that Cueline defines have a list. */
    public HandlerList getHandlers() {
        throw new UnsupportedOperationException();
    }

    public final boolean isAsynchronous() {
        return isAsynchronous;
    }

    public enum Result {
        DENY,
        DEFAULT,
        ALLOW
    }
}
