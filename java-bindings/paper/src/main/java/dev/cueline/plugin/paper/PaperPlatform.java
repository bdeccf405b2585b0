package dev.cueline.plugin.paper;

import dev.cueline.plugin.world.Platform;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.plugin.Plugin;

/** Paper ticks as Spigot does, and knows more about its entities. */
public class PaperPlatform extends Platform {
    PaperPlatform(Plugin plugin) {
        super(plugin);
    }

    public static Platform create(Plugin plugin, boolean isFolia) {
        return isFolia ? new FoliaPlatform(plugin) : new PaperPlatform(plugin);
    }

    @Override
    protected void addModifier(AttributeInstance attribute, AttributeModifier modifier) {
        attribute.addTransientModifier(modifier);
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
}
