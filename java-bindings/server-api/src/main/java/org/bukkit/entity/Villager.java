package org.bukkit.entity;

public interface Villager extends Mob {}
