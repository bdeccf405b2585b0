package dev.cueline.mockbukkit.support;

import java.util.UUID;
import org.bukkit.attribute.Attribute;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.event.entity.EntityRemoveEvent;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.ZombieMock;

/** A zombie with the calls that MockBukkit lacks. */
public final class TestMob extends ZombieMock {
    private float bodyYaw;
    private boolean isInLava;

    TestMob(ServerMock server, UUID id) {
        super(server, id);
        registerAttribute(Attribute.JUMP_STRENGTH);
        registerAttribute(Attribute.KNOCKBACK_RESISTANCE);
    }

    /** What the server does 20 ticks after a death. */
    public void removeCorpse() {
        remove(EntityRemoveEvent.Cause.DEATH);
    }

    public void enterLava() {
        isInLava = true;
    }

    @Override
    public boolean isInLava() {
        return isInLava;
    }

    @Override
    public boolean isInRain() {
        return getWorld().hasStorm();
    }

    @Override
    public float getBodyYaw() {
        return bodyYaw;
    }

    @Override
    public void setBodyYaw(float degrees) {
        bodyYaw = degrees;
    }

    @Override
    public void damage(double amount, @Nullable Entity attacker) {
        damage(amount, Health.attackBy(attacker));
    }

    @Override
    public void damage(double amount, DamageSource source) {
        Health.damage(this, amount, source);
    }

    @Override
    public void heal(double amount, EntityRegainHealthEvent.RegainReason reason) {
        Health.heal(this, amount, reason);
    }
}
