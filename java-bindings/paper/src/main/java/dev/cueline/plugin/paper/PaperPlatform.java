package dev.cueline.plugin.paper;

import com.destroystokyo.paper.event.entity.EntityRemoveFromWorldEvent;
import dev.cueline.host.AnimationService;
import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.world.Bearing;
import dev.cueline.host.world.PositionConsumer;
import dev.cueline.host.world.Sense;
import dev.cueline.plugin.world.EntityKey;
import dev.cueline.plugin.world.Platform;
import dev.cueline.plugin.world.ServerCommands;
import org.bukkit.Location;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Mob;
import org.bukkit.event.EventHandler;
import org.bukkit.event.Listener;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.plugin.Plugin;

/** Paper ticks as Spigot does, and knows more about its entities. */
public class PaperPlatform extends Platform {
    private final ServerCommands commands;

    PaperPlatform(Plugin plugin) {
        super(plugin);
        commands = new PaperCommands(plugin);
    }

    public static Platform create(Plugin plugin, boolean isFolia) {
        return isFolia ? new FoliaPlatform(plugin) : new PaperPlatform(plugin);
    }

    @Override
    public void startTicking(AnimationService service) {
        super.startTicking(service);
        server.getPluginManager().registerEvents(new Removals(service.entities()), plugin);
    }

    /** Paper also tells of changes of world, and of the removals that raise no EntityRemoveEvent. */
    record Removals(EntityTracker entities) implements Listener {
        @EventHandler
        public void onRemoveFromWorld(EntityRemoveFromWorldEvent event) {
            entities.noteWithdrawal(EntityKey.of(event.getEntity()));
        }
    }

    /** {@link Removals} hears of them all. */
    @Override
    protected void findUnannouncedRemovals(EntityTracker entities) {}

    /** An entity that is stuck already may move, or it would never get out. */
    @Override
    protected final void shift(Entity entity, Location to) {
        if (!entity.collidesAt(to) || entity.collidesAt(entity.getLocation())) {
            teleport(entity, to);
        }
    }

    @Override
    protected double bearing(Sense sense, Mob mob, Entity target) {
        return Bearing.sense(
                sense,
                target.getX() - mob.getX(),
                target.getY() - mob.getY(),
                target.getZ() - mob.getZ(),
                mob.getBodyYaw());
    }

    @Override
    protected void readPosition(Entity entity, PositionConsumer consumer) {
        consumer.accept(entity.getWorld(), entity.getX(), entity.getY(), entity.getZ());
    }

    @Override
    public boolean savesModifiers() {
        return false;
    }

    @Override
    protected void addModifier(AttributeInstance attribute, AttributeModifier modifier) {
        attribute.addTransientModifier(modifier);
    }

    @Override
    protected float bodyYaw(Mob mob) {
        return mob.getBodyYaw();
    }

    /** Setting the rotation leaves a mob's body behind, and the next turn would start from there again. */
    @Override
    protected void turn(Entity entity, float yaw, float pitch) {
        super.turn(entity, yaw, pitch);
        if (entity instanceof Mob mob) {
            mob.setBodyYaw(yaw);
        }
    }

    @Override
    protected boolean isInLava(Entity entity) {
        return entity.isInLava();
    }

    @Override
    protected boolean isInRain(Entity entity) {
        return entity.isInRain();
    }

    @Override
    protected String usingHand(LivingEntity entity) {
        if (!entity.hasActiveItem()) {
            return "";
        }
        return entity.getActiveItemHand() == EquipmentSlot.HAND ? "main" : "off";
    }

    @Override
    protected int itemUseTicks(LivingEntity entity) {
        return entity.getActiveItemUsedTime();
    }

    @Override
    public ServerCommands commands() {
        return commands;
    }
}
