package kr.toxicity.model.api.animation;

public record AnimationModifier(String settings) {
    public static Builder builder() {
        return new Builder("");
    }

    public record Builder(String settings) {
        public Builder start(int ticks) {
            return new Builder(settings + " " + ticks);
        }

        public Builder speed(float speed) {
            return new Builder(settings + " " + speed);
        }

        public Builder type(AnimationIterator.Type type) {
            return new Builder(settings + " " + type);
        }

        public AnimationModifier build() {
            return new AnimationModifier(settings);
        }
    }
}
