package dev.cueline.plugin.paper;

import dev.cueline.host.world.MinecraftIds;
import dev.cueline.plugin.world.ServerCommands;
import io.papermc.paper.command.brigadier.BasicCommand;
import io.papermc.paper.command.brigadier.CommandSourceStack;
import io.papermc.paper.plugin.lifecycle.event.types.LifecycleEvents;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import org.bukkit.command.CommandMap;
import org.bukkit.command.CommandSender;
import org.bukkit.command.PluginIdentifiableCommand;
import org.bukkit.plugin.Plugin;

/** Paper can keep a command's feedback from the operators, and tells a Brigadier command who executes it. */
class PaperCommands extends ServerCommands {
    private static final String RUN = " run ";

    PaperCommands(Plugin plugin) {
        super(plugin);
    }

    /** This takes the place of the entry in plugin.yml, which under {@code /execute as} learns only who typed. */
    @Override
    public void register(String label, String description, Handler handler) {
        plugin.getLifecycleManager()
                .registerEventHandler(
                        LifecycleEvents.COMMANDS,
                        event -> event.registrar().register(label, description, new BrigadierCommand(handler)));
    }

    private record BrigadierCommand(Handler handler) implements BasicCommand {
        @Override
        public void execute(CommandSourceStack source, String[] arguments) {
            handler.run(source.getSender(), executor(source), List.of(arguments));
        }

        @Override
        public Collection<String> suggest(CommandSourceStack source, String[] arguments) {
            // Paper gives no first word until it is begun.
            List<String> words = arguments.length == 0 ? List.of("") : List.of(arguments);
            return handler.complete(source.getSender(), executor(source), words);
        }

        @Override
        public boolean canUse(CommandSender sender) {
            return handler.isOpenTo(sender);
        }

        private static CommandSender executor(CommandSourceStack source) {
            return Objects.requireNonNullElse(source.getExecutor(), source.getSender());
        }
    }

    /** A plugin's command keeps the real console, since many accept no other sender but a player. */
    @Override
    protected final void dispatch(String command) {
        server.dispatchCommand(
                isTheGames(command) ? server.createCommandSender(this::logFailure) : server.getConsoleSender(),
                command);
    }

    private boolean isTheGames(String command) {
        String name = firstWord(command);
        if (MinecraftIds.bareId(name).equals("execute") && command.contains(RUN)) {
            name = firstWord(command.substring(command.lastIndexOf(RUN) + RUN.length()));
        }
        CommandMap known = server.getCommandMap();
        return known.getCommand("minecraft:" + MinecraftIds.bareId(name)) != null
                && !(known.getCommand(name) instanceof PluginIdentifiableCommand);
    }

    private static String firstWord(String command) {
        return command.split(" ", 2)[0];
    }

    /** The game tells a failure from a success only by its colour. */
    private void logFailure(Component feedback) {
        if (NamedTextColor.RED.equals(feedback.color())) {
            warn("A command failed: " + PlainTextComponentSerializer.plainText().serialize(feedback));
        }
    }
}
