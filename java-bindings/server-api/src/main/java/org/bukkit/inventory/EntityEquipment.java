package org.bukkit.inventory;

public interface EntityEquipment {
    ItemStack getItemInMainHand();

    ItemStack getItemInOffHand();
}
