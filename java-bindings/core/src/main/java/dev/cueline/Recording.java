package dev.cueline;

import java.util.List;

/** A finished recording of one actor. */
public final class Recording {
    private final String scenario;
    private final int ticks;
    private final boolean cutShort;
    private final List<String> warnings;

    Recording(Reply reply) {
        scenario = reply.text();
        ticks = reply.integer();
        cutShort = reply.flag();
        warnings = reply.list(Reply::text);
    }

    /** A scenario for {@code cueline run}, as YAML. */
    public String scenario() {
        return scenario;
    }
    /** The number of steps that it covers. */
    public int ticks() {
        return ticks;
    }
    /** Whether the actor took more steps than that. The first warning then says why they are missing. */
    public boolean isCutShort() {
        return cutShort;
    }
    /** Whatever keeps the replay from being complete and exact. */
    public List<String> warnings() {
        return warnings;
    }
}
