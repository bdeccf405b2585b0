package dev.cueline.host.config;

import dev.cueline.Config;
import dev.cueline.Diagnostic;
import dev.cueline.Owner;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Has the engine read and check config.yml and bedrock-names.yml, and keeps the answers about them current. */
public final class ServerConfig {
    private final Config config;
    private final Owner owner;
    private final CommandPolicy commands;
    private final EffectNames names;

    /** {@code owner} has the server's own files. */
    public ServerConfig(Config config, Owner owner) {
        this.config = config;
        this.owner = owner;
        commands = new CommandPolicy(config);
        names = new EffectNames(config);
    }

    public CommandPolicy commands() {
        return commands;
    }

    public EffectNames names() {
        return names;
    }

    /** The allow lists and names count at once. Returns null, and changes no setting, if the file cannot be read. */
    public @Nullable Settings read(Path file, Consumer<Diagnostic> problems) {
        Config.Loaded loaded = config.load(file);
        commands.forget();
        names.forget();
        loaded.report().diagnostics().forEach(problems);
        Map<String, Object> values = loaded.settings();
        return values == null ? null : new SettingsTree(values).settings();
    }

    /** Holds what was read against the loaded files and against what the server has. */
    public void check(GameIds ids, Consumer<Diagnostic> problems) {
        config.check(owner, ids.entries()).diagnostics().forEach(problems);
        commands.forget();
        names.forget();
    }
}
