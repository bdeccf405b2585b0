package com.ticxo.modelengine.api.model;

import com.ticxo.modelengine.api.ModelEngineAPI;

public final class ActiveModel {
    public AnimationHandler getAnimationHandler() {
        return new AnimationHandler();
    }

    public static final class AnimationHandler {
        public void playAnimation(String name, double inSeconds, double outSeconds, double speed, boolean isForced) {
            ModelEngineAPI.CALLS.add("play " + name + " " + inSeconds + " " + speed);
        }

        public void stopAnimation(String name) {
            ModelEngineAPI.CALLS.add("stop " + name);
        }
    }
}
