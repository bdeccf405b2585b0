package dev.cueline.benchmarks;

import dev.cueline.KeyframeEvent;
import dev.cueline.Listener;
import dev.cueline.PlayEvent;
import dev.cueline.StateEvent;
import dev.cueline.StopEvent;
import dev.cueline.StopReason;
import org.jspecify.annotations.Nullable;

/** Hears the events of either side. An entity is the host's own object, which here is its number. */
interface Audience {
    Audience DEAF = new Audience() {
        @Override
        public void state(Object entity, @Nullable String state) {}

        @Override
        public void play(Object entity, String animation, float blendTicks, float weight) {}

        @Override
        public void keyframe(Object entity, String label) {}

        @Override
        public void stop(Object entity, String animation, StopReason reason) {}
    };

    void state(Object entity, @Nullable String state);

    void play(Object entity, String animation, float blendTicks, float weight);

    void keyframe(Object entity, String label);

    void stop(Object entity, String animation, StopReason reason);

    default Listener asListener() {
        return new Listener() {
            @Override
            public void onState(StateEvent event) {
                state(event.actor().attachment(), event.to());
            }

            @Override
            public void onPlay(PlayEvent event) {
                play(event.actor().attachment(), event.animation().id(), event.blendTicks(), event.weight());
            }

            @Override
            public void onKeyframe(KeyframeEvent event) {
                keyframe(event.actor().attachment(), event.keyframe().label());
            }

            @Override
            public void onStop(StopEvent event) {
                stop(event.actor().attachment(), event.animation().id(), event.reason());
            }
        };
    }
}
