package org.bukkit.entity;

import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.block.Block;
import org.bukkit.damage.DamageSource;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.potion.PotionEffect;
import org.bukkit.projectiles.ProjectileSource;
import org.jspecify.annotations.Nullable;

public interface LivingEntity extends Entity, ProjectileSource {
    double getHealth();

    void setHealth(double health);

    void damage(double amount, @Nullable Entity source);

    double getEyeHeight();

    @Nullable
    Block getTargetBlockExact(int maxDistance);

    @Nullable
    AttributeInstance getAttribute(Attribute attribute);

    @Nullable
    EntityEquipment getEquipment();

    @Nullable
    ItemStack getItemInUse();

    boolean hasActiveItem();

    int getActiveItemUsedTime();

    EquipmentSlot getActiveItemHand();

    boolean addPotionEffect(PotionEffect effect);

    boolean isClimbing();

    boolean isGliding();

    boolean isLeashed();

    boolean isSleeping();

    boolean isSwimming();

    void damage(double amount, DamageSource source);

    int getNoDamageTicks();

    void setNoDamageTicks(int ticks);

    float getBodyYaw();

    void setBodyYaw(float yaw);

    boolean hasAI();
}
