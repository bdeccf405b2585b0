package dev.cueline;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What stands between two {@code |} of an {@link ActionLine}: a name and its arguments. */
public final class Stage {
    /** The role of a stage in its line. */
    public enum Kind {
        /** Picks the targets. */
        SOURCE,
        /** Filters, orders or delays the targets. */
        GATE,
        /** Does something to each target. */
        ACTION,
        /** The host may know it; its arguments are as written. If the host does not, see {@link Stage#asBuiltin}. */
        CUSTOM
    }

    /** One value given to a stage. */
    public static final class Argument {
        private final String name;
        private final String value;
        private final int column;

        private Argument(Reply reply) {
            name = reply.text();
            value = reply.text();
            column = reply.integer();
        }

        /** In lower case. Empty for a bare word given to a custom stage. */
        public String name() {
            return name;
        }
        /** Without its quotes and escapes. */
        public String value() {
            return value;
        }
        /** Where it begins, counting from 1. A default has the column of its stage. */
        public int column() {
            return column;
        }
    }

    private final String line;
    private final int indexInLine;
    private final String name;
    private final Kind kind;
    private final int column;
    private final List<Argument> arguments;
    private final @Nullable Stage builtin;
    private final int misfitColumn;
    private final @Nullable String misfit;

    Stage(String line, int indexInLine, Reply reply) {
        this.line = line;
        this.indexInLine = indexInLine;
        name = reply.text();
        kind = Kind.values()[reply.integer()];
        column = reply.integer();
        arguments = reply.list(Argument::new);
        boolean hasBuiltinName = reply.flag();
        boolean fits = hasBuiltinName && reply.flag();
        builtin = fits ? new Stage(line, indexInLine, reply) : null;
        misfitColumn = hasBuiltinName && !fits ? reply.integer() : 0;
        misfit = hasBuiltinName && !fits ? reply.text() : null;
    }

    /** The names of all built-in stages, so that a host can check that it handles each. */
    public static List<String> builtinNames() {
        NativeLibrary.load();
        return Reply.texts(Native.builtinStageNames());
    }

    /** In lower case. */
    public String name() {
        return name;
    }
    /** Its role. */
    public Kind kind() {
        return kind;
    }
    /** Where the name begins, counting from 1. */
    public int column() {
        return column;
    }

    /**
     * Those of a built-in stage are in the order of its parameters, with defaults filled in, numbers brought within
     * their ranges, durations as whole ticks and chances from 0 to 1. A value that holds a {@code %placeholder%} is
     * left as written.
     */
    public List<Argument> arguments() {
        return arguments;
    }

    /**
     * A custom stage read as the built-in of the same name, for a host in which no plugin has that name. A built-in
     * that is newer than the first release, such as {@code hitbox}, parses as {@link Kind#CUSTOM}, so that it takes
     * its name from nobody. This gives it checked and with its defaults, and is empty for every other stage.
     *
     * @throws ActionException if its arguments or its place in the line do not fit the built-in
     */
    public Optional<Stage> asBuiltin() {
        if (misfit != null) {
            throw new ActionException(misfitColumn, misfit);
        }
        return Optional.ofNullable(builtin);
    }

    /** The value of the argument with this lower-case name. */
    public Optional<String> argument(String argumentName) {
        return arguments.stream()
                .filter(argument -> argument.name.equals(argumentName))
                .map(Argument::value)
                .findFirst();
    }

    /**
     * Checks and normalises an argument after the host has filled in its placeholders. For a custom stage the text
     * comes back unchanged.
     *
     * @throws ActionException if the text does not suit the parameter, or a built-in stage has no such parameter
     */
    public String resolveArgument(String argumentName, String filledText) {
        long request = new Request()
                .text(line)
                .integer(indexInLine)
                .integer(kind == Kind.CUSTOM ? 0 : 1)
                .text(argumentName)
                .text(filledText)
                .address();
        return ActionException.unlessFailed(Native.resolveArgument(request)).text();
    }
}
