package dev.cueline.mockbukkit.support;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;

/** Collects a logger's warnings. The plugin logs what it catches, so a call that MockBukkit lacks may end here. */
final class Warnings extends Handler {
    private final List<String> messages = new CopyOnWriteArrayList<>();

    List<String> take() {
        List<String> taken = List.copyOf(messages);
        messages.clear();
        return taken;
    }

    @Override
    public void publish(LogRecord entry) {
        if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
            Throwable thrown = entry.getThrown();
            messages.add(
                    entry.getMessage() + (thrown == null ? "" : ": " + thrown + " at " + thrown.getStackTrace()[0]));
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
}
