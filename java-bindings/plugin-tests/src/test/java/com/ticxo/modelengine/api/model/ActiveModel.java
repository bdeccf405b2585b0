package com.ticxo.modelengine.api.model;

import com.ticxo.modelengine.api.ModelEngineAPI;
import com.ticxo.modelengine.api.utils.data.io.SavedData;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

public record ActiveModel(String name, AnimationHandler getAnimationHandler) {
    public ActiveModel(String name) {
        this(name, new AnimationHandler());
    }

    public void destroy() {
        ModelEngineAPI.CALLS.add("destroy " + name);
    }

    /** Its clock stands still, so a seek is seen whenever Cueline has moved on. */
    public record AnimationProperty(String name, SavedData data) {
        public Optional<SavedData> save() {
            SavedData copy = new SavedData();
            copy.putAll(data);
            return Optional.of(copy);
        }

        public void load(SavedData given) {
            ModelEngineAPI.CALLS.add("seek " + name + " " + given.get("time") + " " + given.get("phase"));
            data.putAll(given);
        }

        public void setSpeed(double speed) {
            ModelEngineAPI.CALLS.add("speed " + name + " " + speed);
        }
    }

    public static final class AnimationHandler {
        private final Map<String, AnimationProperty> running = new HashMap<>();

        public void playAnimation(String name, double inSeconds, double outSeconds, double speed, boolean isForced) {
            ModelEngineAPI.CALLS.add("play " + name + " " + inSeconds + " " + speed);
            SavedData data = new SavedData();
            data.putAll(Map.of("time", -1.0, "lerp_in", inSeconds, "phase", "LERPIN"));
            running.put(name, new AnimationProperty(name, data));
        }

        public void stopAnimation(String name) {
            running.remove(name);
            ModelEngineAPI.CALLS.add("stop " + name);
        }

        public AnimationProperty getAnimation(String name) {
            return running.get(name);
        }
    }
}
