package dev.cueline;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pipeline of stages: a source picks targets, gates narrow or delay them, actions act on them. */
public final class ActionLine {
    private final String text;
    private final List<Stage> stages;

    ActionLine(Reply reply) {
        text = reply.text();
        Stage[] read = new Stage[reply.integer()];
        for (int index = 0; index < read.length; index++) {
            read[index] = new Stage(text, index, reply);
        }
        stages = List.of(read);
    }

    /**
     * Parses a line and checks its built-in stages. An unknown stage is {@link Stage.Kind#CUSTOM}, and no fault.
     *
     * @throws ActionException for the first fault in the line
     */
    public static ActionLine parse(String text) {
        return new ActionLine(ActionException.unlessFailed(Native.parseAction(Request.of(text))));
    }

    /** The line as it was written. */
    public String text() {
        return text;
    }
    /** None for a blank line or a {@code #} comment. A line with no source starts from {@code self}. */
    public List<Stage> stages() {
        return stages;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ActionLine line && line.text.equals(text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
