package org.bukkit;

import dev.cueline.newer.Spell;
import java.util.Locale;
import java.util.Objects;
import org.bukkit.block.data.BlockData;
import org.bukkit.inventory.ItemStack;

/** One particle for each class of data, as of 1.21.11. */
public enum Particle implements Keyed {
    BLOCK(BlockData.class),
    CLOUD(Void.class),
    DRAGON_BREATH(Float.class),
    DUST(DustOptions.class),
    DUST_COLOR_TRANSITION(DustTransition.class),
    EFFECT(Spell.class),
    EXPLOSION(Void.class),
    FLAME(Void.class),
    FLASH(Color.class),
    ITEM(ItemStack.class),
    SCULK_CHARGE(Float.class),
    SHRIEK(Integer.class),
    TRAIL(Trail.class),
    VIBRATION(Vibration.class);

    private final Class<?> dataType;

    Particle(Class<?> dataType) {
        this.dataType = dataType;
    }

    public Class<?> getDataType() {
        return dataType;
    }

    @Override
    public NamespacedKey getKey() {
        return Objects.requireNonNull(NamespacedKey.fromString(name().toLowerCase(Locale.ROOT)));
    }

    public static class DustOptions {
        private final Color color;
        private final float size;

        public DustOptions(Color color, float size) {
            this.color = color;
            this.size = size;
        }

        public Color getColor() {
            return color;
        }

        public float getSize() {
            return size;
        }
    }

    public static class DustTransition extends DustOptions {
        private final Color toColor;

        public DustTransition(Color color, Color toColor, float size) {
            super(color, size);
            this.toColor = toColor;
        }

        public Color getToColor() {
            return toColor;
        }
    }

    public static class Trail {
        private final Location target;
        private final Color color;
        private final int duration;

        public Trail(Location target, Color color, int duration) {
            this.target = target;
            this.color = color;
            this.duration = duration;
        }

        public Location getTarget() {
            return target;
        }

        public Color getColor() {
            return color;
        }

        public int getDuration() {
            return duration;
        }
    }
}
