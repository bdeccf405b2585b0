package dev.cueline.simulation;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.bukkit.attribute.AttributeInstance;
import org.bukkit.attribute.AttributeModifier;

/** An attribute whose modifiers all multiply. */
public final class SimulatedAttribute implements AttributeInstance {
    private final SimulatedServer server;
    private final double base;
    /** Each with whether it is saved. */
    private final Map<AttributeModifier, Boolean> modifiers = new ConcurrentHashMap<>();

    private volatile List<AttributeModifier> saved = List.of();

    SimulatedAttribute(SimulatedServer server, double base) {
        this.server = server;
        this.base = base;
    }

    /** The number of modifiers on disk. */
    public int savedModifiers() {
        return saved.size();
    }

    void save() {
        saved = modifiers.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    void dropTransientModifiers() {
        modifiers.values().removeIf(isSaved -> !isSaved);
    }

    void restoreFrom(SimulatedAttribute old) {
        old.saved.forEach(this::addModifier);
    }

    private void add(AttributeModifier modifier, boolean isSaved) {
        server.check(
                modifiers.keySet().stream().noneMatch(it -> it.getKey().equals(modifier.getKey())),
                "a second modifier with one key");
        modifiers.put(modifier, isSaved);
    }

    @Override
    public double getValue() {
        return modifiers.keySet().stream()
                .mapToDouble(it -> 1 + it.getAmount())
                .reduce(base, (value, factor) -> value * factor);
    }

    @Override
    public Collection<AttributeModifier> getModifiers() {
        return List.copyOf(modifiers.keySet());
    }

    @Override
    public void addModifier(AttributeModifier modifier) {
        add(modifier, true);
    }

    @Override
    public void addTransientModifier(AttributeModifier modifier) {
        add(server.onPaper(modifier), false);
    }

    @Override
    public void removeModifier(AttributeModifier modifier) {
        modifiers.remove(modifier);
    }
}
