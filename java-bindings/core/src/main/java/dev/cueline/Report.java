package dev.cueline;

import java.util.List;
import java.util.stream.Collectors;

/** The errors and warnings of a load, a registration or an attach. */
public final class Report {
    private final List<Diagnostic> diagnostics;

    Report(Reply reply) {
        diagnostics = reply.list(Diagnostic::new);
    }

    /** In the order they were found. */
    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** Whether any is more than a warning. */
    public boolean hasErrors() {
        return diagnostics.stream().anyMatch(diagnostic -> diagnostic.severity() == Diagnostic.Severity.ERROR);
    }

    /** All of them, as the command line prints them. */
    @Override
    public String toString() {
        return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
    }
}
