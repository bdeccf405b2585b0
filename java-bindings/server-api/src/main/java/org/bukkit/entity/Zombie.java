package org.bukkit.entity;

public interface Zombie extends Mob {}
