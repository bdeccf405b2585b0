package net.kyori.adventure.text.format;

public final class NamedTextColor implements TextColor {
    public static final NamedTextColor RED = new NamedTextColor();

    private NamedTextColor() {}
}
