package org.bukkit.attribute;

import org.bukkit.Keyed;
import org.bukkit.NamespacedKey;
import org.bukkit.inventory.EquipmentSlotGroup;

public class AttributeModifier implements Keyed {
    private final NamespacedKey key;
    private final double amount;

    public AttributeModifier(NamespacedKey key, double amount, Operation operation, EquipmentSlotGroup slots) {
        this.key = key;
        this.amount = amount;
    }

    @Override
    public NamespacedKey getKey() {
        return key;
    }

    public double getAmount() {
        return amount;
    }

    public enum Operation {
        MULTIPLY_SCALAR_1
    }
}
