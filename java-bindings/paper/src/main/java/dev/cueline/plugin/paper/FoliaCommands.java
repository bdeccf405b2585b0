package dev.cueline.plugin.paper;

import dev.cueline.host.world.MinecraftIds;
import java.util.List;
import java.util.UUID;
import org.bukkit.Location;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.jspecify.annotations.Nullable;

/**
 * On Folia the console's commands run on the global thread, where a search of an area throws. So such a selector is
 * answered first, in the area's region, and the command then runs once for each entity that it found.
 */
final class FoliaCommands extends PaperCommands {
    private static final UUID NO_ENTITY = new UUID(0, 0);

    FoliaCommands(Plugin plugin) {
        super(plugin);
    }

    @Override
    public void run(String command) {
        List<AreaSelector> selectors = AreaSelector.allIn(command);
        if (selectors.isEmpty()) {
            dispatchGlobally(command);
            return;
        }
        if (selectors.size() > 1) {
            throw new IllegalArgumentException(
                    "on Folia a command can have only one selector with a distance or a box");
        }
        AreaSelector selector = selectors.get(0);
        CommandSender centre = centreOf(selector);
        runWhereSelectable(centre, selector.text(), () -> runForEachFound(centre, selector));
    }

    private void runForEachFound(CommandSender centre, AreaSelector selector) {
        try {
            List<UUID> found = select(centre, selector.text()).stream()
                    .map(Entity::getUniqueId)
                    .toList();
            if (selector.isCondition()) {
                found = List.of(found.isEmpty() ? NO_ENTITY : found.get(0));
            }
            // Never a player's name, which could be a word of the command's own, such as `run`.
            found.forEach(id -> dispatchGlobally(selector.before() + id + selector.after()));
        } catch (IllegalArgumentException refusal) {
            warn("A command was skipped: " + refusal.getMessage());
        }
    }

    /** The entity to whose position {@code execute} has moved before the selector, or else the console. */
    private CommandSender centreOf(AreaSelector selector) {
        List<String> words = List.of(selector.before().split(" ", -1));
        String self = "@s";
        String centre = null;
        boolean isInExecute = false;
        for (int index = 0; index + 2 < words.size(); index++) {
            String word = words.get(index);
            String next = words.get(index + 1);
            if (index == 0 || words.get(index - 1).equals("run")) {
                isInExecute = MinecraftIds.bareId(word).equals("execute");
            } else if (isInExecute) {
                switch (word) {
                    case "as" -> self = next.equals("@s") ? self : next;
                    case "at" -> centre = next.equals("@s") ? self : next;
                    case "on", "summon" -> self = "@s";
                    case "positioned", "in", "align" -> centre = "@s";
                    default -> {}
                }
            }
        }
        return centre == null ? server.getConsoleSender() : named(centre, selector);
    }

    private Entity named(String word, AreaSelector selector) {
        List<Entity> found = word.startsWith("@") ? List.of() : select(server.getConsoleSender(), word);
        if (found.isEmpty()) {
            throw new IllegalArgumentException("on Folia `" + selector.text()
                    + "` must be measured from one entity that is in the world, as after `execute at NAME`");
        }
        return found.get(0);
    }

    private void dispatchGlobally(String command) {
        if (plugin.isEnabled()) {
            server.getGlobalRegionScheduler().execute(plugin, () -> dispatch(command));
        }
    }

    @Override
    public void runWhereSelectable(CommandSender executor, String selector, Runnable task) {
        if (executor instanceof Entity entity && !server.isOwnedByCurrentRegion(entity)) {
            entity.getScheduler().execute(plugin, task, null, 1);
            return;
        }
        Location origin = executor instanceof Entity ? null : originOfConsole(selector);
        if (origin == null || server.isOwnedByCurrentRegion(origin)) {
            task.run();
        } else if (plugin.isEnabled()) {
            server.getRegionScheduler().execute(plugin, origin, task);
        }
    }

    /** The console stands at the spawn of the first world. Null for a selector that searches no area. */
    private @Nullable Location originOfConsole(String selector) {
        List<AreaSelector> found = AreaSelector.allIn(selector);
        return found.isEmpty()
                ? null
                : found.get(0).origin(server.getWorlds().get(0).getSpawnLocation());
    }

    @Override
    public List<Entity> select(CommandSender executor, String selector) {
        try {
            return super.select(executor, selector);
        } catch (IllegalStateException wrongThread) {
            throw new IllegalArgumentException(
                    "`" + selector + "` reaches beyond the region in which it starts, which Folia forbids",
                    wrongThread);
        }
    }
}
