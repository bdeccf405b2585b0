package dev.cueline.mockbukkit.support;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.bukkit.attribute.Attribute;
import org.bukkit.damage.DamageSource;
import org.bukkit.entity.Entity;
import org.bukkit.event.entity.EntityRegainHealthEvent;
import org.bukkit.inventory.EquipmentSlot;
import org.jspecify.annotations.Nullable;
import org.mockbukkit.mockbukkit.ServerMock;
import org.mockbukkit.mockbukkit.entity.PlayerMock;

/** A player with the calls that MockBukkit lacks. */
public final class TestPlayer extends PlayerMock {
    private @Nullable EquipmentSlot usedHand;

    TestPlayer(ServerMock server, String name) {
        super(server, name);
        registerAttribute(Attribute.JUMP_STRENGTH);
        registerAttribute(Attribute.KNOCKBACK_RESISTANCE);
    }

    /** The messages received since the last call, with section signs for their colours. */
    public List<String> takeMessages() {
        return Stream.generate(this::nextMessage).takeWhile(Objects::nonNull).toList();
    }

    /** MockBukkit looks for the item in a mob's equipment, and so never finds a player's. */
    @Override
    public void startUsingItem(EquipmentSlot hand) {
        usedHand = hand;
    }

    @Override
    public boolean hasActiveItem() {
        return usedHand != null;
    }

    @Override
    public EquipmentSlot getActiveItemHand() {
        return usedHand == null ? EquipmentSlot.HAND : usedHand;
    }

    @Override
    public float getBodyYaw() {
        return getYaw();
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
