package org.bukkit.inventory.meta;

public interface CrossbowMeta extends ItemMeta {
    boolean hasChargedProjectiles();
}
