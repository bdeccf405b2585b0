package dev.cueline.host.config;

import dev.cueline.Config;
import dev.cueline.EffectKind;
import java.util.Optional;

/** What this server calls the sounds and particles of files. An empty answer means that nothing is sent. */
public final class EffectNames {
    private final Answers<Optional<String>> sounds;
    private final Answers<Optional<String>> particles;

    EffectNames(Config config) {
        sounds = new Answers<>(name -> Optional.ofNullable(config.javaName(EffectKind.SOUND, name)));
        particles = new Answers<>(name -> Optional.ofNullable(config.javaName(EffectKind.PARTICLE, name)));
    }

    public Optional<String> sound(String name) {
        return sounds.get(name);
    }

    public Optional<String> particle(String name) {
        return particles.get(name);
    }

    void forget() {
        sounds.forget();
        particles.forget();
    }
}
