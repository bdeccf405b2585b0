package dev.cueline.host.config;

import dev.cueline.Owner;
import dev.cueline.host.world.MinecraftIds;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** Decides which commands may run. Files may come from anyone, so theirs must be on the allow list. */
public final class CommandPolicy {
    private final Map<Owner, Map<String, Set<String>>> trustedLines = new ConcurrentHashMap<>();
    private volatile Set<String> allowed = Set.of();
    private volatile String listName = "the allowed commands";

    /** {@code newListName} tells the operator where to add a refused command. */
    public void allow(Set<String> names, String newListName) {
        allowed = names.stream().map(MinecraftIds::bareId).collect(Collectors.toUnmodifiableSet());
        listName = newListName;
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

    /** Returns the command if it, and whatever it would run in turn, is allowed. */
    public String checked(String command) {
        if (command.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a command cannot hold a line break or another control character");
        }
        List<String> words = List.of(command.strip().split(" +", -1));
        boolean runsOthers = Set.of("execute", "return").contains(MinecraftIds.bareId(words.get(0)));
        for (int index = 0; index < words.size(); index++) {
            boolean isName = index == 0 || (runsOthers && words.get(index - 1).equals("run"));
            if (isName && !allowed.contains(MinecraftIds.bareId(words.get(index)))) {
                throw new IllegalArgumentException("the command `" + words.get(index) + "` is not among " + listName);
            }
        }
        return command;
    }
}
