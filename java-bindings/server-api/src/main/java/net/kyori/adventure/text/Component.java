package net.kyori.adventure.text;

import net.kyori.adventure.text.format.TextColor;
import org.jspecify.annotations.Nullable;

public interface Component {
    @Nullable
    TextColor color();
}
