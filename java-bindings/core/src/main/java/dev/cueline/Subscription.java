package dev.cueline;

/** One listener that an owner has added. */
public final class Subscription implements AutoCloseable {
    final Owner owner;
    final Listener listener;

    private volatile boolean open = true;

    Subscription(Owner owner, Listener listener) {
        this.owner = owner;
        this.listener = listener;
    }

    /** False once it, its owner or its engine is closed. */
    public boolean isActive() {
        return open && owner.isActive();
    }

    /** Removes the listener. It does not wait for a callback that another thread has begun. */
    @Override
    public void close() {
        open = false;
        owner.engine.unsubscribe(subscription -> subscription == this);
    }

    boolean listensTo(Dispatcher dispatcher) {
        return open && owner.listensTo(dispatcher);
    }
}
