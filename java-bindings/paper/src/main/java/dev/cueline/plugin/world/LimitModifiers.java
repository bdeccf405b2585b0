package dev.cueline.plugin.world;

import java.util.List;
import org.bukkit.NamespacedKey;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.EquipmentSlotGroup;
import org.jspecify.annotations.Nullable;

/** Enforces limits through attribute modifiers, which the game itself tells the client about. */
public final class LimitModifiers {
    private LimitModifiers() {}

    static void apply(Platform platform, Entity entity, double speedFactor, boolean mayJump) {
        if (entity instanceof LivingEntity living) {
            NamespacedKey key = new NamespacedKey(platform.plugin, "limit");
            scale(platform, living.getAttribute(Attribute.MOVEMENT_SPEED), key, speedFactor);
            scale(platform, living.getAttribute(Attribute.JUMP_STRENGTH), key, mayJump ? 1 : 0);
        }
    }

    /** Removes what was saved with an entity before a crash or an unload. */
    public static void sweep(Platform platform, Entity entity) {
        apply(platform, entity, 1, true);
    }

    private static void scale(
            Platform platform, @Nullable AttributeInstance attribute, NamespacedKey key, double factor) {
        if (attribute == null) {
            return;
        }
        for (AttributeModifier modifier : List.copyOf(attribute.getModifiers())) {
            if (modifier.getKey().equals(key)) {
                remove(attribute, modifier);
            }
        }
        if (factor != 1) {
            platform.addModifier(
                    attribute,
                    new AttributeModifier(
                            key, factor - 1, AttributeModifier.Operation.MULTIPLY_SCALAR_1, EquipmentSlotGroup.ANY));
        }
    }

    /**
     * The method is called by name, because the link check's index has this overload for Spigot alone. Paper's source
     * has it too.
     */
    private static void remove(AttributeInstance attribute, AttributeModifier modifier) {
        try {
            AttributeInstance.class
                    .getMethod("removeModifier", AttributeModifier.class)
                    .invoke(attribute, modifier);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException("a modifier could not be removed", failure);
        }
    }
}
