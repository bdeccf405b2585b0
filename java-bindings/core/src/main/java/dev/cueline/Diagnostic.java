package dev.cueline;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** One problem in a file or a definition. */
public final class Diagnostic {
    /** How serious it is. */
    public enum Severity {
        /** An expression counts as 0, or the file was not loaded. */
        ERROR,
        /** It works, though perhaps not as the author meant. */
        WARNING,
        /** Often right, but worth knowing when something does not play. */
        NOTE
    }

    private final Severity severity;
    private final String code;
    private final String message;
    private final @Nullable String file;
    private final int line;
    private final int column;
    private final @Nullable String suggestion;
    private final String rendered;

    Diagnostic(Reply reply) {
        severity = Severity.values()[reply.integer()];
        code = reply.text();
        message = reply.text();
        file = reply.optionalText();
        line = reply.integer();
        column = reply.integer();
        suggestion = reply.optionalText();
        rendered = reply.text();
    }

    /** Whether it is an error, a warning or a note. */
    public Severity severity() {
        return severity;
    }
    /** A stable name for the kind of problem, such as {@code unknown-key}. */
    public String code() {
        return code;
    }
    /** The cause, without the place. */
    public String message() {
        return message;
    }
    /** The path as it was given. A file in an archive is {@code archive/path}. */
    public Optional<String> file() {
        return Optional.ofNullable(file);
    }
    /** Counted from 1. */
    public OptionalInt line() {
        return line == 0 ? OptionalInt.empty() : OptionalInt.of(line);
    }
    /** In code points, counted from 1. */
    public OptionalInt column() {
        return column == 0 ? OptionalInt.empty() : OptionalInt.of(column);
    }
    /** What to do about it. */
    public Optional<String> suggestion() {
        return Optional.ofNullable(suggestion);
    }

    /** Several lines for people, with an excerpt of the file. */
    @Override
    public String toString() {
        return rendered;
    }
}
