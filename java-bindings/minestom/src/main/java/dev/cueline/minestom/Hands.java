package dev.cueline.minestom;

import dev.cueline.host.tracking.EntityTracker;
import dev.cueline.host.world.MinecraftIds;
import dev.cueline.host.world.Sense;
import java.util.List;
import java.util.function.Function;
import net.minestom.server.ServerFlag;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.Event;
import net.minestom.server.event.EventListener;
import net.minestom.server.event.EventNode;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.event.player.PlayerEntityInteractEvent;
import net.minestom.server.event.player.PlayerHandAnimationEvent;
import net.minestom.server.event.player.PlayerSwapItemEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.event.trait.CancellableEvent;
import net.minestom.server.event.trait.PlayerEvent;
import net.minestom.server.item.ItemStack;
import net.minestom.server.item.component.CustomModelData;

/** What entities hold, and what players do with their hands. */
final class Hands {
    private Hands() {}

    /** Tells the tracker of swings, right clicks, drops and swaps, cancelled or not. */
    static void listen(EventNode<Event> node, EntityTracker entities) {
        report(
                node,
                entities,
                PlayerHandAnimationEvent.class,
                event -> event.getHand() == PlayerHand.OFF ? Sense.SWING_OFF_HAND : Sense.SWING_MAIN_HAND);
        report(node, entities, PlayerUseItemEvent.class, _ -> Sense.RIGHT_CLICK);
        report(node, entities, PlayerBlockInteractEvent.class, _ -> Sense.RIGHT_CLICK);
        report(node, entities, PlayerEntityInteractEvent.class, _ -> Sense.RIGHT_CLICK);
        report(node, entities, ItemDropEvent.class, _ -> Sense.DROP_ITEM);
        report(node, entities, PlayerSwapItemEvent.class, _ -> Sense.SWAP_HANDS);
    }

    private static <E extends PlayerEvent> void report(
            EventNode<Event> node, EntityTracker entities, Class<E> kind, Function<E, Sense> gesture) {
        node.addListener(EventListener.builder(kind)
                .ignoreCancelled(false)
                .handler(event -> entities.gesture(
                        event.getPlayer(),
                        gesture.apply(event),
                        event.getPlayer().getAliveTicks(),
                        event instanceof CancellableEvent cancellable && cancellable.isCancelled()))
                .build());
    }

    static String text(LivingEntity entity, Sense sense) {
        boolean isMainHand =
                sense == Sense.MAIN_HAND || sense == Sense.MAIN_HAND_ITEM || sense == Sense.MAIN_HAND_MODEL;
        ItemStack item = isMainHand ? entity.getItemInMainHand() : entity.getItemInOffHand();
        String id = item.material().key().value();
        return switch (sense) {
            case MAIN_HAND_ITEM, OFF_HAND_ITEM -> MinecraftIds.heldItem(id);
            case MAIN_HAND_MODEL, OFF_HAND_MODEL -> modelOf(item);
            default ->
                MinecraftIds.itemKind(
                        id,
                        item.has(DataComponents.FOOD),
                        () -> !item.get(DataComponents.CHARGED_PROJECTILES, List.of())
                                .isEmpty());
        };
    }

    /** Every item has a model by default, which counts as none, as it does for Bukkit. */
    private static String modelOf(ItemStack item) {
        String model = item.get(DataComponents.ITEM_MODEL);
        if (model == null || model.equals(item.material().prototype().get(DataComponents.ITEM_MODEL))) {
            return "";
        }
        return model.indexOf(':') < 0 ? "minecraft:" + model : model;
    }

    static double number(LivingEntity entity, Sense sense) {
        if (sense == Sense.ITEM_IN_USE_DURATION) {
            // Minestom times the use of items for players alone.
            return entity instanceof Player player
                    ? (double) player.getCurrentItemUseTime() / ServerFlag.SERVER_TICKS_PER_SECOND
                    : 0;
        }
        ItemStack item = sense == Sense.MAIN_HAND_MODEL_DATA ? entity.getItemInMainHand() : entity.getItemInOffHand();
        CustomModelData data = item.get(DataComponents.CUSTOM_MODEL_DATA);
        return data == null || data.floats().isEmpty() ? 0 : data.floats().getFirst();
    }
}
