package org.bukkit.command;

public interface CommandSender {
    String getName();

    boolean hasPermission(String permission);

    void sendMessage(String message);
}
