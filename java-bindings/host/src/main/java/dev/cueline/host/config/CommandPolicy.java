package dev.cueline.host.config;

import dev.cueline.Owner;
import dev.cueline.host.world.MinecraftIds;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Decides which commands may run. Files may come from anyone, so theirs must be on the allow list. */
public final class CommandPolicy {
    private static final String NAMESPACE = "minecraft:";
    /** Paper turns each of these into a space before it parses a command. */
    private static final String SPACES = "[\\p{javaWhitespace}\\u00a0]";

    private static final Pattern WORD = Pattern.compile("[^" + SPACES + "]+");
    private static final Set<String> RUNNERS = Set.of("execute", "return");
    /** Every {@code execute} ends with one of these parts. */
    private static final Set<String> LAST_PARTS = Set.of("run", "if", "unless");

    private final Map<Owner, Map<String, Set<String>>> trustedLines = new ConcurrentHashMap<>();
    private volatile Set<String> allowed = Set.of();
    private volatile String listName = "the allowed commands";

    /**
     * A name with {@code minecraft:} allows only the game's command, and one without it also a plugin's of that name.
     * {@code newListName} tells the operator where to add a refused command.
     */
    public void allow(Set<String> names, String newListName) {
        allowed = names.stream().map(name -> name.toLowerCase(Locale.ROOT)).collect(Collectors.toUnmodifiableSet());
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

    /**
     * Returns the command if it, and whatever it would do in turn, is allowed. A name that is allowed only as the
     * game's gets its namespace.
     *
     * <p>Every word after a {@code run} counts as a name, since only the game's parser knows which {@code run} is meant.
     */
    public String checked(String command) {
        if (command.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("a command cannot hold a line break or another control character");
        }
        List<MatchResult> matches = WORD.matcher(command).results().toList();
        List<String> words = matches.stream().map(MatchResult::group).toList();
        if (words.isEmpty()) {
            throw new IllegalArgumentException("a command cannot be empty");
        }
        boolean runsOthers = RUNNERS.contains(MinecraftIds.bareId(words.get(0)));
        if (runsOthers) {
            checkSideEffects(words);
        }
        StringBuilder checked = new StringBuilder();
        int copied = 0;
        for (int index = 0; index < words.size(); index++) {
            if (index == 0 || (runsOthers && words.get(index - 1).equals("run"))) {
                checked.append(command, copied, matches.get(index).start()).append(allowedName(words.get(index)));
                copied = matches.get(index).end();
            }
        }
        return checked.append(command, copied, command.length()).toString();
    }

    private String allowedName(String word) {
        String name = MinecraftIds.bareId(word);
        if (!isAllowed(name)) {
            throw new IllegalArgumentException("the command `" + word + "` is not among " + listName);
        }
        return allowed.contains(name) ? word : NAMESPACE + name;
    }

    private boolean isAllowed(String bareName) {
        return allowed.contains(bareName) || allowed.contains(NAMESPACE + bareName);
    }

    /** Three parts of {@code execute} do the work of another command, so each needs that command to be allowed. */
    private void checkSideEffects(List<String> words) {
        int lastPart = words.size() - 1;
        while (lastPart > 0 && !LAST_PARTS.contains(words.get(lastPart))) {
            lastPart--;
        }
        for (int index = 1; index + 2 <= lastPart; index++) {
            String word = words.get(index);
            String next = words.get(index + 1);
            if (word.equals("summon")) {
                require("summon", word);
            } else if (word.equals("store") && (next.equals("result") || next.equals("success"))) {
                require(commandThatWrites(words.get(index + 2)), word);
            } else if ((word.equals("if") || word.equals("unless")) && next.equals("function")) {
                require("function", word + " function");
            }
        }
    }

    private static String commandThatWrites(String destination) {
        return switch (destination) {
            case "score" -> "scoreboard";
            case "bossbar" -> "bossbar";
            default -> "data";
        };
    }

    private void require(String name, String part) {
        if (!isAllowed(name)) {
            throw new IllegalArgumentException(
                    "`execute " + part + "` needs `" + name + "`, which is not among " + listName);
        }
    }
}
