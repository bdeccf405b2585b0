package org.bukkit.entity;

public interface Marker extends Entity {}
