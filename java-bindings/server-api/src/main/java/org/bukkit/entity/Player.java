package org.bukkit.entity;

import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.jspecify.annotations.Nullable;

public interface Player extends LivingEntity {
    boolean isOnline();

    boolean isFlying();

    boolean isSneaking();

    boolean isSprinting();

    GameMode getGameMode();

    void sendTitle(@Nullable String title, @Nullable String subtitle, int fadeIn, int stay, int fadeOut);

    <T> void spawnParticle(
            Particle particle,
            Location location,
            int count,
            double x,
            double y,
            double z,
            double extra,
            @Nullable T data);

    Spigot spigot();

    class Spigot {
        public void sendMessage(ChatMessageType position, BaseComponent... components) {
            throw new UnsupportedOperationException();
        }
    }
}
