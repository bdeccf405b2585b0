package dev.cueline.host.binding;

import dev.cueline.host.config.Area;
import dev.cueline.host.config.BindingRule;
import dev.cueline.host.world.Sense;
import dev.cueline.host.world.WorldObject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bindings of one reading of config.yml, and which of them an entity or a block takes. */
public final class Rules {
    private final List<BindingRule> all;
    private final List<BindingRule> forEntities;
    private final List<BindingRule> forBlocks;

    Rules(List<BindingRule> all) {
        this.all = all;
        forEntities = all.stream().filter(rule -> !isForBlocks(rule)).toList();
        forBlocks = all.stream().filter(Rules::isForBlocks).toList();
    }

    /** A rule that has an id and asks for nothing takes any block that a command gives it, and nothing else. */
    static boolean isForBlocks(BindingRule rule) {
        return rule.block() != null || (rule.id() != null && rule.type() == null && !readsWhatChanges(rule));
    }

    /** In the order of config.yml. */
    public List<BindingRule> all() {
        return all;
    }

    public List<BindingRule> forEntities() {
        return forEntities;
    }

    public List<BindingRule> forBlocks() {
        return forBlocks;
    }

    /** Whether some rule may match an entity of this {@link WorldObject#type}, whatever its name, tags and item. */
    public boolean mayMatch(String type) {
        for (BindingRule rule : forEntities) {
            if (fitsType(rule, type)) {
                return true;
            }
        }
        return false;
    }

    /** Throws IllegalArgumentException if no rule has this id. */
    BindingRule named(String id) {
        for (BindingRule rule : all) {
            if (id.equals(rule.id())) {
                return rule;
            }
        }
        List<String> ids =
                all.stream().map(BindingRule::id).filter(Objects::nonNull).toList();
        throw new IllegalArgumentException("no binding has the id `" + id + "`"
                + (ids.isEmpty() ? "" : "; config.yml has " + String.join(", ", ids)));
    }

    /**
     * The rule with this id, which a new entity with its type, tag and name would match. Throws IllegalArgumentException,
     * with the cause, if there is none.
     */
    public BindingRule spawnable(String id) {
        BindingRule rule = named(id);
        String obstacle = null;
        if (rule.block() != null) {
            obstacle = "is for blocks";
        } else if (rule.type() == null) {
            obstacle = "has no `type`";
        } else if (rule.type().equals("player")) {
            obstacle = "is for players";
        } else if (readsItem(rule)) {
            obstacle = "asks for a held item";
        }
        if (obstacle != null) {
            throw new IllegalArgumentException("the binding `" + id + "` " + obstacle + ", so it cannot be spawned");
        }
        return rule;
    }

    /** Call it on the owner thread. */
    public @Nullable BindingRule matching(WorldObject object) {
        if (object instanceof WorldBlock block) {
            return forBlocks.isEmpty() || !block.isLoaded() ? null : matchingBlock(block);
        }
        for (int index = 0; index < forEntities.size(); index++) {
            BindingRule rule = forEntities.get(index);
            if (rule.matches(object) && holdsItemOf(rule, object)) {
                return rule;
            }
        }
        return null;
    }

    /** The item's id comes first, since its model and data cost more to read. */
    private static boolean holdsItemOf(BindingRule rule, WorldObject entity) {
        return (rule.item() == null || rule.item().equals(entity.text(Sense.MAIN_HAND_ITEM)))
                && (rule.itemModel() == null || rule.itemModel().equals(entity.text(Sense.MAIN_HAND_MODEL)))
                && (rule.modelData() == null
                        || rule.modelData().floatValue() == (float) entity.number(Sense.MAIN_HAND_MODEL_DATA));
    }

    /** A command's choice outranks the areas. */
    private @Nullable BindingRule matchingBlock(WorldBlock block) {
        String type = block.grid().typeAt(block.x(), block.y(), block.z());
        List<BindingRule> fitting = forBlocks(type);
        if (fitting.isEmpty() || block.grid().isUpperHalf(block.x(), block.y(), block.z())) {
            return null;
        }
        String markedId = ChunkMarks.around(block).idOf(block);
        return fitting.stream()
                .filter(rule -> markedId != null && markedId.equals(rule.id()))
                .findFirst()
                .or(() -> fitting.stream()
                        .filter(rule -> rule.within().stream().anyMatch(area -> isInside(area, block)))
                        .findFirst())
                .orElse(null);
    }

    /** The rules for one type of block. */
    List<BindingRule> forBlocks(String type) {
        boolean isAir = type.equals("air") || type.endsWith("_air");
        return forBlocks.stream()
                .filter(rule -> rule.block() == null ? !isAir : type.equals(rule.block()))
                .toList();
    }

    private static boolean isInside(Area area, WorldBlock block) {
        return block.grid().isNamed(area.world()) && area.contains(area.world(), block.x(), block.y(), block.z());
    }

    /** How often an object that now takes {@code matched} must be looked at, in case that changes. */
    Watchlist.Pace paceFor(WorldObject object, @Nullable BindingRule matched) {
        if (object instanceof WorldBlock) {
            return matched == null ? Watchlist.Pace.NEVER : Watchlist.Pace.EACH_SECOND;
        }
        Watchlist.Pace pace = Watchlist.Pace.NEVER;
        for (BindingRule rule : forEntities) {
            if (!fitsType(rule, object.type())) {
                continue;
            }
            if (readsItem(rule) && object.isPlayer()) {
                return Watchlist.Pace.EACH_TICK;
            }
            if (!readsWhatChanges(rule)) {
                // The type alone matches, so no later rule ever gets its turn.
                break;
            }
            pace = Watchlist.Pace.EACH_SECOND;
        }
        return pace;
    }

    private static boolean fitsType(BindingRule rule, String type) {
        return rule.type() == null || type.equals(rule.type());
    }

    private static boolean readsWhatChanges(BindingRule rule) {
        return rule.tag() != null || rule.name() != null || readsItem(rule);
    }

    static boolean readsItem(BindingRule rule) {
        return rule.item() != null || rule.itemModel() != null || rule.modelData() != null;
    }
}
