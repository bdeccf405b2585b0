package dev.cueline.simulation;

import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.bukkit.Material;
import org.bukkit.attribute.Attribute;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.block.Block;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Projectile;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.event.entity.EntityDamageEvent;
import org.bukkit.event.entity.EntityDeathEvent;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.EquipmentSlot;
import org.bukkit.inventory.ItemStack;
import org.bukkit.potion.PotionEffect;
import org.jspecify.annotations.Nullable;

/** An entity that has health, attributes and hands. */
@SuppressWarnings("NonAtomicVolatileUpdate") // Only its owner thread updates it.
public abstract class SimulatedLivingEntity extends SimulatedEntity implements LivingEntity {
    public final DamageRules damageRules = new DamageRules();
    /** The knockback that it withstands, from 0 to 1. */
    public volatile double knockbackResistance;

    public volatile double scale = 1;
    public volatile @Nullable Block blockInSight;
    public volatile double health = 20;
    /** Whether a plugin cancels its deaths, which gives it back its health. */
    public volatile boolean isDeathCancelled;

    public volatile ItemStack mainHand = new ItemStack(Material.AIR);
    public volatile ItemStack offHand = new ItemStack(Material.AIR);
    public volatile @Nullable EquipmentSlot usedHand;

    private volatile int useStartTick;
    volatile int deadTicks;
    private final Map<Attribute, SimulatedAttribute> attributes;

    SimulatedLivingEntity(SimulatedWorld world, UUID id, String name, EntityType type, double x) {
        super(world, id, name, type, x);
        attributes = Map.of(
                Attribute.MAX_HEALTH,
                new SimulatedAttribute(server, 20),
                Attribute.MOVEMENT_SPEED,
                new SimulatedAttribute(server, 1),
                Attribute.JUMP_STRENGTH,
                new SimulatedAttribute(server, 1));
    }

    public SimulatedAttribute attribute(Attribute attribute) {
        return Objects.requireNonNull(attributes.get(attribute));
    }

    @Override
    public void save() {
        super.save();
        attributes.values().forEach(SimulatedAttribute::save);
    }

    <T extends SimulatedLivingEntity> T restoreInto(T fresh) {
        fresh.tags.addAll(tags);
        fresh.data.loadFrom(data);
        attributes.forEach((key, attribute) -> fresh.attribute(key).restoreFrom(attribute));
        return fresh;
    }

    /** Kills it with no hit, as a plugin does that sets its health to 0. */
    public void kill() {
        server.at(x, () -> changeHealth(0));
    }

    /** The health is already 0 while the event is called. */
    private void changeHealth(double newHealth) {
        boolean dies = health > 0 && newHealth <= 0;
        health = newHealth;
        if (dies) {
            server.call(isDeathCancelled ? new CancelledDeathEvent(this) : new EntityDeathEvent(this));
            if (isDeathCancelled) {
                health = 20;
            }
        }
    }

    /** Has it take a melee hit, or damage with no attacker. */
    public void hit(double amount, @Nullable Entity attacker) {
        server.at(x, () -> damage(amount, attacker));
    }

    @Override
    void tick() {
        damageRules.tick();
        deadTicks = health > 0 ? 0 : deadTicks + 1;
        if (deadTicks == 20 && !isRemoved) {
            finishDying();
        }
    }

    abstract void finishDying();

    @Override
    void replaceByCopy() {
        attributes.values().forEach(SimulatedAttribute::dropTransientModifiers);
    }

    @Override
    public boolean hasAI() {
        return owned(false);
    }

    @Override
    public boolean isDead() {
        return super.isDead() || health <= 0;
    }

    @Override
    public double getEyeHeight() {
        return owned(1.6);
    }

    @Override
    public @Nullable Block getTargetBlockExact(int maxDistance) {
        owned(0);
        return blockInSight;
    }

    @Override
    public boolean isClimbing() {
        return is(Flag.CLIMBING);
    }

    @Override
    public boolean isGliding() {
        return is(Flag.GLIDING);
    }

    @Override
    public boolean isLeashed() {
        return is(Flag.LEASHED);
    }

    @Override
    public boolean isSleeping() {
        return is(Flag.SLEEPING);
    }

    @Override
    public boolean isSwimming() {
        return is(Flag.SWIMMING);
    }

    @Override
    public double getHealth() {
        return owned(health);
    }

    @Override
    public void setHealth(double health) {
        server.check(health <= 20, "health above the maximum");
        changeHealth(owned(health));
    }

    @Override
    public AttributeInstance getAttribute(Attribute attribute) {
        if (attribute.equals(Attribute.SCALE)) {
            return owned(new SimulatedAttribute(server, scale));
        }
        return owned(
                attribute.equals(Attribute.KNOCKBACK_RESISTANCE)
                        ? new SimulatedAttribute(server, knockbackResistance)
                        : attribute(attribute));
    }

    @Override
    public boolean hasActiveItem() {
        return server.onPaper(owned(usedHand != null));
    }

    /** Raises the item in a hand, from this tick on. */
    public void startUsing(EquipmentSlot hand) {
        useStartTick = server.now();
        usedHand = hand;
    }

    @Override
    public int getActiveItemUsedTime() {
        return server.onPaper(owned(usedHand == null ? 0 : server.now() - useStartTick));
    }

    @Override
    public EquipmentSlot getActiveItemHand() {
        return server.onPaper(owned(Objects.requireNonNullElse(usedHand, EquipmentSlot.HAND)));
    }

    @Override
    public @Nullable ItemStack getItemInUse() {
        return owned(usedHand == null) ? null : usedHand == EquipmentSlot.HAND ? mainHand : offHand;
    }

    @Override
    public EntityEquipment getEquipment() {
        return new EntityEquipment() {
            @Override
            public ItemStack getItemInMainHand() {
                return owned(mainHand);
            }

            @Override
            public ItemStack getItemInOffHand() {
                return owned(offHand);
            }
        };
    }

    @Override
    public void damage(double amount, @Nullable Entity source) {
        takeHit(amount, "", source);
    }

    @Override
    public void damage(double amount, DamageSource source) {
        takeHit(amount, " of " + source.getDamageType().getKey(), source.getCausingEntity());
    }

    private void takeHit(double amount, String kind, @Nullable Entity source) {
        note("damage " + amount + kind + (source == null ? "" : " by " + source.getName()) + " to");
        EntityDamageEvent event = source == null
                ? new EntityDamageEvent(this, EntityDamageEvent.DamageCause.CUSTOM)
                : new EntityDamageByEntityEvent(
                        source,
                        this,
                        source instanceof Projectile
                                ? EntityDamageEvent.DamageCause.PROJECTILE
                                : EntityDamageEvent.DamageCause.ENTITY_ATTACK);
        boolean isByMobOnPlayer = this instanceof SimulatedPlayer && source instanceof SimulatedMob;
        double taken = damageRules.take(amount, isByMobOnPlayer, offered -> {
            event.setDamage(offered);
            server.call(event);
            if (event.isCancelled()) {
                return Double.NaN;
            }
            lastDamage = event;
            return event.getFinalDamage();
        });
        changeHealth(Math.max(0, health - taken));
    }

    @Override
    public int getNoDamageTicks() {
        return owned(damageRules.immunityTicks);
    }

    @Override
    public void setNoDamageTicks(int ticks) {
        damageRules.immunityTicks = owned(ticks);
    }

    @Override
    public float getBodyYaw() {
        return server.onPaper(owned(yaw));
    }

    @Override
    public void setBodyYaw(float bodyYaw) {
        yaw = server.onPaper(owned(bodyYaw));
    }

    @Override
    public boolean addPotionEffect(PotionEffect effect) {
        note("effect " + effect.getType().getKey() + " " + effect.getAmplifier() + " for " + effect.getDuration()
                + " to");
        return true;
    }
}
