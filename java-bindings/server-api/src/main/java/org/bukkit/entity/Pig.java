package org.bukkit.entity;

public interface Pig extends Mob {}
