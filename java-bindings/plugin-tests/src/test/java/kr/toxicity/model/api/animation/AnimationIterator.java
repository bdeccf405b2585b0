package kr.toxicity.model.api.animation;

public interface AnimationIterator {
    enum Type {
        PLAY_ONCE,
        LOOP,
        HOLD_ON_LAST
    }
}
