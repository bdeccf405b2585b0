package org.bukkit.attribute;

public interface Attribute {
    Attribute JUMP_STRENGTH = new Attribute() {};
    Attribute KNOCKBACK_RESISTANCE = new Attribute() {};
    Attribute MAX_HEALTH = new Attribute() {};
    Attribute MOVEMENT_SPEED = new Attribute() {};
    Attribute SCALE = new Attribute() {};
}
