package dev.cueline.newer;

import org.bukkit.Color;

/** Stands for {@code Particle.Spell}, which servers before 1.21.9 lack and the plugin therefore must not name. */
public record Spell(Color color, float power) {}
