package dev.cueline.host.log;

import dev.cueline.Diagnostic;
import dev.cueline.Report;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Logs each problem once, since most would come back on every tick. */
public final class ProblemLog {
    private static final int MAX_REMEMBERED = 1024;

    private final Logger logger;
    private final Set<String> logged = ConcurrentHashMap.newKeySet();

    public ProblemLog(Logger logger) {
        this.logger = logger;
    }

    public void warnOnce(String message) {
        log(Level.WARNING, message, null);
    }

    public void warnOnce(@Nullable Report report) {
        if (report != null) {
            for (Diagnostic found : report.diagnostics()) {
                log(found.severity() == Diagnostic.Severity.NOTE ? Level.INFO : Level.WARNING, found.toString(), null);
            }
        }
    }

    public void failed(String culprit, Throwable failure) {
        log(Level.WARNING, culprit + " failed: " + failure, failure);
    }

    /** Lets every problem be logged again. */
    public void forget() {
        logged.clear();
    }

    private void log(Level level, String message, @Nullable Throwable failure) {
        if (logged.size() < MAX_REMEMBERED && logged.add(message)) {
            logger.log(level, message, failure);
            if (logged.size() == MAX_REMEMBERED) {
                logger.warning("Too many problems; no more are logged until the next reload");
            }
        }
    }
}
