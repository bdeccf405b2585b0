package com.ticxo.modelengine.api.model;

import com.ticxo.modelengine.api.ModelEngineAPI;

public record ActiveModel(String name) {
    public AnimationHandler getAnimationHandler() {
        return new AnimationHandler();
    }

    public void destroy() {
        ModelEngineAPI.CALLS.add("destroy " + name);
    }

    public record AnimationProperty(String name) {
        public void setSpeed(double speed) {
            ModelEngineAPI.CALLS.add("speed " + name + " " + speed);
        }
    }

    public static final class AnimationHandler {
        public void playAnimation(String name, double inSeconds, double outSeconds, double speed, boolean isForced) {
            ModelEngineAPI.CALLS.add("play " + name + " " + inSeconds + " " + speed);
        }

        public void stopAnimation(String name) {
            ModelEngineAPI.CALLS.add("stop " + name);
        }

        public AnimationProperty getAnimation(String name) {
            return new AnimationProperty(name);
        }
    }
}
