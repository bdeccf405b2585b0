package kr.toxicity.model.api.tracker;

import kr.toxicity.model.api.BetterModel;
import kr.toxicity.model.api.animation.AnimationModifier;

public final class Tracker {
    public boolean animate(String name, AnimationModifier modifier) {
        return BetterModel.CALLS.add("animate " + name + modifier.settings());
    }

    public boolean stopAnimation(String name) {
        return BetterModel.CALLS.add("stop " + name);
    }
}
