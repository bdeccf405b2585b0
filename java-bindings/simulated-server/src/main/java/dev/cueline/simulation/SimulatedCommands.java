package dev.cueline.simulation;

import io.papermc.paper.command.brigadier.BasicCommand;
import io.papermc.paper.command.brigadier.CommandSourceStack;
import io.papermc.paper.command.brigadier.Commands;
import io.papermc.paper.plugin.lifecycle.event.LifecycleEvent;
import io.papermc.paper.plugin.lifecycle.event.LifecycleEventManager;
import io.papermc.paper.plugin.lifecycle.event.handler.LifecycleEventHandler;
import io.papermc.paper.plugin.lifecycle.event.registrar.ReloadableRegistrarEvent;
import io.papermc.paper.plugin.lifecycle.event.types.LifecycleEventType;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.TextComponent;
import net.kyori.adventure.text.format.NamedTextColor;
import org.bukkit.command.Command;
import org.bukkit.command.CommandMap;
import org.bukkit.command.CommandSender;
import org.bukkit.command.PluginIdentifiableCommand;
import org.bukkit.entity.Entity;
import org.bukkit.plugin.Plugin;
import org.bukkit.plugin.java.JavaPlugin;
import org.jspecify.annotations.Nullable;

/** The server's commands: who answers to a name, where the feedback goes, and what a plugin learns of its caller. */
public final class SimulatedCommands implements CommandMap, LifecycleEventManager<Plugin> {
    private static final String NAMESPACE = "minecraft:";
    private static final Set<String> VANILLA = Set.of("execute", "give", "kill", "particle", "say", "title");

    /** The names that other plugins have registered. Each hides the game's command of that name. */
    public final Set<String> ofPlugins = ConcurrentHashMap.newKeySet();
    /** The commands of other plugins that have run, each as {@code "NAME by SENDER"}. */
    public final List<String> runByPlugins = new CopyOnWriteArrayList<>();
    /** The console's feedback, which goes to the log and to every operator. */
    public final List<String> broadcast = new CopyOnWriteArrayList<>();

    private final SimulatedServer server;
    private final Map<String, BasicCommand> brigadierCommands = new ConcurrentHashMap<>();

    private record Source(CommandSender getSender, @Nullable Entity getExecutor) implements CommandSourceStack {}

    private static final class PluginsCommand extends Command implements PluginIdentifiableCommand {}

    private static final class ForwardingSender extends SimulatedSender {
        final Consumer<? super Component> feedback;

        ForwardingSender(Consumer<? super Component> feedback) {
            this.feedback = feedback;
        }

        @Override
        public String getName() {
            return "FeedbackForwardingSender";
        }
    }

    SimulatedCommands(SimulatedServer server) {
        this.server = server;
    }

    /**
     * Has {@code sender} type a plugin's command after {@code /execute as EXECUTOR run}, and returns the replies so far.
     * Only a command that is registered with Brigadier learns of the executor.
     */
    public List<String> executeAs(SimulatedSender sender, Entity executor, JavaPlugin plugin, String line) {
        String[] parts = line.split(" ", 2);
        String[] arguments = parts[1].split(" ", -1);
        BasicCommand registered = brigadierCommands.get(parts[0]);
        Runnable run = registered == null
                ? () -> plugin.onCommand(sender, new PluginsCommand(), parts[0], arguments)
                : () -> registered.execute(new Source(sender, executor), arguments);
        sender.messages.clear();
        if (sender instanceof SimulatedEntity entity) {
            server.at(entity.x, run);
        } else {
            server.globally(run);
        }
        return sender.messages;
    }

    public BasicCommand brigadierCommand(String label) {
        return Objects.requireNonNull(brigadierCommands.get(label), label + " is not registered with Brigadier");
    }

    @Override
    @SuppressWarnings("unchecked") // Commands are the only kind of event.
    public <E extends LifecycleEvent> void registerEventHandler(
            LifecycleEventType<? super Plugin, ? extends E, ?> type, LifecycleEventHandler<? super E> handler) {
        Commands registrar = (label, description, command) -> {
            brigadierCommands.put(label, command);
            return Set.of(label);
        };
        ReloadableRegistrarEvent<Commands> event = () -> registrar;
        server.onPaper(handler).run((E) event);
    }

    @Override
    public @Nullable Command getCommand(String name) {
        if (ofPlugins.contains(name)) {
            return new PluginsCommand();
        }
        return VANILLA.contains(name.replace(NAMESPACE, "")) ? new Command() {} : null;
    }

    CommandSender createSender(Consumer<? super Component> feedback) {
        return new ForwardingSender(feedback);
    }

    /** There is no parser. The command is the one after the last {@code run}, and it fails if it has no arguments. */
    boolean dispatch(CommandSender sender, String command) {
        server.check(server.regions().isIn(Regions.GLOBAL), "a console command");
        List<String> words = List.of(command.split(" ", -1));
        words.stream().filter(word -> word.startsWith("@")).forEach(word -> new Selectors(server).select(sender, word));
        server.note("command " + command);
        int nameIndex = words.lastIndexOf("run") + 1;
        String name = words.get(nameIndex);
        // Spigot's `execute` leads into the game's own commands, which have no namespace.
        boolean isVanillaOnly = server.mode == Mode.SPIGOT && nameIndex > 0;
        server.check(!(isVanillaOnly && name.contains(":")), "a namespace after `run`");
        if (!isVanillaOnly && ofPlugins.contains(name)) {
            runByPlugins.add(name + " by " + sender.getName());
            return true;
        }
        TextComponent feedback = nameIndex == words.size() - 1
                ? Component.text("Incomplete command: " + name, NamedTextColor.RED)
                : Component.text("Ran " + name);
        if (sender instanceof ForwardingSender forwarding) {
            forwarding.feedback.accept(feedback);
        } else {
            broadcast.add(feedback.content());
        }
        return true;
    }
}
