package dev.cueline.plugin.world;

import dev.cueline.host.world.Sense;
import java.util.List;
import org.bukkit.entity.LivingEntity;
import org.bukkit.inventory.EntityEquipment;
import org.bukkit.inventory.ItemStack;
import org.bukkit.inventory.meta.ItemMeta;
import org.jspecify.annotations.Nullable;

/** Reads the looks of what one entity holds, and how long it has used an item, on its owner thread. */
final class Hands {
    /** Reading an item's meta copies all of its data, so that is done only when the item has changed. */
    private static final class Looks {
        private @Nullable ItemStack item;
        private String model = "";
        private float modelData;

        Looks of(ItemStack held) {
            if (item == null || !held.isSimilar(item)) {
                item = held.clone();
                ItemMeta meta = held.getItemMeta();
                model = meta != null && meta.hasItemModel() ? String.valueOf(meta.getItemModel()) : "";
                List<Float> numbers = meta == null
                        ? List.of()
                        : meta.getCustomModelDataComponent().getFloats();
                modelData = numbers.isEmpty() ? 0 : numbers.get(0);
            }
            return this;
        }
    }

    private static final double TICKS_PER_SECOND = 20;
    private static final int NOT_USING = -1;

    private final Platform platform;
    private final LivingEntity entity;
    private final Looks main = new Looks();
    private final Looks off = new Looks();
    private int useStartTick = NOT_USING;

    Hands(Platform platform, LivingEntity entity) {
        this.platform = platform;
        this.entity = entity;
    }

    static boolean answers(Sense sense) {
        return switch (sense) {
            case MAIN_HAND_MODEL, OFF_HAND_MODEL, MAIN_HAND_MODEL_DATA, OFF_HAND_MODEL_DATA, ITEM_IN_USE_DURATION ->
                true;
            default -> false;
        };
    }

    String text(Sense sense) {
        return looks(sense == Sense.MAIN_HAND_MODEL).model;
    }

    double number(Sense sense) {
        if (sense != Sense.ITEM_IN_USE_DURATION) {
            return looks(sense == Sense.MAIN_HAND_MODEL_DATA).modelData;
        }
        int ticks = platform.itemUseTicks(entity);
        return (ticks < 0 ? ticksSinceUseWasSeen() : ticks) / TICKS_PER_SECOND;
    }

    private Looks looks(boolean isMainHand) {
        EntityEquipment equipment = entity.getEquipment();
        if (equipment == null) {
            return main;
        }
        return isMainHand ? main.of(equipment.getItemInMainHand()) : off.of(equipment.getItemInOffHand());
    }

    private int ticksSinceUseWasSeen() {
        if (entity.getItemInUse() == null) {
            useStartTick = NOT_USING;
            return 0;
        }
        int now = entity.getTicksLived();
        if (useStartTick == NOT_USING || useStartTick > now) {
            useStartTick = now;
        }
        return now - useStartTick;
    }
}
