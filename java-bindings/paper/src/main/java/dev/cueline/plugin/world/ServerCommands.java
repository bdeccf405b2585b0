package dev.cueline.plugin.world;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.bukkit.Server;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;

/** Runs commands and selectors, and brings {@code /cueline} its callers, as Spigot does. Paper and Folia override parts. */
public class ServerCommands {
    /** The plugin's own command. Targets are seen from {@code executor}, and replies go to {@code sender}. */
    public interface Handler {
        void run(CommandSender sender, CommandSender executor, List<String> words);

        List<String> complete(CommandSender sender, CommandSender executor, List<String> words);

        boolean isOpenTo(CommandSender sender);
    }

    private static final Pattern RUNS_ANOTHER = Pattern.compile("(minecraft:)?(execute|return) ");

    protected final Plugin plugin;
    protected final Server server;
    private volatile Consumer<String> warnings;

    public ServerCommands(Plugin plugin) {
        this.plugin = plugin;
        server = plugin.getServer();
        warnings = plugin.getLogger()::warning;
    }

    public final void sendWarningsTo(Consumer<String> log) {
        warnings = log;
    }

    protected final void warn(String message) {
        warnings.accept(message);
    }

    /** On Spigot the entry in plugin.yml is all there is. */
    public void register(String label, String description, Handler handler) {}

    /** Runs a command with the console's rights, from any thread. */
    public void run(String command) {
        if (server.isPrimaryThread()) {
            dispatch(command);
        } else if (plugin.isEnabled()) {
            server.getScheduler().runTask(plugin, () -> dispatch(command));
        }
    }

    /** On Spigot {@code run} leads only to the game's own commands, which have no namespace there. */
    protected void dispatch(String command) {
        server.dispatchCommand(
                server.getConsoleSender(),
                RUNS_ANOTHER.matcher(command).lookingAt() ? command.replace(" run minecraft:", " run ") : command);
    }

    /** Runs a task, now if it can, on a thread on which {@link #select} can answer. */
    public void runWhereSelectable(CommandSender executor, String selector, Runnable task) {
        task.run();
    }

    /** Throws IllegalArgumentException for a selector that is wrong or cannot be answered. */
    public List<Entity> select(CommandSender executor, String selector) {
        return server.selectEntities(executor, selector);
    }
}
