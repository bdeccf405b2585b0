package dev.cueline.host.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** What config.yml says. */
public record Settings(
        Set<String> allowedCommands,
        boolean stopsOnDeath,
        boolean usesModelPlugins,
        boolean loadsBetterModelFolder,
        List<BindingRule> bindings) {
    public static final Settings DEFAULT = new Settings(
            Set.of("minecraft:particle", "minecraft:playsound", "minecraft:stopsound", "minecraft:title"),
            false,
            true,
            false,
            List.of());

    /** Throws IllegalArgumentException, naming the file, place and cause, if it cannot be read. */
    public static Settings read(Path file) {
        return new SettingsReader(file).read();
    }
}
