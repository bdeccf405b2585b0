package org.bukkit.inventory.meta;

public interface ItemMeta {}
