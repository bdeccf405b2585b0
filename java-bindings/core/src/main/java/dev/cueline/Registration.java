package dev.cueline;

/** One definition that an owner has registered. */
public final class Registration implements AutoCloseable {
    private final Engine engine;
    private final long id;
    private final Report report;

    Registration(Engine engine, Reply reply) {
        this.engine = engine;
        id = reply.word();
        report = new Report(reply);
    }

    /** Warnings of keyframes that were moved to the end, and of action lines that did not compile. */
    public Report report() {
        return report;
    }

    /** False once it is closed or replaced, or its owner revoked. */
    public boolean isActive() {
        return Native.isRegistered(engine.handle, id);
    }

    /** Takes the definition away. If it was already replaced, the replacement stays. */
    @Override
    public void close() {
        Native.unregister(engine.handle, id);
        engine.notePossibleStop();
    }
}
