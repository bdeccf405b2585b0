package dev.cueline;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A layer of a controller, and where it is. */
public final class LayerState {
    private final String layer;
    private final @Nullable String state;

    LayerState(Reply reply) {
        layer = reply.text();
        state = reply.optionalText();
    }

    /** The layer's name. */
    public String layer() {
        return layer;
    }
    /** Empty while the layer rests, and before its first step. */
    public Optional<String> state() {
        return Optional.ofNullable(state);
    }

    @Override
    public String toString() {
        return layer + "=" + state;
    }
}
