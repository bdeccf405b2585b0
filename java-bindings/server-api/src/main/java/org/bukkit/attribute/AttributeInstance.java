package org.bukkit.attribute;

import java.util.Collection;

public interface AttributeInstance {
    double getValue();

    Collection<AttributeModifier> getModifiers();

    void addModifier(AttributeModifier modifier);

    void addTransientModifier(AttributeModifier modifier);

    void removeModifier(AttributeModifier modifier);
}
