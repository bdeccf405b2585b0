package dev.cueline.simulation;

import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import net.kyori.adventure.audience.Audience;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.plain.PlainTextComponentSerializer;
import net.kyori.adventure.title.Title;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import net.md_5.bungee.api.chat.TextComponent;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
import org.bukkit.event.block.Action;
import org.bukkit.event.player.PlayerAnimationEvent;
import org.bukkit.event.player.PlayerAnimationType;
import org.bukkit.event.player.PlayerDropItemEvent;
import org.bukkit.event.player.PlayerEvent;
import org.bukkit.event.player.PlayerInteractEvent;
import org.bukkit.event.player.PlayerQuitEvent;
import org.bukkit.event.player.PlayerRespawnEvent;
import org.bukkit.event.player.PlayerSwapHandItemsEvent;
import org.bukkit.inventory.ItemStack;
import org.jspecify.annotations.Nullable;

/** A player, who stays online while dead. */
public final class SimulatedPlayer extends SimulatedLivingEntity implements Player, Audience {
    /** A particle that was sent to this player alone. */
    public record SeenParticle(
            int tick, Location place, @Nullable Object data) {}

    public final Queue<SeenParticle> particles = new ConcurrentLinkedQueue<>();
    /** The messages, bars, titles and subtitles that came as components. */
    public final List<Component> components = new CopyOnWriteArrayList<>();

    public volatile GameMode gameMode = GameMode.SURVIVAL;

    private volatile boolean isInEndCredits;

    SimulatedPlayer(SimulatedWorld world, UUID id, String name, double x) {
        super(world, id, name, EntityType.PLAYER, x);
    }

    public void quit() {
        server.at(x, () -> {
            server.call(new PlayerQuitEvent(this));
            save();
            discard();
        });
    }

    public void swing(PlayerAnimationType arm) {
        raise(new PlayerAnimationEvent(this, arm));
    }

    /** Raises an event as one of the player's packets would. */
    public void raise(PlayerEvent event) {
        server.at(x, () -> server.call(event));
    }

    /** Right-clicks into the air with an item in each hand. */
    public void rightClick() {
        raise(new PlayerInteractEvent(this, Action.RIGHT_CLICK_AIR));
        raise(new PlayerInteractEvent(this, Action.RIGHT_CLICK_AIR));
    }

    /** Presses the key that drops an item, which also swings the arm. The item stays, as one of a stack would. */
    public void dropItem() {
        raise(new PlayerDropItemEvent(this));
        swing(PlayerAnimationType.ARM_SWING);
    }

    public void swapHands() {
        raise(new PlayerSwapHandItemsEvent(this));
        ItemStack held = mainHand;
        mainHand = offHand;
        offHand = held;
    }

    /** Takes the player out of the world, online and in full health, until {@link #respawn}. */
    public void showEndCredits() {
        server.at(
                x,
                () -> server.asRemovalCode(() -> {
                    isInEndCredits = true;
                    leaveWorld();
                }));
    }

    /** Folia raises no event. The others do so while the player is still dead. */
    public void respawn() {
        if (server.mode != Mode.FOLIA) {
            server.at(x, () -> server.call(new PlayerRespawnEvent(this)));
        }
        isInEndCredits = false;
        health = 20;
        deadTicks = 0;
    }

    @Override
    void runTasks() {
        if (deadTicks < 20 || server.deadPlayerTasks != SimulatedServer.DeadPlayerTasks.PAUSE) {
            super.runTasks();
        }
    }

    @Override
    void finishDying() {
        // No server raises EntityRemoveEvent for a player, and Folia leaves a dead one in the world.
        if (server.mode != Mode.FOLIA) {
            server.asRemovalCode(this::leaveWorld);
        }
        if (server.deadPlayerTasks == SimulatedServer.DeadPlayerTasks.RETIRE) {
            tasks.retire(false);
        }
    }

    /** A player is never copied. */
    @Override
    void replaceByCopy() {}

    @Override
    public boolean isDead() {
        return super.isDead() || isInEndCredits;
    }

    /** It goes by the id, so the object of an earlier visit is online again when the player is back. */
    @Override
    public boolean isOnline() {
        return !isRemoved || server.getPlayer(getUniqueId()) != null;
    }

    @Override
    public boolean isFlying() {
        return is(Flag.FLYING);
    }

    @Override
    public boolean isSneaking() {
        return is(Flag.SNEAKING);
    }

    @Override
    public boolean isSprinting() {
        return is(Flag.SPRINTING);
    }

    @Override
    public GameMode getGameMode() {
        return owned(gameMode);
    }

    /** Servers answer this from the player's profile, on any thread. */
    @Override
    public String getName() {
        return name;
    }

    @Override
    public void setRotation(float yaw, float pitch) {
        server.check(false, "turning a player, which Spigot refuses,");
    }

    @Override
    public void sendTitle(@Nullable String title, @Nullable String subtitle, int fadeIn, int stay, int fadeOut) {
        note("title " + title + "/" + subtitle + " " + fadeIn + " " + stay + " " + fadeOut + " to");
    }

    @Override
    public void sendMessage(Component message) {
        receive("message", message);
    }

    @Override
    public void sendActionBar(Component message) {
        receive("bar", message);
    }

    @Override
    public void showTitle(Title title) {
        receive("title", title.title());
        receive("subtitle", title.subtitle());
    }

    private void receive(String kind, Component text) {
        server.onPaper(components).add(text);
        note(kind + " " + PlainTextComponentSerializer.plainText().serialize(text) + " to");
    }

    @Override
    public <T> void spawnParticle(
            Particle particle, Location at, int count, double x, double y, double z, double extra, @Nullable T data) {
        owned(particles).add(new SeenParticle(server.now(), at, data));
    }

    @Override
    public Spigot spigot() {
        return new Spigot() {
            @Override
            public void sendMessage(ChatMessageType position, BaseComponent... components) {
                note("bar " + ((TextComponent) components[0]).getText() + " to");
            }
        };
    }
}
