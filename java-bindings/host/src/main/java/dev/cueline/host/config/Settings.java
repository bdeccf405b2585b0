package dev.cueline.host.config;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What config.yml says. */
public record Settings(
        Set<String> allowedCommands,
        boolean stopsOnDeath,
        boolean usesModelPlugins,
        boolean loadsBetterModelFolder,
        List<BindingRule> bindings,
        Set<String> allowedActions) {
    public static final Settings DEFAULT = new Settings(
            Set.of("minecraft:particle", "minecraft:playsound", "minecraft:stopsound", "minecraft:title"),
            false,
            true,
            false,
            List.of());

    /** Settings that allow only the actions that config.yml allows without the key. */
    public Settings(
            Set<String> allowedCommands,
            boolean stopsOnDeath,
            boolean usesModelPlugins,
            boolean loadsBetterModelFolder,
            List<BindingRule> bindings) {
        this(allowedCommands, stopsOnDeath, usesModelPlugins, loadsBetterModelFolder, bindings, Set.of("face"));
    }

    /** Whether files may run this action. {@code type} is what it would summon or launch, without {@code minecraft:}. */
    public boolean allowsAction(String name, @Nullable String type) {
        return allowedActions.contains(name) || (type != null && allowedActions.contains(name + " " + type));
    }

    /** Throws IllegalArgumentException, naming the file, place and cause, if it cannot be read. */
    public static Settings read(Path file) {
        return new SettingsReader(file).read();
    }
}
