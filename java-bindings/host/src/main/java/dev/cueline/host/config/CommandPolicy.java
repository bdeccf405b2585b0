package dev.cueline.host.config;

import dev.cueline.Config;
import dev.cueline.CuelineException;
import dev.cueline.Owner;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Asks the engine which commands and actions a file may run. Lines that plugins write in code are exempt. */
public final class CommandPolicy {
    private final Config config;
    private final Answers<Verdict> commands;
    /** By action and then by type, which is empty for an action without one. */
    private final Answers<Answers<Verdict>> actions;

    private final Map<Owner, Map<String, Set<String>>> trustedLines = new ConcurrentHashMap<>();

    /** {@code text} is what may run, or why nothing may. */
    private record Verdict(boolean isAllowed, String text) {
        static Verdict of(Supplier<String> permit) {
            try {
                return new Verdict(true, permit.get());
            } catch (CuelineException refusal) {
                return new Verdict(false, String.valueOf(refusal.getMessage()));
            }
        }

        String orThrow() {
            if (!isAllowed) {
                throw new IllegalArgumentException(text);
            }
            return text;
        }
    }

    CommandPolicy(Config config) {
        this.config = config;
        commands = new Answers<>(command -> Verdict.of(() -> config.permitCommand(command)));
        actions = new Answers<>(name -> new Answers<>(type -> Verdict.of(() -> {
            config.permitAction(name, type.isEmpty() ? null : type);
            return name;
        })));
    }

    /**
     * A name with {@code minecraft:} allows only the game's command, and one without it also a plugin's of that name.
     * {@code listName} tells the operator where to add a refused command.
     */
    public void allow(Set<String> names, String listName) {
        config.allowCommands(names, listName);
        forget();
    }

    /** Entries are as in allowed-actions. */
    public void allowActions(Set<String> entries) {
        config.allowActions(entries);
        forget();
    }

    /** Exempts the action lines that a plugin has written in code for one animation. */
    public void trust(Owner owner, String animationId, Set<String> lines) {
        trustedLines.computeIfAbsent(owner, key -> new ConcurrentHashMap<>()).put(animationId, lines);
    }

    public void distrust(Owner owner) {
        trustedLines.remove(owner);
    }

    public boolean trusts(String animationId, String line) {
        return trustedLines.values().stream()
                .anyMatch(lines -> lines.getOrDefault(animationId, Set.of()).contains(line));
    }

    /** The command as this server is to run it. Throws IllegalArgumentException if it is not allowed. */
    public String checked(String command) {
        return commands.get(command).orThrow();
    }

    /** Throws IllegalArgumentException if the action is not allowed. {@code type} is empty if it has none. */
    public void checkAction(String name, String type) {
        actions.get(name).get(type).orThrow();
    }

    void forget() {
        commands.forget();
        actions.forget();
    }
}
