package dev.cueline.mockbukkit.support;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.kyori.adventure.text.Component;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.command.ConsoleCommandSenderMock;

/** A server with the calls that MockBukkit lacks. */
public final class TestServer extends ServerMock {
    /** Knows {@code @s}, a player's name and a UUID. */
    @Override
    public List<Entity> selectEntities(CommandSender sender, String selector) {
        return getEntities().stream()
                .filter(entity -> selector.equals("@s")
                        ? entity.equals(sender)
                        : selector.equals(entity.getUniqueId().toString())
                                || (entity instanceof Player && selector.equals(entity.getName())))
                .map(Entity.class::cast)
                .toList();
    }

    @Override
    public CommandSender createCommandSender(Consumer<? super Component> feedback) {
        return new ConsoleCommandSenderMock() {
            @Override
            public void sendMessage(String message) {
                feedback.accept(Component.text(message));
            }
        };
    }

    /** Stands in for one of the game's commands, which answers its sender. Returns a live list of the lines run. */
    public List<String> addGameCommand(String name) {
        List<String> lines = new ArrayList<>();
        getCommandMap().register("minecraft", new Command(name) {
            @Override
            public boolean execute(CommandSender sender, String label, String[] arguments) {
                lines.add(name + " " + String.join(" ", arguments));
                sender.sendMessage("Ran " + name);
                return true;
            }
        });
        return lines;
    }
}
