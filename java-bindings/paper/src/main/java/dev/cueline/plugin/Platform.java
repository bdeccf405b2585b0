package dev.cueline.plugin;

import dev.cueline.host.Clock;
import dev.cueline.host.Director;
import dev.cueline.host.Place;
import dev.cueline.host.TimerClock;
import java.util.Objects;
import org.bukkit.Location;
import org.bukkit.Material;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;
import org.bukkit.plugin.Plugin;

/** What differs between servers, as Spigot does it. Paper and Folia override parts. */
public class Platform {
    protected final Plugin plugin;
    protected final Server server;
    private final TimerClock clock = new TimerClock();

    protected Platform(Plugin plugin) {
        this.plugin = plugin;
        this.server = plugin.getServer();
    }

    protected Clock clock() {
        return clock;
    }

    protected void startTicking(Director director) {
        server.getScheduler().runTaskTimer(plugin, () -> clock.tick(director), 1, 1);
    }

    protected boolean owns(Entity entity) {
        return server.isPrimaryThread();
    }

    protected boolean owns(Place place) {
        return server.isPrimaryThread();
    }

    /** How far from a place that it owns this thread may search, up to {@code blocks}. */
    protected double reach(Place place, double blocks) {
        return blocks;
    }

    protected void runFor(Entity entity, Runnable task) {
        runGlobally(task);
    }

    protected void runAt(Place place, Runnable task) {
        runGlobally(task);
    }

    /** Runs a task later on the thread of the console. */
    protected void runGlobally(Runnable task) {
        if (plugin.isEnabled()) {
            server.getScheduler().runTask(plugin, task);
        }
    }

    protected void runCommand(String command) {
        if (server.isPrimaryThread()) {
            dispatch(command);
        } else {
            runGlobally(() -> dispatch(command));
        }
    }

    protected final void dispatch(String command) {
        server.dispatchCommand(server.getConsoleSender(), command);
    }

    /** Spigot saves every modifier with its entity, which is why {@link Modifiers#sweep} exists. */
    protected void addModifier(AttributeInstance attribute, AttributeModifier modifier) {
        attribute.addModifier(modifier);
    }

    protected boolean isInLava(Entity entity) {
        Location feet = entity.getLocation();
        return Objects.requireNonNull(feet.getWorld()).getBlockAt(feet).getType() == Material.LAVA;
    }

    protected boolean isInRain(Entity entity) {
        Location feet = entity.getLocation();
        World world = Objects.requireNonNull(feet.getWorld());
        return world.hasStorm() && world.getHighestBlockYAt(feet) < feet.getY() + entity.getHeight();
    }

    /** Spigot tells the item but not the hand, and the game tries the main hand first. */
    protected String usingHand(LivingEntity entity) {
        ItemStack item = entity.getItemInUse();
        EntityEquipment equipment = entity.getEquipment();
        if (item == null || equipment == null) {
            return "";
        }
        return equipment.getItemInMainHand().getType() == item.getType() ? "main" : "off";
    }

    protected static Location locationOf(Place place) {
        return new Location((World) place.world(), place.x(), place.y(), place.z(), place.yaw(), place.pitch());
    }

    static Place placeOf(Location location) {
        return new Place(
                Objects.requireNonNull(location.getWorld(), "a location needs a world"),
                location.getX(),
                location.getY(),
                location.getZ(),
                location.getYaw(),
                location.getPitch());
    }
}
