package dev.cueline.host.config;

import java.util.List;
import java.util.Set;

/** What config.yml says. Its allow lists count from when it is read; see {@link CommandPolicy}. */
public record Settings(
        Set<String> allowedCommands,
        boolean stopsOnDeath,
        boolean usesModelPlugins,
        boolean loadsBetterModelFolder,
        List<BindingRule> bindings,
        Set<String> allowedActions) {
    /** Settings that are made in code, and list no action. */
    public Settings(
            Set<String> allowedCommands,
            boolean stopsOnDeath,
            boolean usesModelPlugins,
            boolean loadsBetterModelFolder,
            List<BindingRule> bindings) {
        this(allowedCommands, stopsOnDeath, usesModelPlugins, loadsBetterModelFolder, bindings, Set.of());
    }
}
